"""The formats that deals can be written in."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from heartless._game import State, at, labels_of
from heartless._io.csv import CSV_HEADER, csv_row
from heartless._io.fields import encode_json
from heartless._io.pbn import PBN_HEADER, pbn_game
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless._render.svg import picture
from heartless.errors import HeartlessError, InvalidDeal

_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]


def _each(deals: Iterable[DealLike], write: Callable[[dict[str, Any], int], str]) -> Iterator[str]:
    for number, deal in enumerate(deals, 1):
        with at(f"deal {number}", InvalidDeal):
            record = _state(deal).to_record()
            text = write(record if isinstance(deal, State) else record | _labels(deal), number)
            if len(text) > MAX_RECORD_LENGTH:
                raise InvalidDeal(TOO_LONG)
        yield text


def _labels(record: Mapping[str, Any]) -> Any:
    """As JSON can hold them: a data frame's numbers are numbers, and its NaN is null."""
    try:
        text = json.dumps(labels_of(record), default=lambda x: getattr(x, "tolist", x.__str__)())
        return json.loads(text, parse_constant=lambda _: None)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidDeal(f"a label cannot be written as JSON: {error}") from None


def _state(deal: DealLike) -> State:
    return deal if isinstance(deal, State) else State.from_record(deal)


def _json_lines(deals: Iterable[DealLike]) -> Iterator[str]:
    return _each(deals, lambda record, _: f"{encode_json(record)}\n")


def _json_array(deals: Iterable[DealLike]) -> Iterator[str]:
    yield "["
    yield from _each(deals, lambda record, n: f"{',' * (n > 1)}\n{encode_json(record)}")
    yield "\n]\n"


def _csv(deals: Iterable[DealLike]) -> Iterator[str]:
    yield CSV_HEADER
    yield from _each(deals, lambda record, _: csv_row(record))


def _pbn(deals: Iterable[DealLike]) -> Iterator[str]:
    yield PBN_HEADER
    yield from _each(deals, pbn_game)


def _svg(deals: Iterable[DealLike]) -> Iterator[str]:
    drawn = list(map(_state, islice(deals, _MOST_PICTURES + 1)))
    if len(drawn) > _MOST_PICTURES:
        raise HeartlessError(f"a picture may hold at most {_MOST_PICTURES} deals")
    if drawn:
        yield picture(drawn)


# For each format, the text of a whole file, a deal at a time.
WRITERS = {"jsonl": _json_lines, "json": _json_array, "csv": _csv, "pbn": _pbn, "svg": _svg}
