"""Writing to the terminal, whatever it can show. Rich is imported only to draw for a person."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, TextIO

from heartless._core import position_report
from heartless._game.spelling import SYMBOLS
from heartless._render.blocks import WIDEST_PROSE, Block, Grid, Lines, Paragraph, read_blocks
from heartless._render.words import harmless

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress, ProgressColumn
    from rich.text import Text

    from heartless import State

BAD_INPUT = 2

_PLAIN_SIGNS = str.maketrans({symbol: suit for suit, symbol in SYMBOLS.items()} | {"±": "+-"})


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps(value), flush=True)


def print_deals(deals: Iterable[State | dict[str, Any]], file_format: str) -> None:
    from heartless.formats import write_deals

    write_deals(deals, sys.stdout.buffer, file_format)
    sys.stdout.buffer.flush()


def complain(message: str) -> None:
    print(printable(message, sys.stderr), file=sys.stderr, flush=True)


def draw_blocks(*blocks: Block) -> None:
    console = _console()
    for block in blocks:
        if isinstance(block, Grid):
            # Before the columns are measured, since a plain sign may be longer.
            header, *rows = (
                [printable(cell, sys.stdout) for cell in row] for row in (block.header, *block.rows)
            )
            for line, style in zip_longest(
                Grid(header, rows).lines(), ["bold", *block.styles], fillvalue=""
            ):
                console.print(_styled(line, style), soft_wrap=True)
        elif isinstance(block, Paragraph):
            for wrapped in _styled(*block).wrap(console, min(console.width, WIDEST_PROSE)):
                wrapped.rstrip()
                console.print(wrapped, soft_wrap=True)
        else:
            console.print(_styled(*block), soft_wrap=True)


def draw_report(report: Iterable[dict[str, Any]]) -> None:
    """One that the core has written."""
    draw_blocks(*read_blocks(report))


def draw_position(state: State, place: str) -> None:
    draw_report(position_report(state, harmless(place)))


def draw(text: str = "", style: str = "") -> None:
    draw_blocks(Lines(text, style))


def say(text: str, style: str = "") -> None:
    draw_blocks(Paragraph(text, style))


@contextmanager
def progress(*, wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """A line on a terminal's standard error that says what is being done, and for how long."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.progress import SpinnerColumn, TextColumn, TimeElapsedColumn

    spinner = SpinnerColumn("dots" if _has_unicode(sys.stderr) else "line")
    columns = (spinner, TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with _display(columns) as display:
        task = display.add_task("", total=None)
        yield lambda doing: display.update(task, description=printable(doing, sys.stderr))


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal's standard error, to be told how many are done, and of how many."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn(), "left")
    with _display(columns) as display:

        def advance(done: int, total: int) -> None:
            # What was done before the first call must not count towards the speed.
            if not display.tasks:
                display.add_task("", completed=done)
            display.update(display.task_ids[0], completed=done, total=total)

        yield advance


def _display(columns: Sequence[ProgressColumn | str]) -> Progress:
    from rich.console import Console
    from rich.progress import Progress

    return Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        speed_estimate_period=600,  # One deal may take minutes.
    )


def _console() -> Console:
    from rich.console import Console

    return Console(highlight=False)


def _styled(text: str, style: str) -> Text:
    from rich.text import Text

    styled = Text(printable(text, sys.stdout), style)
    styled.highlight_regex("[♥♦]", "red")
    return styled


def printable(text: str, stream: TextIO) -> str:
    """All text for a person passes here, so no file name or note can steer the terminal."""
    return harmless(text if _has_unicode(stream) else text.translate(_PLAIN_SIGNS))


def _has_unicode(stream: TextIO) -> bool:
    return (stream.encoding or "").lower().startswith("utf")
