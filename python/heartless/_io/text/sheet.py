"""The lines of one typed deal, and where the next one begins."""

from contextlib import suppress
from itertools import takewhile

from heartless import _core
from heartless._io.seating import Hands, hand_in, is_name, read_deal_string
from heartless._io.text import hands
from heartless._io.text.deal import holdings
from heartless._io.text.lines import Kind, Line
from heartless._io.text.tricks import SMALLEST_DEAL, cards_played, number_of
from heartless.errors import HeartlessError

WITH_CARDS = (Kind.DEAL, Kind.ROW, Kind.PLAY)
_WHOSE_TURN = {"leader", "turn", "passing", "bidding"}
SAID_ONCE = {*_WHOSE_TURN, "dealer", "deals", "capot", "claim", "widow", "plays", "bids", "broken"}
SAID_ONCE |= {"table", "way", "roster", "game", "options", "title", "hearts"}


class Sheet:
    def __init__(self, lines: list[Line]) -> None:
        self.lines, self.hands, self.plays = list[Line](), list[Line](), list[Line]()
        self.played, self.keys, self.length = list[str](), set[str](), 0
        self._end = 0  # Just past the last line with cards.
        self._last_number: int | None = None
        self._is_spaced = False  # Whether blank lines stand between the hands.
        self._headings: list[Line] = []  # Those since the last cards.
        for line in lines:
            self.add(line)

    def add(self, line: Line) -> None:
        if line.kind is Kind.BLANK and (not self.lines or self.lines[-1].kind is Kind.BLANK):
            return
        if line.kind is Kind.PLAY:
            self.played += cards_played(line)
            self._last_number = number_of(line) or self._last_number
        if line.kind in WITH_CARDS:
            self._is_spaced |= line.kind is Kind.ROW and self._follows_gap()
            (self.plays if line.kind is Kind.PLAY else self.hands).append(line)
            self._end, self._headings = len(self.lines) + 1, []
        self._headings += [line] * (line.kind is Kind.HEADING and self._end > 0)
        self.keys.update(fact.key for fact in line.facts)
        self.lines.append(line)
        self.length += len(line.text)

    def is_in_play(self) -> bool:
        return bool(self._end) and self.lines[self._end - 1].kind is Kind.PLAY

    def has_next_number(self) -> bool:
        return any(line.said("heading", "title") for line in self._headings)

    def _is_played_out(self) -> bool:
        return _core.is_whole_deal(" ".join(self.played))

    def _follows_gap(self) -> bool:
        return 0 < self._end < len(self.lines)

    def deal(self) -> Hands:
        """The hands so far; nothing, if these are not yet one hand or those of a deal."""
        with suppress(HeartlessError):
            if strings := [fact.text for line in self.hands for fact in line.said("deal")]:
                return read_deal_string(strings[0])
            if rows := hands.rows_of(self.hands):
                return [hand] if (hand := hands.one_hand_in(rows)) else hands.read_hands(rows)
        return []

    def plays_on_with(self, line: Line) -> bool:
        """A new list starts its numbers again, or else repeats cards after a gap."""
        cards, number, last = cards_played(line), number_of(line), self._last_number
        if self.has_next_number() or (number and last and number < last):
            return False
        is_repeat = cards and 2 * len(set(self.played).intersection(cards)) >= len(cards)
        if is_repeat and (self._follows_gap() or self._is_played_out()):
            return False
        if line.kind is Kind.PLAY or number or not cards:
            is_new_list = line.said("tricks") and self.played
            return not is_new_list and (line.kind is Kind.PLAY or bool(number))
        if not self._follows_gap() or not cards_played(self.plays[-1]):
            return True
        held = {card for hand in self.deal() for card in hand_in(hand or "") or ()}
        return not last and held.isdisjoint(cards) == held.isdisjoint(self.played)

    def is_ended_by(self, line: Line) -> bool:
        """Whether `line` belongs to the next deal."""
        if not self._end or line.kind not in WITH_CARDS:
            return bool(self._end and line.said("title"))
        if line.kind is Kind.PLAY:
            return self.has_next_number() or bool(self.played and not self.plays_on_with(line))
        if not self.hands:  # The cards that are left may follow the tricks.
            is_over = self._is_played_out() and "title" not in self.keys
            return is_over or self.has_next_number()
        if self.is_in_play() or "deal" in self.keys or len(self.hands) > hands.MOST_ROWS:
            return True
        if line.kind is Kind.ROW:
            return self._starts_other_hands(line)
        with suppress(HeartlessError):  # `heartless deal` repeats its diagram as a deal string.
            string = read_deal_string(line.said("deal")[0].text)
            if not self._headings and holdings(self.deal()) == holdings(string):
                return False
        return any(cell.text for each in self.hands for cell in hands.row_of(each))

    def _starts_other_hands(self, line: Line) -> bool:
        *rows, row = hands.rows_of([*self.hands, line])
        (seats, names), (_, _, who, suit) = hands.owners_in(rows), row[0]
        suits = [cell.suit for each in rows for cell in each]
        most = max(map(suits.count, suits))
        is_whole = len(seats) > 2 and rows[-1][0].text if seats else most > 2
        # Only "Hand 2" may head one hand of a deal.
        is_headed = self.has_next_number() and (is_whole or self._headings[-1].text[0] not in "hH")
        if is_headed or (is_whole and len(set(names)) > 2 and who in names):
            return True
        if seats and who is not None and not is_name(who):
            # A seat named twice in a row of others is a slip, and is left in to be reported.
            is_apart = who == seats[0] or len(seats) > 3 or self._follows_gap()
            return is_apart and (who in seats or type(who) is not type(seats[0]))
        if not is_whole or (self._headings and not self._is_spaced):
            return bool(is_whole)
        block = [*takewhile(bool, (each[0].suit * (len(each) == 1) for each in reversed(rows)))]
        if seats or (names and suit):
            return self._follows_gap() and not (suit and block and suit not in block)
        cards, seen = hands.cards_in(row), set[str]().union(*map(hands.cards_in, rows))
        is_new_pack = len(seen) >= SMALLEST_DEAL and 3 * len(cards - seen) <= len(cards) > 0
        if suit and any(len(each) == 2 for each in rows):  # A compass ends with South.
            is_repeat = len(row) == 1 and suit in block
            return is_repeat or bool(self._headings) or (is_new_pack and self._follows_gap())
        return is_new_pack or (self._follows_gap() and not self._is_spaced)

    def start_of_next(self) -> int:
        """Where the lines after the cards begin to introduce the next deal."""
        said = set[object]().union(*map(_topics, self.lines[: self._end]))
        said -= {"leader", "turn"} if self.plays else set()
        paragraph, after = len(self.lines), range(self._end, len(self.lines))
        first_gap = next((at for at in after if self.lines[at].kind is Kind.BLANK), 0)
        for at in after:
            line, topics = self.lines[at], _topics(self.lines[at])
            is_heading = line.kind is Kind.HEADING and line.said("heading", "title", "number")
            # A game is named above its deal, unless a blank line ties it to the hands before.
            if is_heading or topics & said or (topics & {"game", "hearts"} and at > first_gap):
                return min(at, paragraph) if self.lines[at - 1].kind is not Kind.BLANK else at
            said |= topics
            if line.kind is Kind.BLANK:
                paragraph = at + 1
            elif topics & _WHOSE_TURN and line.text.endswith("."):  # So ends a diagram of ours.
                paragraph = len(self.lines)
        return paragraph


def _topics(line: Line) -> set[object]:
    """What it says that is said only once of a deal."""
    lots = [(fact.key, fact.who, fact.other) for fact in line.said("pass", "received") if fact.text]
    return {*lots, *(fact.key for fact in line.said(*SAID_ONCE) if fact.key != "way" or not lots)}
