"""Titles that list the suits or the seats in another order than the one we would read."""

import re

from heartless._game.seats import COMPASS
from heartless._io.seating import read_label
from heartless._io.source import LostTrackError
from heartless._io.text.line import Kind, Line, labels_of
from heartless._io.text.notes import SEAT
from heartless._io.text.sheet import Sheet

_LONGEST = 200
_SUIT = r"(\b(?:spade|heart|diamond|club)s?\b|\b[SHDC]\b|[♠♥♦♣])"
_SUITS = re.compile(r"\W*".join([_SUIT] * 4), re.IGNORECASE)
_SEAT = rf"\b(?:(?i:{SEAT})|[NESW])\b"
_SEATS = re.compile(rf"{_SEAT}(?:\W+{_SEAT}){{2,}}")
_TWO_SEATS = re.compile(rf"(?:(?i:{SEAT})|[NESW]) ?(?:(?i:{SEAT})|[NESW])")


def check_suit_order(number: int, line: Line) -> None:
    found = _SUITS.search(line.text[:_LONGEST]) if line.kind is not Kind.NAMED else None
    # With a rank or a void beside them, the suits are a hand's and not a title's.
    if found and not re.search(r"[-\d]|\b[AKQJTX]+\b", line.text[found.start() :], re.IGNORECASE):
        order = "".join(word[0] for word in found.groups()).translate(str.maketrans("♠♥♦♣", "shdc"))
        if len(set(order.lower())) == 4 and order.lower() != "shdc":
            raise LostTrackError(number, "list the suits as spades, hearts, diamonds, clubs")


def check_seat_order(sheet: Sheet) -> None:
    """Hands without names are read from seat 0 on, whatever stands above them."""
    first = sheet.hands[0]
    if labels_of(sheet.hands) or first.suit or re.match(r"\[|\w+\s*:.*\.", first.text):
        return
    for number, line in sheet.numbered()[: sheet.lines.index(first)]:
        if line.kind in (Kind.PROSE, Kind.HEADING) and _misplaces_a_seat(line.text[:_LONGEST]):
            raise LostTrackError(
                number, "cannot match these seats to the hands below: name each hand's seat"
            )


def _misplaces_a_seat(title: str) -> bool:
    """Whether a run of seats, or a header with a slip in it, has one out of its place."""
    run = _SEATS.search(title)
    names = re.findall(_SEAT, run[0]) if run else re.split(r"[,;|\t]", title)
    seats = {at: name for at, name in enumerate(names) if re.fullmatch(_SEAT, name.strip())}
    if seats and any(_TWO_SEATS.fullmatch(name.strip()) for name in names):
        return True
    return len(names) >= 3 and any(
        read_label(name) not in (*COMPASS[at : at + 1], at, at + 1) for at, name in seats.items()
    )
