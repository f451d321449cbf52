"""Seats and sides, as callers name them."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import SupportsIndex

from heartless import _core
from heartless._game.checks import ErrorType, is_collection
from heartless.errors import IllegalMove, InvalidDeal

SeatLike = SupportsIndex | str
SideLike = SeatLike | Iterable[SeatLike]

COMPASS = ("North", "East", "South", "West")
_MORE_THAN_ANY_SIDE = 10
POINTS = {text.lower(): seat for seat, name in enumerate(COMPASS) for text in (name, name[0])}

seat_name = _core.seat_name
seat_number = _core.seat_number  # The seat that a value names, at a table of any size.


def read_seat(value: object, players: int, what: str, error: ErrorType) -> int:
    """A seat's number, from a number or, with four players, a point of the compass."""
    try:
        return _core.read_seat(value, players, what)
    except InvalidDeal as cause:
        raise error(str(cause), code="not-a-seat" if error is IllegalMove else None) from None


def read_side(value: object, players: int, error: ErrorType) -> list[int]:
    """The seats of `2`, `"W"`, `"NS"`, `"north, south"` or `[0, 2]`."""
    try:
        return _core.read_side(seat_names(value), players, "side")
    except InvalidDeal as cause:
        raise error(str(cause)) from None


def seat_names(side: object) -> list[object] | None:
    """A side as the core reads it."""
    if isinstance(side, str):
        names: list[object] = []
        for word in re.findall(r"[^\s,+/&]+", re.sub(r"(?<=[a-zA-Z])-", " ", side)):
            names += word if re.fullmatch("[nesw]+", word.lower()) else [word]
        return names
    if is_collection(side):
        return list(islice(side, _MORE_THAN_ANY_SIDE))  # An endless iterable is refused too.
    return None if side is None else [side]
