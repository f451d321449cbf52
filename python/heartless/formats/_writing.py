"""Writing files of deals."""

import io
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from heartless._game.checks import at, hint, known_name, shown
from heartless._game.state import State
from heartless._io.csv import header_line, row_line
from heartless._io.pbn_writer import HEADER, game_text
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless._io.strict_json import encode_json
from heartless._render.svg import picture
from heartless.errors import HeartlessError, InvalidDeal

_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]


def write_deals(
    deals: DealLike | Iterable[DealLike],
    target: str | os.PathLike[str] | BinaryIO,
    format: str | None = None,
) -> None:
    """Write states or records, one at a time, to a path or to a file opened in binary mode.

    `format` is `jsonl`, `json`, `csv`, `pbn` or `svg`; by default it is the path's extension. A
    file at the path is replaced only once every deal is written.
    """
    is_path = isinstance(target, str | os.PathLike)
    if isinstance(target, io.TextIOBase) or not (is_path or hasattr(target, "write")):
        raise TypeError("deals are written to a path, or to a file opened in binary mode")
    if format is None:
        format = Path(str(target if is_path else getattr(target, "name", ""))).suffix[1:]
    name = known_name(format, _FORMATS)
    if name is None:
        raise HeartlessError(f"there is no format {shown(format)}: {hint(format, _FORMATS)}")
    texts = _FORMATS[name](_states([deals] if isinstance(deals, State | Mapping) else deals))
    with _opened(target) as file:
        for text in texts:
            file.write(text.encode("ascii"))


def _states(deals: Iterable[DealLike]) -> Iterator[State]:
    for number, deal in enumerate(deals, 1):
        with at(f"deal {number}", InvalidDeal):
            state = deal if isinstance(deal, State) else State.from_record(deal)
        yield state


def _each(states: Iterable[State], write: Callable[[dict[str, Any], int], str]) -> Iterator[str]:
    for number, state in enumerate(states, 1):
        with at(f"deal {number}", InvalidDeal):
            text = write(state.to_record(), number)
            if len(text) > MAX_RECORD_LENGTH:
                raise InvalidDeal(TOO_LONG)
        yield text


def _json_lines(states: Iterable[State]) -> Iterator[str]:
    return _each(states, lambda record, _: f"{encode_json(record)}\n")


def _json_array(states: Iterable[State]) -> Iterator[str]:
    yield "["
    yield from _each(states, lambda record, n: f"{',' * (n > 1)}\n{encode_json(record)}")
    yield "\n]\n"


def _csv(states: Iterable[State]) -> Iterator[str]:
    yield header_line()
    yield from _each(states, lambda record, _: row_line(record))


def _pbn(states: Iterable[State]) -> Iterator[str]:
    yield HEADER
    yield from _each(states, game_text)


def _svg(states: Iterable[State]) -> Iterator[str]:
    drawn = list(islice(states, _MOST_PICTURES + 1))
    if len(drawn) > _MOST_PICTURES:
        raise HeartlessError(f"a picture may hold at most {_MOST_PICTURES} deals")
    if drawn:
        yield picture(drawn)


_FORMATS = {"jsonl": _json_lines, "json": _json_array, "csv": _csv, "pbn": _pbn, "svg": _svg}


@contextmanager
def _opened(target: str | os.PathLike[str] | BinaryIO) -> Iterator[BinaryIO]:
    if not isinstance(target, str | os.PathLike):
        yield target
        return
    path = Path(os.path.realpath(target))
    # A device or a pipe cannot be replaced.
    is_special = path.exists() and not path.is_file()
    draft = path if is_special else path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as file:
            yield file
        if not is_special:
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise HeartlessError(f"{target}: {error.strerror or error}") from error
    finally:
        if not is_special:
            draft.unlink(missing_ok=True)
