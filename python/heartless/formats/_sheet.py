"""The lines of one typed deal, and where the next one begins."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from heartless._checks import shown
from heartless._spelling import HAND_FORM
from heartless.errors import HeartlessError, InvalidDeal
from heartless.formats._deal_string import hand_texts, read_deal_string
from heartless.formats._layout import is_lettered, labels_of, read_hands, with_south
from heartless.formats._lines import Kind, Line, as_south, cards_in, classify
from heartless.formats._notes import Note, with_notes
from heartless.formats._seating import Hands, counts_from_one
from heartless.formats._source import Fields

DRAWN = (Kind.NAMED, Kind.CARDS)
WITH_HANDS = (Kind.DEAL, *DRAWN)

# Seven hands, each a name and a line for every card, are half of this.
_MOST_LINES = 130


def read_text(text: str) -> Fields:
    """The one deal that some typed text holds."""
    sheet = Sheet()
    for number, raw in enumerate(text.splitlines()):
        sheet.add(number, sheet.classify(raw))
    return read_lines(sheet.lines)


def read_lines(lines: Sequence[Line]) -> Fields:
    notes = [note for line in lines for note in line.notes]
    drawn = [line for line in lines if line.kind in DRAWN]
    if len(drawn) > _MOST_LINES:
        raise InvalidDeal(f"a deal may be drawn on at most {_MOST_LINES} lines")
    drawn = with_south(drawn)
    readings = [read_deal_string(line.text) for line in lines if line.kind is Kind.DEAL]
    if len(drawn) == 1 and not readings and len(labels_of(drawn)) < 2 and _has_hands(drawn[0]):
        readings = [read_deal_string(drawn.pop().text)]
    if drawn:
        _check_no_prose_among_rows(lines)
        readings.append(read_hands(drawn))
    if not readings:
        raise InvalidDeal(_why_no_deal(lines, notes))
    if not all(_are_same(hands, readings[0]) for hands in readings):
        raise InvalidDeal("cannot tell if these lines are one deal: they give different hands")
    fields = {"hands": readings[0]}
    return with_notes(fields, notes, counts_from_one(labels_of(drawn))) if notes else fields


def _has_hands(line: Line) -> bool:
    return len(hand_texts(line.text)) > 1


def no_deal(text: str) -> str:
    return (
        f"cannot read {shown(text)} as a deal: give three to seven hands, "
        f"each as {HAND_FORM} or with its suits named"
    )


def _why_no_deal(lines: Sequence[Line], notes: Sequence[Note]) -> str:
    if any(note.key == "over" for note in notes):
        return "the diagram of a finished deal has no hands: save the deal as a record instead"
    texts = [line.text for line in lines if line.text]
    return no_deal(texts[0]) if texts else "there is no deal: the text is empty"


def _are_same(some: Hands, others: Hands) -> bool:
    def holdings(hands: Hands) -> list[list[list[str]]]:
        return [list(map(sorted, (hand or "").split("."))) for hand in hands]

    return some is others or holdings(some) == holdings(others)


def _check_no_prose_among_rows(lines: Sequence[Line]) -> None:
    """Without names, a hand that is mistyped past knowing would change the number of seats."""
    places = [at for at, line in enumerate(lines) if line.kind in DRAWN]
    if not labels_of(lines) and not all(lines[at].suit for at in places):
        for line in lines[places[0] : places[-1]]:
            if line.kind is Kind.PROSE:
                raise InvalidDeal(f"cannot read {shown(line.text)} as a hand")


class Sheet:
    """The lines gathered so far for a deal, with their numbers in the file."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.numbers: list[int] = []
        self.hands: list[Line] = []
        self.length = 0
        self._end = 0  # Just past the last line with hands.
        self._table = ""
        self._is_spaced = False  # Whether blank lines stand between the hands.
        self._has_heading = False  # Whether one has come after the hands.

    def classify(self, raw: str) -> Line:
        """As `_lines.classify`, but the rows of our own tables are not taken for hands."""
        if not (self._table and raw.strip()):
            return classify(raw)
        # Before the diagram these are the tricks played; after it, a line that the solver found.
        is_history = self._table.lower().startswith("trick") and not self.hands
        return Line(Kind.NOTE, raw, notes=(Note("trick" if is_history else "remark", raw),))

    def add(self, number: int, line: Line) -> None:
        if line.kind is Kind.BLANK:
            self._table = ""
            if not self.lines or self.lines[-1].kind is Kind.BLANK:
                return
        elif line.kind is Kind.TABLE:
            self._table = line.text
        elif line.kind is Kind.HEADING:
            self._has_heading = bool(self.hands)
        elif line.kind in WITH_HANDS:
            self._is_spaced = self._is_spaced or self._follows_gap()
            self._has_heading = False
            self.hands.append(line)
            self._end = len(self.lines) + 1
        self.lines.append(line)
        self.numbers.append(number)
        self.length += len(line.text) + 1

    def is_ended_by(self, line: Line) -> bool:
        """Whether `line` belongs to the next deal."""
        if not self.hands:
            return False
        if line.notes and line.notes[0].key == "title":
            return True
        if line.kind is Kind.DEAL:
            return not self._draws(line)
        if line.kind not in DRAWN:
            return False
        if self.hands[-1].kind is Kind.DEAL or len(self.hands) > _MOST_LINES:
            return True
        labels = labels_of(self.hands)
        if any(map(is_lettered, self.hands)):
            with suppress(HeartlessError):
                labels = labels_of(with_south(self.hands))
            last, south = self.hands[-1], as_south(line)
            is_row = last.kind is Kind.NAMED and last.cells[0].text
            if south and (is_row or (last.suit and not south.cells[0].text)):
                line = south
        if line.kind is Kind.NAMED and labels:
            label = labels_of([line])[0]
            # A seat named twice in a row of others is a slip, and is left in to be reported.
            is_apart = label == labels[0] or len(labels) > 3 or self._follows_gap()
            return label in labels and is_apart
        return self._is_whole() and self._is_apart(line)

    def split_off_next(self) -> "Sheet":
        """Takes away the lines after the hands that introduce the next deal."""
        rest, start = Sheet(), self._start_of_next()
        for number, line in zip(self.numbers[start:], self.lines[start:], strict=True):
            rest.add(number, line)
        del self.lines[start:], self.numbers[start:]
        return rest

    def _start_of_next(self) -> int:
        said = {note.key for line in self.lines[: self._end] for note in line.notes}
        paragraph = len(self.lines)
        for at in range(self._end, len(self.lines)):
            line = self.lines[at]
            keys = {note.key for note in line.notes} - {"taken", "remark"}
            is_heading = line.kind is Kind.HEADING and not line.text.endswith(":")
            if is_heading or keys & said or "game" in keys:
                return min(at, paragraph) if self.lines[at - 1].kind is not Kind.BLANK else at
            said |= keys
            if line.kind is Kind.BLANK:
                paragraph = at + 1
            elif keys & {"turn", "passing", "bidding"} and line.text.endswith("."):
                paragraph = len(self.lines)  # This is how a diagram of ours ends.
        return paragraph

    def _draws(self, deal: Line) -> bool:
        """Whether `deal` only repeats the diagram above it, as `heartless deal` prints it."""
        if self.hands[-1].kind in DRAWN and not self._has_heading:
            with suppress(HeartlessError):
                return _are_same(read_hands(self.hands), read_deal_string(deal.text))
        return False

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
        cards, seen = cards_in(line), set().union(*map(cards_in, self.hands))
        is_new_pack = len(seen) >= 30 and bool(cards) and len(cards - seen) <= len(cards) // 3
        if line.suit and any(len(each.cells) == 2 for each in self.hands):
            south = takewhile(lambda each: len(each.cells) == 1, reversed(self.hands))
            is_repeat = len(line.cells) == 1 and any(each.suit == line.suit for each in south)
            return is_repeat or self._has_heading or (is_new_pack and self._follows_gap())
        return is_new_pack or (self._follows_gap() and not self._is_spaced)
