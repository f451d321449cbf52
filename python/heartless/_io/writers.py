"""The formats that deals can be written in."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from heartless._game.checks import at
from heartless._game.records import labels_of
from heartless._game.state import State
from heartless._io.csv import CSV_HEADER, csv_row
from heartless._io.fields import encode_json
from heartless._io.pbn import PBN_HEADER, pbn_game
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG, Fields
from heartless._render.svg import picture
from heartless.errors import HeartlessError, InvalidDeal

_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]
_Write = Callable[[Fields, int], str]  # From a record and its number.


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
        yield picture([d if isinstance(d, State) else State.from_record(d) for d in drawn])


# For each format, the text of a whole file, a deal at a time.
WRITERS: dict[str, Callable[[Iterable[DealLike]], Iterator[str]]] = {
    "jsonl": partial(_file, "", lambda record, _: f"{encode_json(record)}\n", ""),
    "json": partial(_file, "[", lambda each, n: f"{',' * (n > 1)}\n{encode_json(each)}", "\n]\n"),
    "csv": partial(_file, CSV_HEADER, lambda record, _: csv_row(record), ""),
    "pbn": partial(_file, PBN_HEADER, pbn_game, ""),
    "svg": _svg,
}
