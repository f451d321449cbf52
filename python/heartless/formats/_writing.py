"""Writing states and records to files."""

import io
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from heartless import _core
from heartless._game.checks import at, file_faults
from heartless._game.labels import labels_of
from heartless._game.state import State
from heartless._io.atomic import replacing
from heartless._io.fields import encode_json
from heartless._io.parsing import format_named
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG, Fields
from heartless._io.writers import CSV_HEADER, PBN_HEADER, csv_row, pbn_game
from heartless.errors import HeartlessError, InvalidDeal

_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]
_Write = Callable[[Fields, int], str]  # From a record and its number.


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
    write = WRITERS[format_named(format, WRITERS)]
    texts = write([deals] if isinstance(deals, State | Mapping) else deals)
    with ExitStack() as stack:
        if isinstance(target, str | os.PathLike):
            stack.enter_context(file_faults(target))
            target = stack.enter_context(replacing(target))
        for text in texts:
            target.write(text.encode("ascii"))


def _file(head: str, write: _Write, foot: str, deals: Iterable[DealLike]) -> Iterator[str]:
    yield head
    for number, deal in enumerate(deals, 1):
        with at(f"deal {number}", InvalidDeal):
            text = write(deal.to_record() if isinstance(deal, State) else _labelled(deal), number)
            if len(text) > MAX_RECORD_LENGTH:
                raise InvalidDeal(TOO_LONG)
        yield text
    yield foot


def _labelled(record: Mapping[str, Any]) -> Fields:
    """With its labels as JSON can hold them: a data frame's numbers are numbers, and NaN null."""
    written = State.from_record(record).to_record()
    try:
        text = json.dumps(labels_of(record), default=lambda x: getattr(x, "tolist", x.__str__)())
        return written | dict(json.loads(text, parse_constant=lambda _: None))
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidDeal(f"a label cannot be written as JSON: {error}") from None


def _svg(deals: Iterable[DealLike]) -> Iterator[str]:
    drawn = list(islice(deals, _MOST_PICTURES + 1))
    if len(drawn) > _MOST_PICTURES:
        raise HeartlessError(f"a picture may hold at most {_MOST_PICTURES} deals")
    if drawn:
        yield _core.picture([d if isinstance(d, State) else State.from_record(d) for d in drawn])


# For each format, the text of a whole file, a deal at a time.
WRITERS: dict[str, Callable[[Iterable[DealLike]], Iterator[str]]] = {
    "jsonl": partial(_file, "", lambda record, _: f"{encode_json(record)}\n", ""),
    "json": partial(_file, "[", lambda each, n: f"{',' * (n > 1)}\n{encode_json(each)}", "\n]\n"),
    "csv": partial(_file, CSV_HEADER, lambda record, _: csv_row(record), ""),
    "pbn": partial(_file, PBN_HEADER, pbn_game, ""),
    "svg": _svg,
}
