"""Telling the formats apart, and cutting a stream into deals, with only one of them in memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TextIO

from heartless._game import INVISIBLE, shown, tidy
from heartless._io.csv import read_csv, starts_csv
from heartless._io.json import ARRAY_START, JsonArray, read_json_object
from heartless._io.pbn import TAG_START, read_pbn
from heartless._io.seating import DEAL_TAG, FROM_ONE, counts_from_one
from heartless._io.source import (
    Fields,
    LostTrackError,
    Piece,
    RawLine,
    Source,
    check_length,
    faulty,
)
from heartless._io.text.layout import no_deal, one_hand_in, read_lines
from heartless._io.text.lines import DRAWN, WITH_HANDS, Kind, Line, labels_of
from heartless._io.text.notes import Note, rules_in
from heartless._io.text.sheet import TOO_MUCH_TEXT, Sheet, check_seat_order, check_suit_order
from heartless._io.text.trick_finder import TrickFinder

_LIN = re.compile(r"(?:^|\|)md\|[1-4]")
_JSON_KEY = re.compile(r"""\{\s*(["'])(?:(?!\1).)*\1\s*(?::|$)""")
_NOT_TEXT = re.compile(r"PK\x03\x04|PAR1|%PDF|.{0,120}\0")
_TOO_LATE = {
    Kind.NOTE: "in a pipe, a note must come before its one-line deal",
    Kind.TRICKS: "in a pipe, a one-line deal is answered before its tricks come: use a file",
}


def split(stream: TextIO, *, is_one_deal: bool = False) -> Iterator[Piece]:
    """With `is_one_deal`, all typed lines are taken together, so a slip cannot cut them in two."""
    splitter = _Splitter(stream, is_one_deal)
    try:
        yield from splitter.pieces()
    except LostTrackError as error:
        if splitter.sheet.hands and splitter.sheet.hands[-1].kind is Kind.DEAL:
            with suppress(LostTrackError):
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
        self._rules = StandingRules()
        self._finder = TrickFinder(self._source)

    def pieces(self) -> Iterator[Piece]:
        for raw in self._source:
            text = raw.text.strip().strip(INVISIBLE).strip()
            if self._last is None and _NOT_TEXT.match(text):
                raise LostTrackError(raw.number, "this is not plain text: save it as CSV or text")
            if not text:
                check_length(raw.number, len(raw.text))
                self.sheet.add(raw.number, Line(Kind.BLANK))
            elif self._starts_pbn(text):
                yield from self._hand_over_to_pbn(raw)
            elif ARRAY_START.match(text):
                yield from self._before_other_format()
                yield from map(self._rules.applied_to, JsonArray(self._source, raw))
                return
            elif text.startswith("{"):
                yield from self._before_other_format()
                yield self._rules.applied_to(read_json_object(self._source, raw))
            elif _LIN.search(text):
                raise LostTrackError(raw.number, "this is bridge's LIN format: save it as PBN")
            elif tricks := self._tricks_from(raw):
                yield from self._add_line(raw.number, tricks)
            elif not self._is_in_diagram() and starts_csv(raw, self._source):
                yield from self._before_other_format()
                yield from map(self._rules.applied_to, read_csv(self._source, raw))
            else:
                yield from self._add_typed(raw)
        yield from self._finish()

    def _is_at_top(self) -> bool:
        return self._last is None and not self.sheet.hands

    def _is_in_diagram(self) -> bool:
        return bool(self.sheet.hands) and self.sheet.hands[-1].kind in DRAWN

    def _holds_deal_tag(self) -> bool:
        return bool(self.sheet.hands) and self.sheet.hands[-1].text.startswith("[")

    def _starts_pbn(self, text: str) -> bool:
        """A bare Deal tag is read as a deal string, until something shows the file to be PBN."""
        if text.startswith("["):
            if text.count('"') < 2 and not self._source.find(lambda later: '"' in later, 1):
                return False
            return bool(TAG_START.match(text)) and not DEAL_TAG.fullmatch(tidy(text))
        if text.startswith("%"):
            return not text.startswith("%PDF") and (self._is_at_top() or self._holds_deal_tag())
        if not text.startswith(("{", ";")) or _JSON_KEY.match(text):
            return False
        if text == "{" and self._source.find(str.strip).lstrip().startswith('"'):
            return False
        return self._holds_deal_tag() or (
            self._is_at_top() and bool(self._source.find(TAG_START.match))
        )

    def _hand_over_to_pbn(self, raw: RawLine) -> Iterator[Piece]:
        held = []
        if self._holds_deal_tag():
            start = self.sheet.lines.index(self.sheet.hands[-1])
            lines = self.sheet.numbered()[start:]
            held = [RawLine(number, line.text) for number, line in lines]
            self._rules.update(self.sheet.lines)
            self.sheet = Sheet()
        yield from self._before_other_format()
        self._source.put_back([*held, raw])
        yield from map(self._rules.applied_to, read_pbn(self._source))

    def _tricks_from(self, raw: RawLine) -> Line | None:
        if self.sheet.is_in_table():
            return None
        return self._finder.take(raw, self.sheet.lines, self.sheet.cards_of_hands)

    def _add_typed(self, raw: RawLine) -> Iterator[Piece]:
        check_length(raw.number, len(raw.text))
        line = self.sheet.classify(raw.text)
        if self._is_at_top():
            check_suit_order(raw.number, line)
        yield from self._add_line(raw.number, line)

    def _add_line(self, number: int, line: Line) -> Iterator[Piece]:
        if line.kind in (Kind.NOTE, Kind.TRICKS) and number == self._answered_line + 1:
            self._answered_line += 1
            yield faulty(number, _TOO_LATE[line.kind])
            return
        if not self._is_one_deal and self.sheet.is_ended_by(line):
            yield from self.close_sheet()
        elif self.sheet.is_overfull() and line.kind is not Kind.BLANK:
            raise LostTrackError(self.sheet.numbers[0], TOO_MUCH_TEXT)
        if line.kind is Kind.DEAL and not self.sheet.hands:
            yield from self._stray_lines()
        self.sheet.add(number, line)
        if line.kind is Kind.DEAL and not (self._can_wait or self._holds_deal_tag()):
            self._answered_line = number
            yield from self.close_sheet()

    def close_sheet(self, *, is_last: bool = False) -> Iterator[Piece]:
        sheet = self.sheet
        one_hand = one_hand_in(sheet.lines) if is_last and self._last is None else None
        rest = Sheet() if is_last else sheet.split_off_next()
        first = next(at for at, line in enumerate(sheet.lines) if line.kind in WITH_HANDS)
        self._rules.update(sheet.lines)
        self._last, self.sheet = sheet.hands[0].kind, rest
        check_seat_order(sheet)
        reports_prose = self._last is Kind.DEAL and not self._is_one_deal
        warnings = dict(_warnings(sheet.lines[:first] if reports_prose else sheet.lines))
        if one_hand:
            warnings.pop("names", None)
        piece = Piece(sheet.numbers[first], partial(read_lines, sheet.lines), warnings, one_hand)
        yield self._rules.applied_to(piece)
        if reports_prose:
            yield from _as_faults(sheet, first)

    def _stray_lines(self) -> Iterator[Piece]:
        """Between deals that are a line each, any other text is a deal gone wrong."""
        if self._last is Kind.DEAL:
            yield from _as_faults(self.sheet, 0)
            lines = self.sheet.numbered()
            self.sheet = Sheet()
            for number, line in lines:
                if line.kind is not Kind.PROSE:
                    self.sheet.add(number, line)

    def _before_other_format(self) -> Iterator[Piece]:
        if self.sheet.hands:
            yield from self.close_sheet()
        yield from self._stray_lines()
        self._rules.update(self.sheet.lines)
        self._last, self.sheet = Kind.DEAL, Sheet()

    def _finish(self) -> Iterator[Piece]:
        if self.sheet.hands:
            yield from self.close_sheet(is_last=True)
        elif self._last is Kind.DEAL and not any(line.notes for line in self.sheet.lines):
            yield from self._stray_lines()
        elif self.sheet.lines:
            yield Piece(self.sheet.numbers[0], partial(read_lines, self.sheet.lines))


def _warnings(lines: list[Line]) -> Iterator[tuple[str, str]]:
    if counts_from_one(labels_of(lines)):
        yield "from-one", FROM_ONE
    if any(line.name for line in lines):
        yield "names", "these names are not seats, so the hands are taken clockwise from seat 0"
    if prose := [line.text for line in lines if line.kind is Kind.PROSE]:
        yield "prose", f"text that is no hand or note is passed over: {shown(prose[0])}"


def _as_faults(sheet: Sheet, start: int) -> Iterator[Piece]:
    for number, line in sheet.numbered()[start:]:
        if line.kind is Kind.PROSE:
            yield faulty(number, no_deal(line.text))


class StandingRules:
    def __init__(self) -> None:
        self._game: list[Note] = []
        self._options: list[Note] = []

    def update(self, lines: Sequence[Line]) -> None:
        notes = [note for line in lines for note in line.notes]
        game = [note for note in notes if note.key == "game"]
        options = [note for note in notes if note.key == "options"]
        if any(note.key == "title" for note in notes):  # A diagram of ours speaks only for itself.
            self._game, self._options = [], []
        elif game or any(line.text.lower() == "hearts" for line in lines):
            self._game, self._options = game, options
        elif options:
            self._options = options

    def applied_to(self, piece: Piece) -> Piece:
        if notes := self._game + self._options:
            return piece._replace(read=partial(_read_under, notes, piece.read))
        return piece


def _read_under(notes: list[Note], read: Callable[[], Fields]) -> Fields:
    fields = read()
    return fields if "game" in fields else rules_in(notes) | fields
