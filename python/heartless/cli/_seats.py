"""Seats, as flags name them."""

import heartless as hl
from heartless._render.words import seat_name


def read_seat(text: str, rules: hl.Rules, flag: str) -> int:
    for seat in range(rules.players):
        if text.strip().lower() in spellings(rules, seat):
            return seat
    letters = " or N, E, S or W" if rules.players == 4 else ""
    raise hl.HeartlessError(
        f"{flag} must be a seat from 0 to {rules.players - 1}{letters}, not {text!r}"
    )


def usual_seat(rules: hl.Rules) -> int:
    """Where a person sits unless told otherwise: South, as in a diagram, or else seat 0."""
    return 2 if rules.players == 4 else 0


def spellings(rules: hl.Rules, seat: int) -> list[str]:
    name = seat_name(rules, seat).lower()
    return [str(seat), name, *([name[0]] if rules.players == 4 else [])]
