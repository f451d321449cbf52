"""What a typed line is, given the lines above and below it."""

import re
from collections.abc import Callable

from heartless._io.seating import MOST_HANDS, hand_in
from heartless._io.source import RawLine, Source
from heartless._io.text.grammar import CARD_KEYS
from heartless._io.text.hands import row_of
from heartless._io.text.lines import Kind, Line, read_line
from heartless._io.text.sheet import Sheet
from heartless._io.text.tables import TrickTable, trick_table
from heartless._io.text.tokens import Fact
from heartless._io.text.tricks import are_tricks, cards_played, number_of

_MOST_LINES_AHEAD = 200
_SCORES = re.compile(r"(?:[^\W\d][\w ]{0,20}?(?<!eat)(?<!layer)[-\s:=]++\d{1,3}\b[ ,;|]*+){1,7}")


class Context:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._table: TrickTable | None = None
        self._judged_to = 0  # The last line that is known not to start a list of tricks.

    def takes_header(self, raw: RawLine, sheet: Sheet) -> bool:
        """Whether this is the header of a table of tricks. If so, it is put to use."""
        if not (table := trick_table(raw.text)):
            return False
        rows = [] if table.is_labelled else self._rows_ahead([], table.read)
        is_headed = sheet.plays and not sheet.played
        if table.is_labelled or (rows and (is_headed or _are_tricks(rows, sheet))):
            self._table = table
        return self._table is table

    def read(self, raw: RawLine, sheet: Sheet) -> Line:
        line = plain = read_line(raw.text)
        above = sheet.lines[-1] if sheet.lines else Line(Kind.BLANK)
        if line.kind is Kind.BLANK:
            return line
        if table := self._table:  # After a gap, hands may follow the table.
            is_apart = above.kind is Kind.BLANK and sheet.played and not table.separator
            is_row = not is_apart or sheet.plays_on_with(plain._replace(kind=Kind.ROW))
            line = table.read(raw.text) if is_row else plain
            self._table = table if line.kind in (Kind.PLAY, Kind.PROSE) else None
        if _is_commentary(line, sheet, above):
            return Line(Kind.NOTE, line.text, (Fact("remark"),))
        # A number beside a seat or a name is a score, unless that letter may be a suit's.
        has_cards = any(fact.text for fact in line.said(*CARD_KEYS))
        is_bare = all(fact.key in ("prose", "scores", "cards") for fact in line.facts)
        if is_bare and (above.said("scores") or not has_cards) and _SCORES.fullmatch(line.text):
            return Line(Kind.NOTE, line.text, (Fact("scores"),))
        return self._row(raw, line, sheet, above) if line.kind is Kind.ROW else line

    def _row(self, raw: RawLine, line: Line, sheet: Sheet, above: Line) -> Line:
        """A row of cards may be a trick, or go with a heading such as `Passes:`."""
        cards = cards_played(line)
        for head in above.said("pass", "received", "taken"):
            if not head.text and (cards or head.key == "taken"):
                facts = [fact._replace(key=head.key) for fact in line.said(*CARD_KEYS)]
                return Line(Kind.NOTE, line.text, (*facts, head))
        is_play = sheet.is_in_play() and sheet.plays_on_with(line)
        if not is_play and cards and raw.number > self._judged_to:
            rows = self._rows_ahead([line._replace(number=raw.number)], read_line)
            # A winner shows the rows above it to be one trick, and a claim that they were played.
            is_one = len(rows) == 2 or len(cards) == 1 < len(rows) <= MOST_HANDS + 1
            is_ended = rows[-1].said("winner") or (rows[-1].said("claim") and sheet.hands)
            is_play = bool(is_one and is_ended) or _are_tricks(rows, sheet)
            self._judged_to = 0 if is_play or is_ended else rows[-1].number
        return line._replace(kind=Kind.PLAY) if is_play else line

    def _rows_ahead(self, rows: list[Line], read: Callable[[str], Line]) -> list[Line]:
        """`rows`, and the next that could be tricks too. The last may say how a trick ended."""
        seen, played = list[RawLine](), {card for row in rows for card in cards_played(row)}
        gap = 0
        while len(seen) < _MOST_LINES_AHEAD and gap < 8 and (raw := next(self._source, None)):
            seen.append(raw)
            line = read(raw.text)._replace(number=raw.number)
            cards, gap = cards_played(line), gap + 1
            if line.kind in (Kind.BLANK, Kind.PROSE) or line.said("broken"):
                continue
            if rows and line.said("winner", "claim") and not cards:
                rows += [line] * (gap == 1 or bool(line.said("claim")))
            is_alike = not rows or (len(cards) == 1) == (len(cards_played(rows[0])) == 1)
            is_new = 2 * len(played.intersection(cards)) < len(cards) and is_alike
            is_slip = line.kind is Kind.ROW and not cards and number_of(line) == len(rows) + 1 > 1
            if not (is_new or is_slip) or (line.kind is Kind.PLAY and read is read_line):
                break
            rows, gap = [*rows, line], 0
            played.update(cards)
        self._source.put_back(seen)
        return rows


def _are_tricks(rows: list[Line], sheet: Sheet) -> bool:
    rows, has_passed = [row for row in rows if row.said(*CARD_KEYS)], "pass" in sheet.keys
    # A pass is made from whole hands, and none is so short. Nor is a lone hand's neighbour.
    is_short = all(0 < len(cards_played(row)) < MOST_HANDS for row in rows)
    if is_short and "leader" in sheet.keys and not sheet.plays:
        sizes = [len(hand_in(hand or "") or ()) for hand in sheet.deal()]
        if (has_passed and not sheet.hands) or (len(sizes) == 1 and sizes[0] >= MOST_HANDS):
            return True
    # Rows that are written just as the hands above are the next deal's hands.
    is_alike = len(sheet.hands) > 1 and cards_played(sheet.hands[-1]) and not has_passed
    deal = [] if is_alike or sheet.plays or sheet.has_next_number() else sheet.deal()
    return are_tricks(rows, [set(hand_in(hand or "") or ()) for hand in deal], has_passed)


def _is_commentary(line: Line, sheet: Sheet, above: Line) -> bool:
    """Whether it is part of what our commands print under a diagram, however that was wrapped."""
    is_wrapped = "title" in sheet.keys and sheet.hands and above.said("remark")
    if "verdict" not in sheet.keys and (not is_wrapped or line.kind is Kind.NOTE):
        return False
    cells = row_of(line)
    is_hand = any(cell.suit or re.match(r"[♠♥♦♣]|\S*\.\S*\.", cell.text) for cell in cells)
    is_name = cells and (": " in line.text or not (cells[0].text or line.text.endswith(".")))
    return not (is_hand or is_name or line.said("deal", "title", "heading"))
