"""Cutting a stream of text into deals, holding only one of them in memory."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TextIO

from heartless._spelling import INVISIBLE, tidy
from heartless.formats import _pbn_reader, _tables
from heartless.formats._deal_string import DEAL_TAG
from heartless.formats._json_records import ARRAY_START, Array, one_object
from heartless.formats._layout import labels_of
from heartless.formats._lines import Kind, Line
from heartless.formats._notes import Note, rules_in
from heartless.formats._seating import FROM_ONE, counts_from_one
from heartless.formats._sheet import DRAWN, WITH_HANDS, Sheet, no_deal, read_lines
from heartless.formats._source import (
    Fields,
    LostTrackError,
    Piece,
    RawLine,
    Source,
    check_length,
    faulty,
)

_NOT_TEXT = re.compile(r"PK\x03\x04|PAR1|%PDF|.{0,120}\0")
_SUIT_ORDER = re.compile(r"\W*".join([r"(spade|heart|diamond|club|[♠♥♦♣])s?"] * 4), re.IGNORECASE)
_MOST_LOOSE_LINES = 2000


def split(stream: TextIO, *, is_one_deal: bool = False) -> Iterator[Piece]:
    """With `is_one_deal`, all typed lines are taken together, so a slip cannot cut them in two."""
    splitter = _Splitter(stream, is_one_deal)
    try:
        yield from splitter.pieces()
    except LostTrackError as error:
        if splitter.sheet.hands and splitter.sheet.hands[-1].kind is Kind.DEAL:
            yield from splitter.close_sheet()
        yield error.piece


class _Splitter:
    def __init__(self, stream: TextIO, is_one_deal: bool) -> None:
        self.sheet = Sheet()
        self._source = Source(stream)
        self._is_one_deal = is_one_deal
        # A program at the other end of a pipe may wait for each answer before it sends more.
        self._can_wait = stream.seekable()
        self._last: Kind | None = None  # How the last deal was written.
        self._answered_line = -1  # That of the last deal, if what follows it was not waited for.
        self._rules: list[Note] = []  # A game that is named holds until another is.

    def pieces(self) -> Iterator[Piece]:
        for raw in self._source:
            text = raw.text.strip().strip(INVISIBLE).strip()
            if self._last is None and _NOT_TEXT.match(text):
                raise LostTrackError(raw.number, "this is not plain text: save it as CSV or text")
            if self._starts_pbn(text):
                yield from self._hand_over_to_pbn(raw)
            elif ARRAY_START.match(text):
                yield from self._before_other_format()
                yield from map(self._under_rules, Array(self._source, raw))
                return
            elif text.startswith("{"):
                yield from self._before_other_format()
                yield self._under_rules(one_object(self._source, raw))
            elif self._is_at_top() and _tables.starts_table(raw, self._source):
                yield from self._before_other_format()
                yield from map(self._under_rules, _tables.rows(self._source, raw))
            else:
                yield from self._add_typed(raw)
        yield from self._finish()

    def _is_at_top(self) -> bool:
        return self._last is None and not self.sheet.hands

    def _holds_deal_tag(self) -> bool:
        return bool(self.sheet.hands) and self.sheet.hands[-1].text.startswith("[")

    def _starts_pbn(self, text: str) -> bool:
        """A bare Deal tag is read as a deal string, until something shows the file to be PBN."""
        if text.startswith("["):
            if text.count('"') < 2 and not self._source.find(lambda later: '"' in later, 1):
                return False
            return bool(_pbn_reader.TAG_START.match(text)) and not DEAL_TAG.fullmatch(tidy(text))
        if text.startswith("%"):
            return not text.startswith("%PDF") and (self._is_at_top() or self._holds_deal_tag())
        if not text.startswith(("{", ";")) or re.match(r'\{\s*["\']', text):
            return False
        if text == "{" and self._source.find(str.strip).lstrip().startswith('"'):
            return False
        return self._holds_deal_tag() or (
            self._is_at_top() and bool(self._source.find(_pbn_reader.TAG_START.match))
        )

    def _hand_over_to_pbn(self, raw: RawLine) -> Iterator[Piece]:
        held = []
        if self._holds_deal_tag():
            start = self.sheet.lines.index(self.sheet.hands[-1])
            lines = zip(self.sheet.numbers[start:], self.sheet.lines[start:], strict=True)
            held = [RawLine(number, line.text) for number, line in lines]
            self._remember_rules()
            self.sheet = Sheet()
        yield from self._before_other_format()
        self._source.put_back([*held, raw])
        yield from map(self._under_rules, _pbn_reader.games(self._source))

    def _add_typed(self, raw: RawLine) -> Iterator[Piece]:
        check_length(raw.number, self.sheet.length + len(raw.text))
        line = self.sheet.classify(raw.text)
        if self._is_at_top():
            _check_suit_order(raw.number, line)
        if line.kind is Kind.NOTE and raw.number == self._answered_line + 1:
            self._answered_line += 1
            yield faulty(raw.number, "in a pipe, a note must come before its one-line deal")
            return
        if not self._is_one_deal and self.sheet.is_ended_by(line):
            yield from self.close_sheet()
        elif len(self.sheet.lines) > _MOST_LOOSE_LINES:
            first = self.sheet.numbers[0]
            raise LostTrackError(
                first, f"no deal ends in the {_MOST_LOOSE_LINES:,} lines from here"
            )
        if line.kind is Kind.DEAL and not self.sheet.hands:
            yield from self._stray_lines()
        self.sheet.add(raw.number, line)
        if line.kind is Kind.DEAL and not (self._can_wait or self._holds_deal_tag()):
            self._answered_line = raw.number
            yield from self.close_sheet()

    def close_sheet(self, *, is_last: bool = False) -> Iterator[Piece]:
        sheet = self.sheet
        rest = Sheet() if is_last else sheet.split_off_next()
        first = next(at for at, line in enumerate(sheet.lines) if line.kind in WITH_HANDS)
        is_drawn = sheet.hands[0].kind in DRAWN
        notes = [FROM_ONE] if is_drawn and counts_from_one(labels_of(sheet.hands)) else []
        if not is_drawn and any(line.kind is Kind.PROSE for line in sheet.lines[:first]):
            notes.append("the text above this deal is taken as a title")
        self._remember_rules()
        piece = Piece(sheet.numbers[first], partial(read_lines, sheet.lines), tuple(notes))
        self._last, self.sheet = sheet.hands[0].kind, rest
        yield self._under_rules(piece)
        if not is_drawn and not self._is_one_deal:
            yield from _as_faults(sheet, first)

    def _stray_lines(self) -> Iterator[Piece]:
        """Between deals that are a line each, any other text is a deal gone wrong."""
        if self._last is Kind.DEAL:
            yield from _as_faults(self.sheet, 0)
            lines = zip(self.sheet.numbers, self.sheet.lines, strict=True)
            self.sheet = Sheet()
            for number, line in lines:
                if line.kind is not Kind.PROSE:
                    self.sheet.add(number, line)

    def _before_other_format(self) -> Iterator[Piece]:
        if self.sheet.hands:
            yield from self.close_sheet()
        yield from self._stray_lines()
        self._remember_rules()
        self._last, self.sheet = Kind.DEAL, Sheet()

    def _finish(self) -> Iterator[Piece]:
        if self.sheet.hands:
            yield from self.close_sheet(is_last=True)
        elif self._last is Kind.DEAL and not any(line.notes for line in self.sheet.lines):
            yield from self._stray_lines()
        elif self.sheet.lines:
            yield Piece(self.sheet.numbers[0], partial(read_lines, self.sheet.lines))

    def _remember_rules(self) -> None:
        notes = [note for line in self.sheet.lines for note in line.notes]
        keys = {note.key for note in notes}
        if "title" in keys:
            self._rules = []
        elif "game" in keys or ("options" in keys and self._last is None):
            self._rules = [note for note in notes if note.key in ("game", "options")]

    def _under_rules(self, piece: Piece) -> Piece:
        if not self._rules:
            return piece
        return piece._replace(read=partial(_read_under, self._rules, piece.read))


def _read_under(rules: list[Note], read: Callable[[], Fields]) -> Fields:
    fields = read()
    return fields if "game" in fields else rules_in(rules) | fields


def _as_faults(sheet: Sheet, start: int) -> Iterator[Piece]:
    for number, line in zip(sheet.numbers[start:], sheet.lines[start:], strict=True):
        if line.kind is Kind.PROSE:
            yield faulty(number, no_deal(line.text))


def _check_suit_order(number: int, line: Line) -> None:
    """A heading may name the suits in an order that hands without suit marks are not read in."""
    found = _SUIT_ORDER.search(line.text[:200]) if line.kind is not Kind.NAMED else None
    if found and not re.search(r"[-\d]", line.text[found.start() :]):
        order = "".join(word[0] for word in found.groups()).translate(str.maketrans("♠♥♦♣", "shdc"))
        if len(set(order.lower())) == 4 and order.lower() != "shdc":
            raise LostTrackError(number, "list the suits as spades, hearts, diamonds, clubs")
