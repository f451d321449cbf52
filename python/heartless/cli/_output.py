"""Writing to the terminal, whatever it can show. Rich is imported only to draw for a person."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

BAD_INPUT = 2

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_WIDEST_PROSE = 88
_COLUMN_GAP = "   "


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    print(_printable(message, sys.stderr), file=sys.stderr, flush=True)


def draw(text: str = "", style: str = "") -> None:
    """Print lines as they are, however narrow the terminal."""
    _console().print(_styled(text, style), soft_wrap=True)


def say(text: str, style: str = "") -> None:
    """Print a paragraph, wrapped to the terminal."""
    console = _console()
    for line in _styled(text, style).wrap(console, min(console.width, _WIDEST_PROSE)):
        line.rstrip()
        console.print(line, soft_wrap=True)


def draw_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = ["  " + _COLUMN_GAP.join(map(str.ljust, row, widths)) for row in (header, *rows)]
    draw(lines[0].rstrip(), "bold")
    draw("\n".join(line.rstrip() for line in lines[1:]))


@contextmanager
def progress(*, wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """A line on a terminal's standard error that says what is being done, and for how long."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    spinner = SpinnerColumn("dots" if _has_unicode(sys.stderr) else "line")
    columns = (spinner, TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as display:
        task = display.add_task("", total=None)
        yield lambda doing: display.update(task, description=_printable(doing, sys.stderr))


def _console() -> Console:
    from rich.console import Console

    return Console(highlight=False)


def _styled(text: str, style: str) -> Text:
    from rich.text import Text

    styled = Text(_printable(text, sys.stdout), style)
    styled.highlight_regex("[♥♦]", "red")
    return styled


def _printable(text: str, stream: TextIO) -> str:
    return text if _has_unicode(stream) else text.translate(_SUIT_LETTERS)


def _has_unicode(stream: TextIO) -> bool:
    return (stream.encoding or "").lower().startswith("utf")
