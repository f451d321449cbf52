"""Seats and sides, as callers name them."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import SupportsIndex

from heartless._game.checks import ErrorType, as_int, is_collection, shown
from heartless.errors import IllegalMove

SeatLike = SupportsIndex | str
SideLike = SeatLike | Iterable[SeatLike]

COMPASS = ("North", "East", "South", "West")
_NUMBERS = {str(seat): seat for seat in range(10)}
POINTS = {text.lower(): seat for seat, name in enumerate(COMPASS) for text in (name, name[0])}


def seat_name(seat: int, players: int) -> str:
    return COMPASS[seat] if players == len(COMPASS) else f"seat {seat}"


def seat_number(value: object) -> int | None:
    """The seat that `value` names, at a table of any size."""
    if not isinstance(value, str):
        return as_int(value)
    text = value.strip().lower()
    return POINTS.get(text, _NUMBERS.get(text.removeprefix("seat").strip()))


def read_seat(value: object, players: int, what: str, error: ErrorType) -> int:
    """A seat's number, from a number or, with four players, a point of the compass."""
    has_compass = players == len(COMPASS)
    is_point = isinstance(value, str) and value.strip().lower() in POINTS
    seat = seat_number(value)
    if seat is None or not 0 <= seat < players or (is_point and not has_compass):
        letters = " or N, E, S or W" if has_compass else ""
        raise error(
            f"{what} must be a seat from 0 to {players - 1}{letters}, not {shown(value)}",
            code="not-a-seat" if error is IllegalMove else None,
        )
    return seat


def read_side(value: object, players: int, error: ErrorType, what: str = "side") -> list[int]:
    """The seats of `2`, `"W"`, `"NS"`, `"north, south"` or `[0, 2]`."""
    seats = [read_seat(name, players, f"each of {what}", error) for name in seat_names(value)]
    if not seats:
        raise error(f"{what} must name at least one seat")
    if len(set(seats)) < len(seats):
        raise error(f"{what} names a seat twice: {shown(value)}")
    return seats


def seat_names(side: object) -> Iterable[object]:
    if isinstance(side, str):
        names: list[object] = []
        for word in re.findall(r"[^\s,+/&]+", re.sub(r"(?<=[a-zA-Z])-", " ", side)):
            names += word if re.fullmatch("[nesw]+", word.lower()) else [word]
        return names
    if is_collection(side):
        # No side has this many seats, so an endless iterable is refused too.
        return islice(side, len(_NUMBERS))
    return [side]


def compass_letters(seats: Iterable[int]) -> str:
    """A side at a table of four, as in `NS`."""
    return "".join(COMPASS[seat][0] for seat in seats)


def seats_in(bits: int) -> list[int]:
    """The seats of a set as the core holds it, with a bit for each."""
    return [seat for seat in range(bits.bit_length()) if bits >> seat & 1]
