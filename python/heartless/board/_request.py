"""From a request as a caller types it to the strict one that the engine reads."""

from collections.abc import Callable
from functools import partial
from typing import Any

from heartless import _core
from heartless._game.cards import strict_cards
from heartless._game.checks import ErrorType, at
from heartless._game.options import strict_options
from heartless._game.records import respelt
from heartless._game.seats import seat_names
from heartless._game.state import State
from heartless._game.view import View
from heartless.board._answers import Record
from heartless.errors import IllegalMove, InvalidDeal


def is_view(record: Record) -> bool:
    return "hands" not in record and ("hand" in record or _core.is_log_of_one_seat(respelt(record)))


def strict_request(name: str, parameters: Record) -> Record:
    """A parameter that is None is left out."""
    given = {key: value for key, value in parameters.items() if value is not None}
    strict = {key: read(given[key]) for key, read in _READERS.items() if key in given}
    return {"call": name} | given | strict


def _record(record: Record) -> Record:
    if is_view(record):
        return View.from_record(record).to_record()
    return State.from_record(record).to_record() | {"match": record.get("match")}


def _cards(place: str, error: ErrorType, text: str) -> str:
    with at(place, error):
        return strict_cards(text)


_READERS: dict[str, Callable[[Any], Any]] = {
    "record": _record,
    "options": strict_options,
    "moves": partial(_cards, "moves", InvalidDeal),
    "cards": partial(_cards, "cards", IllegalMove),
    "side": seat_names,
    "seats": seat_names,
    "seed": str,  # It may be too large for the engine's numbers.
}
