"""Where a typed list of tricks begins and ends, and how it is told from a list of hands."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from heartless._game import GAMES, State
from heartless._io.source import RawLine, Source
from heartless._io.text.lines import DRAWN, Kind, Line, classify
from heartless._io.text.notes import CLAIM, Note
from heartless._io.text.tricks import (
    MOST_HANDS,
    NO_TRICK,
    Row,
    names_a_winner,
    number_of,
    plain_rows,
    read_row,
    seat_columns,
)
from heartless.errors import HeartlessError

_MOST_ROWS = 20  # The longest deal has 17 tricks.
_MOST_LINES = 160
_MOST_REMARKS = 3  # Between two tricks.

_LIST_HEADING = re.compile(r"(?:the )?(?:tricks|plays?)(?: played| so far)? ?:?", re.IGNORECASE)
_TRICK_HEADING = re.compile(r"\W*trick #?(\d\d?)\W*", re.IGNORECASE)

# The cards of each hand that stands above a list. They are worked out only if they are needed.
HandsAbove = Callable[[], list[set[str]]]


class _Trick(NamedTuple):
    text: str  # Its lines, joined.
    row: Row
    end: int  # How many lines of the list have come, with its last.
    is_apart: bool  # Whether a blank line or a remark stands above it.
    is_headed: bool = False  # Whether its number has a line to itself, with its cards below.


class _List:
    """The tricks so far. Each line must go on with them, or the list is at its end."""

    def __init__(self, header: str) -> None:
        self.header = header
        self.tricks: list[_Trick] = []
        self.remarks: list[int] = []  # Their places among the lines.
        self.claim: tuple[int, Note] | None = None
        self.gap: int | None = None  # The first unnumbered trick after a gap that is unusual.
        self._is_apart = False

    def takes(self, text: str, place: int) -> bool:
        claim = CLAIM.search(text)
        is_taken = self._takes_trick(text, place) or bool(claim) or self._takes_gap(text, place)
        if claim:
            self.claim = place, Note("claim", seat=claim["seat"])
        return is_taken and not claim and len(self.tricks) < _MOST_ROWS

    def _takes_trick(self, text: str, place: int) -> bool:
        if self._goes_with_last(text):
            last = self.tricks.pop()
            joined = f"{last.text} {text}"
            row = read_row(joined, self.header) or last.row._replace(fault=NO_TRICK)
            self.tricks.append(last._replace(text=joined, row=row, end=place + 1))
            return True
        heading = _TRICK_HEADING.fullmatch(text)
        text = f"Trick {heading[1]}:" if heading else text
        found = read_row(text, self.header) if text else None
        if found is None and self._has_next_number(text, bool(heading)):
            found = Row(number_of(text), (), fault=NO_TRICK)
        if found is None or not self._may_follow(found):
            return False
        self.tricks.append(_Trick(text, found, place + 1, self._is_apart, bool(heading)))
        self._is_apart = False
        return True

    def _goes_with_last(self, text: str) -> bool:
        """A line with the winner does, as do the cards under a line such as `Trick 3`."""
        if not self.tricks or self._is_apart:
            return False
        last = self.tricks[-1]
        if names_a_winner(text):  # A bare "South wins" may be about the game.
            is_of_trick = last.is_headed or bool(re.search(r"(?i)\b(?:it|trick)\b", text))
            return is_of_trick and last.row.winner is None
        return last.is_headed and (row := read_row(text)) is not None and row.number is None

    def _has_next_number(self, text: str, is_heading: bool) -> bool:
        """If so, the line was meant for a trick, whatever else it holds."""
        if not self.tricks:
            return is_heading and number_of(text) == 1
        last = self.tricks[-1].row.number
        return last is not None and number_of(text) == last + 1 and not CLAIM.search(text)

    def _may_follow(self, row: Row) -> bool:
        """A new list starts its numbers again, or else repeats cards after an unusual gap."""
        first = self.tricks[0].row if self.tricks else None
        if first is not None and first.number is not None and row.number is not None:
            return row.number > first.number
        if not self._is_apart or all(trick.is_apart for trick in self.tricks[1:]):
            return True
        played = {card for trick in self.tricks for card in trick.row.cards}
        if 2 * len(played.intersection(row.cards)) >= len(row.cards):
            return False
        self.gap = self.gap or len(self.tricks)
        return True

    def _takes_gap(self, text: str, place: int) -> bool:
        line = classify(text)
        if line.kind is Kind.PROSE and self.tricks:
            self.remarks.append(place)
        elif line.kind is not Kind.BLANK and {note.key for note in line.notes} != {"broken"}:
            return False
        self._is_apart = any(trick.row.cards for trick in self.tricks[-1:])
        end = self.tricks[-1].end if self.tricks else 0
        return sum(remark >= end for remark in self.remarks) <= _MOST_REMARKS


class TrickFinder:
    """Looks ahead from a line that may begin a list of tricks."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._judged_to = 0  # The last line that is known to be of a list of hands.

    def take(self, first: RawLine, above: Sequence[Line], hands: HandsAbove) -> Line | None:
        """The whole list as one line; or None, with nothing taken from the source."""
        if first.number <= self._judged_to or first.text.count(".") >= 3:
            return None
        plain = plain_rows(first.text)
        top = plain(first.text)
        found = _List(top if seat_columns(top) else "")
        if not (found.header or read_row(top) or _TRICK_HEADING.fullmatch(top)):
            return None
        if classify(top).kind is Kind.TABLE and ">" in self._source.find(str.strip, 2):
            return None  # Our own table goes with the diagram that follows it.
        seen = [first]
        for place, line in enumerate(self._lines(seen)):
            if not (found.header and place == 0) and not found.takes(plain(line.text), place):
                break

        context = _Context(found.header or top, above, hands)
        tricks, claim = found.tricks, found.claim
        if found.gap and not context.goes_on([trick.row for trick in tricks], found.gap):
            tricks, claim = tricks[: found.gap], None
        end = max(tricks[-1].end if tricks else 1, claim[0] + 1 if claim else 1)
        if not context.are_tricks([trick.row for trick in tricks], bool(claim)):
            self._source.put_back(seen[1:])
            self._judged_to = seen[end - 1].number
            return None
        # The remarks are read next, as any other prose is.
        self._source.put_back([seen[place] for place in found.remarks if place < end] + seen[end:])
        listed = "\n".join(filter(None, [found.header, *(trick.text for trick in tricks)]))
        return Line(Kind.TRICKS, listed, notes=(Note("tricks", listed), *(claim or ())[1:]))

    def _lines(self, seen: list[RawLine]) -> Iterator[RawLine]:
        """The line in `seen` and those after it, which are added to it."""
        yield seen[0]
        while len(seen) < _MOST_LINES and (line := next(self._source, None)):
            seen.append(line)
            yield line


class _Context(NamedTuple):
    """What stands at the top of some rows of cards, and above them."""

    top: str
    above: Sequence[Line]
    hands: HandsAbove

    def are_tricks(self, rows: Sequence[Row], has_claim: bool) -> bool:
        if self._is_labelled():
            return any(row.cards or row.fault != NO_TRICK for row in rows)
        if len(rows) > MOST_HANDS:
            return _are_alike(rows) and not _are_several_deals(rows)
        return bool(rows) and (self._is_from_hands(rows[0], has_claim) or _is_whole_play(rows))

    def goes_on(self, rows: Sequence[Row], gap: int) -> bool:
        return self._is_labelled() or self._is_from_hands(rows[gap], False) or _is_whole_play(rows)

    def _is_labelled(self) -> bool:
        heading = next((line.text for line in reversed(self.above) if line.text), "")
        return bool(
            re.match(r"(?i)\W*(?:\w+ )?trick\b", self.top) or _LIST_HEADING.fullmatch(heading)
        )

    def _is_from_hands(self, row: Row, has_claim: bool) -> bool:
        """A trick has a card from each hand, of which one may be left out. Passes upset that."""
        is_announced = has_claim or any(n.key == "pass" for line in self.above for n in line.notes)
        last_hand = next((line.text for line in reversed(self.above) if line.kind in DRAWN), "")
        if read_row(last_hand) and not is_announced:
            return False  # Written just as the hands above are, these are the next deal's.
        shares = [len(hand.intersection(row.cards)) for hand in self.hands()]
        return sum(shares) >= max(len(row.cards) - 1, 1) and (is_announced or max(shares) == 1)


def _are_alike(rows: Sequence[Row]) -> bool:
    """Whether the rows are of one size that a trick could have, but for a few slips."""
    size, alike = Counter(0 if row.fault else len(row.cards) for row in rows).most_common(1)[0]
    return size >= 3 and 4 * alike >= 3 * len(rows)


def _are_several_deals(rows: Sequence[Row]) -> bool:
    """Whether the rows repeat more cards than slips would, or name the seats round and round."""
    cards, names = [card for row in rows for card in row.cards], [row.leader for row in rows]
    seats = len(set(names))
    return len(cards) > len(set(cards)) + 4 or (seats >= 3 and names[seats:] == names[:-seats])


def _is_whole_play(rows: Sequence[Row]) -> bool:
    """Whether they are the legal play of a whole deal. Hands all but never follow suit so."""
    plays, players = [card for row in rows for card in row.cards], len(rows[0].cards)
    free = {"opening": "eldest", "breaking": "none", "first_trick_penalties": True}
    for game in GAMES if len(plays) >= 30 else ():
        with suppress(HeartlessError):
            State.from_record(
                {"game": game, "options": free | {"players": players}, "plays": plays}
            )
            return True
    return False
