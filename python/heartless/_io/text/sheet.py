"""The lines of one typed deal, and where the next one begins."""

import re
from contextlib import suppress
from itertools import takewhile

from heartless._game import COMPASS
from heartless._io.seating import read_deal_string, read_label
from heartless._io.source import Fields, LostTrackError
from heartless._io.text.card_like import cards_of_hand
from heartless._io.text.layout import MOST_DRAWN_LINES, are_same, read_hands, read_lines
from heartless._io.text.lines import (
    DRAWN,
    NUMBERED_DEAL,
    WITH_HANDS,
    Kind,
    Line,
    as_south,
    classify,
    is_lettered,
    labels_of,
    with_south,
)
from heartless._io.text.notes import SEAT, Note
from heartless.errors import HeartlessError, InvalidDeal

# With the prose around it. Telling cards from prose is slow, so this is far less than a record.
_MOST_LINES, _MOST_CHARACTERS = 2000, 50_000
TOO_MUCH_TEXT = (
    f"a typed deal may take at most {_MOST_LINES:,} lines and {_MOST_CHARACTERS:,} characters"
)

# A diagram of ours ends with one of these notes, and a full stop.
_WHOSE_TURN = {"turn", "passing", "bidding"}


def read_text(text: str) -> Fields:
    """The one deal that some typed text holds."""
    sheet = Sheet()
    for number, raw in enumerate(text.splitlines()):
        if sheet.is_overfull():
            raise InvalidDeal(TOO_MUCH_TEXT)
        sheet.add(number, sheet.classify(raw))
    return read_lines(sheet.lines)


class Sheet:
    """The lines gathered so far for a deal, with their numbers in the file."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.numbers: list[int] = []
        self.hands: list[Line] = []
        self._length = 0
        self._end = 0  # Just past the last line with hands.
        self._table = ""  # The head of the table of ours that the lines are in.
        self._cards: set[str] = set()  # Those on lines without a seat's name.
        self._is_ours = False  # Whether it has the title that our commands print.
        self._is_spaced = False  # Whether blank lines stand between the hands.
        self._has_heading = False  # Whether one has come after the hands.

    def classify(self, raw: str) -> Line:
        """As `_lines.classify`, but our own tables and wrapped prose are not taken for hands."""
        if self._table and raw.strip():
            # Before the diagram these are the tricks played; after it, a line of the solver's.
            is_history = self._table.lower().startswith("trick") and not self.hands
            return Line(Kind.NOTE, raw, notes=(Note("trick" if is_history else "remark", raw),))
        line = classify(raw)
        if line.notes and line.notes[0].key == "over" and not self.hands and self._has_tricks():
            return line._replace(kind=Kind.TRICKS)  # It stands where the hands would.
        if line.kind in (*DRAWN, Kind.HEADING) and self._is_wrapped_prose(line):
            return Line(Kind.PROSE, line.text)
        return line

    def add(self, number: int, line: Line) -> None:
        if line.kind is Kind.BLANK:
            self._table = ""
            if not self.lines or self.lines[-1].kind is Kind.BLANK:
                return
        elif line.kind is Kind.TABLE:
            self._table = line.text
        elif line.kind is Kind.HEADING:
            self._has_heading = bool(self.hands)
            self._is_ours |= any(note.key == "title" for note in line.notes)
        elif line.kind in WITH_HANDS:
            self._is_spaced = self._is_spaced or self._follows_gap()
            self._has_heading = False
            self.hands.append(line)
            self._cards |= _cards_in(line) if line.kind is Kind.CARDS else set()
            self._end = len(self.lines) + 1
        self.lines.append(line)
        self.numbers.append(number)
        self._length += len(line.text)

    def is_overfull(self) -> bool:
        return len(self.lines) > _MOST_LINES or self._length > _MOST_CHARACTERS

    def numbered(self) -> list[tuple[int, Line]]:
        return list(zip(self.numbers, self.lines, strict=True))

    def is_ended_by(self, line: Line) -> bool:
        """Whether `line` belongs to the next deal."""
        if not self.hands:
            return False
        if line.notes and line.notes[0].key == "title":
            return True
        if self.hands[-1].kind is Kind.TRICKS:
            return line.kind in WITH_HANDS
        if line.kind is Kind.TRICKS:
            return self._has_next_number()
        if line.kind is Kind.DEAL:
            return not (self._draws(line) or self._has_only_names())
        if line.kind not in DRAWN:
            return False
        if self.hands[-1].kind is Kind.DEAL or len(self.hands) > MOST_DRAWN_LINES:
            return True
        if self._has_next_number() and self._is_whole():
            return True
        labels = labels_of(self.hands)
        if any(map(is_lettered, self.hands)):
            with suppress(HeartlessError):
                labels = labels_of(with_south(self.hands))
            line = self._as_souths(line) or line
        if line.kind is Kind.NAMED and labels:
            label = labels_of([line])[0]
            # A seat named twice in a row of others is a slip, and is left in to be reported.
            is_apart = label == labels[0] or len(labels) > 3 or self._follows_gap()
            return is_apart and (label in labels or type(label) is not type(labels[0]))
        return self._is_whole() and self._is_apart(line)

    def split_off_next(self) -> "Sheet":
        """Takes away the lines after the hands that introduce the next deal."""
        rest, start = Sheet(), self._start_of_next()
        for number, line in self.numbered()[start:]:
            rest.add(number, line)
        del self.lines[start:], self.numbers[start:]
        return rest

    def is_in_table(self) -> bool:
        return bool(self._table)

    def cards_of_hands(self) -> list[set[str]]:
        """Those of each hand so far; nothing if these are not yet the hands of a deal."""
        if self.hands and self.hands[-1].kind is not Kind.TRICKS:
            with suppress(HeartlessError):
                hands = read_lines(self.hands)["hands"]
                return [set(cards_of_hand(hand or "") or ()) for hand in hands]
        return []

    def _has_tricks(self) -> bool:
        return any(note.key == "trick" for line in self.lines for note in line.notes)

    def _start_of_next(self) -> int:
        said = {note.key for line in self.lines[: self._end] for note in line.notes}
        paragraph = len(self.lines)
        after = range(self._end, len(self.lines))
        first_gap = next((at for at in after if self.lines[at].kind is Kind.BLANK), 0)
        for at in after:
            line = self.lines[at]
            keys = {note.key for note in line.notes} - {"taken", "remark", "pass"}
            is_heading = line.kind is Kind.HEADING and not line.text.endswith(":")
            # A game is named above its deal, unless a blank line ties it to the hands before.
            if is_heading or keys & said or ("game" in keys and at > first_gap):
                return min(at, paragraph) if self.lines[at - 1].kind is not Kind.BLANK else at
            said |= keys
            if line.kind is Kind.BLANK:
                paragraph = at + 1
            elif keys & _WHOSE_TURN and line.text.endswith("."):
                paragraph = len(self.lines)
        return paragraph

    def _as_souths(self, line: Line) -> Line | None:
        """Among seats named by letter, the line as South's: the next row, or a block's name."""
        last, south = self.hands[-1], as_south(line)
        if last.kind is Kind.NAMED:
            return south if last.cells[0].text else None
        # Straight under South's name, a second S is a void in spades.
        is_name = south and not south.cells[0].text and last.text != line.text
        return south if is_name else None

    def _is_wrapped_prose(self, line: Line) -> bool:
        """Whether `line` goes on with the prose under a finished diagram of ours."""
        if not (self._is_ours and self._follows_gap()) or line.notes:
            return False
        last = self.lines[-1]
        keys = {note.key for each in self.lines[self._end :] for note in each.notes}
        is_in_prose = last.kind is Kind.PROSE or any(note.key == "remark" for note in last.notes)
        is_seats_hand = line.kind is Kind.NAMED and bool(_cards_in(line))
        return bool(keys & _WHOSE_TURN) and is_in_prose and not is_seats_hand

    def _draws(self, deal: Line) -> bool:
        """Whether `deal` only repeats the diagram above it, as `heartless deal` prints it."""
        if self.hands[-1].kind in DRAWN and not self._has_heading:
            with suppress(HeartlessError):
                return are_same(read_hands(self.hands), read_deal_string(deal.text))
        return False

    def _has_only_names(self) -> bool:
        """Whether seats are named over no cards, so that a deal string below may be theirs."""
        return all(line.kind is Kind.NAMED and not line.cells[0].text for line in self.hands)

    def _has_next_number(self) -> bool:
        """Whether a heading such as "Board 2" has come after the hands."""
        headings = (line.text for line in self.lines[self._end :] if line.kind is Kind.HEADING)
        return any(re.match(NUMBERED_DEAL, text, re.IGNORECASE) for text in headings)

    def _follows_gap(self) -> bool:
        return bool(self.hands) and self._end < len(self.lines)

    def _is_whole(self) -> bool:
        """Whether there are hands enough for a deal."""
        if labels := labels_of(self.hands):
            return len(labels) >= 3 and bool(self.hands[-1].cells[0].text)
        if not self.hands[0].suit:
            return len(self.hands) >= 3
        suits = [line.suit for line in self.hands for _ in line.cells]
        return max(map(suits.count, suits)) >= 3

    def _is_apart(self, line: Line) -> bool:
        if self._has_heading and not self._is_spaced:
            return True
        if labels_of(self.hands):
            block = list(takewhile(lambda each: each.suit, reversed(self.hands)))
            is_more_of_block = line.suit and block and all(line.suit != each.suit for each in block)
            return self._follows_gap() and not is_more_of_block
        cards, seen = _cards_in(line), self._cards
        is_new_pack = len(seen) >= 30 and bool(cards) and len(cards - seen) <= len(cards) // 3
        if line.suit and any(len(each.cells) == 2 for each in self.hands):
            south = takewhile(lambda each: len(each.cells) == 1, reversed(self.hands))
            is_repeat = len(line.cells) == 1 and any(each.suit == line.suit for each in south)
            return is_repeat or self._has_heading or (is_new_pack and self._follows_gap())
        return is_new_pack or (self._follows_gap() and not self._is_spaced)


def _cards_in(line: Line) -> set[str]:
    return {card for cell in line.cells for card in cards_of_hand(cell.text) or ()}


_LONGEST_TITLE = 200
_SUIT_WORD = r"(\b(?:spade|heart|diamond|club)s?\b|\b[SHDC]\b|[♠♥♦♣])"
_SUITS = re.compile(r"\W*".join([_SUIT_WORD] * 4), re.IGNORECASE)
_SEAT_WORD = rf"\b(?:(?i:{SEAT})|[NESW])\b"
_SEATS = re.compile(rf"{_SEAT_WORD}(?:\W+{_SEAT_WORD}){{2,}}")
_TWO_SEATS = re.compile(rf"(?:(?i:{SEAT})|[NESW]) ?(?:(?i:{SEAT})|[NESW])")


def check_suit_order(number: int, line: Line) -> None:
    found = _SUITS.search(line.text[:_LONGEST_TITLE]) if line.kind is not Kind.NAMED else None
    # With a rank or a void beside them, the suits are a hand's and not a title's.
    if found and not re.search(r"[-\d]|\b[AKQJTX]+\b", line.text[found.start() :], re.IGNORECASE):
        order = "".join(word[0] for word in found.groups()).translate(str.maketrans("♠♥♦♣", "shdc"))
        if len(set(order.lower())) == 4 and order.lower() != "shdc":
            raise LostTrackError(number, "list the suits as spades, hearts, diamonds, clubs")


def check_seat_order(sheet: Sheet) -> None:
    """Hands without names are read from seat 0 on, whatever stands above them."""
    first = sheet.hands[0]
    if first.kind is Kind.TRICKS or labels_of(sheet.hands) or first.suit:
        return
    if re.match(r"\[|\w+\s*:.*\.", first.text):
        return
    for number, line in sheet.numbered()[: sheet.lines.index(first)]:
        if line.kind in (Kind.PROSE, Kind.HEADING) and _misplaces_a_seat(
            line.text[:_LONGEST_TITLE]
        ):
            raise LostTrackError(
                number, "cannot match these seats to the hands below: name each hand's seat"
            )


def _misplaces_a_seat(title: str) -> bool:
    """Whether a run of seats, or a header with a slip in it, has one out of its place."""
    run = _SEATS.search(title)
    names = re.findall(_SEAT_WORD, run[0]) if run else re.split(r"[,;|\t]", title)
    seats = {at: name for at, name in enumerate(names) if re.fullmatch(_SEAT_WORD, name.strip())}
    if seats and any(_TWO_SEATS.fullmatch(name.strip()) for name in names):
        return True
    return len(names) >= 3 and any(
        read_label(name) not in (*COMPASS[at : at + 1], at, at + 1) for at, name in seats.items()
    )
