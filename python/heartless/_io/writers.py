"""The formats that deals can be written in."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from heartless._game import State, at
from heartless._io.csv import csv_header, csv_row
from heartless._io.fields import encode_json
from heartless._io.pbn import PBN_HEADER, pbn_game
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless._render.svg import picture
from heartless.errors import HeartlessError, InvalidDeal

_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]


def states_of(deals: Iterable[DealLike]) -> Iterator[State]:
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
    yield csv_header()
    yield from _each(states, lambda record, _: csv_row(record))


def _pbn(states: Iterable[State]) -> Iterator[str]:
    yield PBN_HEADER
    yield from _each(states, pbn_game)


def _svg(states: Iterable[State]) -> Iterator[str]:
    drawn = list(islice(states, _MOST_PICTURES + 1))
    if len(drawn) > _MOST_PICTURES:
        raise HeartlessError(f"a picture may hold at most {_MOST_PICTURES} deals")
    if drawn:
        yield picture(drawn)


# For each format, the text of a whole file, a deal at a time.
WRITERS = {"jsonl": _json_lines, "json": _json_array, "csv": _csv, "pbn": _pbn, "svg": _svg}
