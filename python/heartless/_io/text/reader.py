"""Cutting the typed lines of a file into deals, under the rules that its titles name."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from heartless._game.checks import shown
from heartless._io.seating import CLEAN_DEAL, FROM_ONE, counts_from_one, read_deal_string
from heartless._io.source import Fields, LostTrackError, Piece, RawLine, Source, faulty
from heartless._io.text.context import Context
from heartless._io.text.deal import no_deal, read_lines, rules_in
from heartless._io.text.hands import owners_in, row_of
from heartless._io.text.lines import Kind, Line
from heartless._io.text.prose import misplaces_a_seat
from heartless._io.text.sheet import SAID_ONCE, WITH_CARDS, Sheet
from heartless._io.text.tokens import Fact

# With the prose around it. Telling cards from prose is slow, so this is far less than a record.
_MOST_LINES, _MOST_LETTERS = 2000, 50_000
_TOO_MUCH = f"a typed deal may take at most {_MOST_LINES:,} lines and {_MOST_LETTERS:,} characters"
_TOO_LATE = "in a pipe, a one-line deal is answered before its notes or tricks come: use a file"
_RULES = ("game", "options", "unread rule")


class TextReader:
    def __init__(self, source: Source, *, is_one_deal: bool = False) -> None:
        self.source, self.sheet, self.context = source, Sheet([]), Context(source)
        self.is_at_top = True
        self._is_one_deal = is_one_deal  # Then a slip cannot cut the lines in two.
        self._follows_one_line = False  # Whether the last deal took one line.
        self._answered_line = -1  # That of the last deal, if what follows was not waited for.
        self._standing: list[Fact] = []  # The rules, which hold until others are named.

    def take(self, raw: RawLine) -> Iterator[Piece]:
        line = self.context.read(raw, self.sheet)._replace(number=raw.number)
        if line.kind in (Kind.NOTE, Kind.PLAY) and raw.number == self._answered_line + 1:
            self._answered_line += 1
            yield faulty(raw.number, _TOO_LATE)
            return
        if not self._is_one_deal and self.sheet.is_ended_by(line):
            yield from self.close(self.sheet.start_of_next())
        elif len(self.sheet.lines) > _MOST_LINES or self.sheet.length > _MOST_LETTERS:
            raise LostTrackError(self.sheet.lines[0].number, _TOO_MUCH)
        if line.kind is Kind.DEAL and not self.sheet.hands:
            yield from self._stray_lines()
        self.sheet.add(line)
        self.is_at_top &= line.kind not in WITH_CARDS
        if line.kind is Kind.DEAL and not (self.source.can_wait or raw.text.lstrip()[0] == "["):
            self._answered_line = raw.number
            yield from self.close(len(self.sheet.lines))

    def close(self, end: int) -> Iterator[Piece]:
        """The deal of the sheet's lines up to `end`. The rest begin the next sheet."""
        sheet, lines, self.sheet = self.sheet, self.sheet.lines[:end], Sheet(self.sheet.lines[end:])
        at, first = next(each for each in enumerate(lines) if each[1].kind in WITH_CARDS)
        self._follows_one_line = first.kind is Kind.DEAL
        self._keep_standing(lines)
        rows = list(map(row_of, sheet.hands))
        seats, names = owners_in(rows)
        is_placed = seats or first.kind is Kind.PLAY or re.match("[^.]*:", first.text)
        for line in () if is_placed or any(cell.suit for cell in rows[0]) else lines[:at]:
            if line.said("prose") and misplaces_a_seat(line.text):
                cause = "cannot match these seats to the hands below: name each hand's seat"
                raise LostTrackError(line.number, cause)
        warnings = {"from-one": FROM_ONE} if counts_from_one(seats) else {}
        if len(names) > 2 and not sheet.plays and "alias" not in sheet.keys:
            warnings["names"] = "these names are not seats, so they sit clockwise from seat 0"
        last = at if self._follows_one_line and not self._is_one_deal else end
        if prose := [line.text for line in lines[:last] if line.kind is Kind.PROSE]:
            warnings["prose"] = f"text that is no hand or note is passed over: {shown(prose[0])}"
        yield self.under_rules(Piece(first.number, partial(read_lines, lines), warnings))
        yield from _as_faults(lines[last:])

    def _keep_standing(self, lines: Sequence[Line]) -> None:
        rules = [fact for line in lines for fact in line.said(*_RULES)]
        if any(line.said("title") for line in lines):  # A diagram of ours speaks only for itself.
            self._standing = []
        elif any(line.said("game", "hearts") for line in lines):
            self._standing = rules
        elif rules:
            kept = [fact for fact in self._standing if fact.key != "options" and fact not in rules]
            self._standing = (kept + rules)[-_MOST_LINES:]

    def under_rules(self, piece: Piece) -> Piece:
        read = partial(_read_under, self._standing, piece.read)
        return piece._replace(read=read) if self._standing else piece

    def _stray_lines(self) -> Iterator[Piece]:
        """Between deals that are a line each, any other text is a deal gone wrong."""
        if self._follows_one_line and (lines := self.sheet.lines):
            self.sheet = Sheet([line for line in lines if line.kind is not Kind.PROSE])
            yield from _as_faults(lines)

    def before_other_format(self) -> Iterator[Piece]:
        """Only rules hold for the deals of another format. Any other note would be lost."""
        if self.sheet.hands or self.sheet.played:
            yield from self.close(self.sheet.start_of_next())
        yield from self._stray_lines()
        self._keep_standing(self.sheet.lines)
        notes = ("unread", "pass", "taken", *SAID_ONCE.difference(_RULES, ["title", "hearts"]))
        if text := next((shown(line.text) for line in self.sheet.lines if line.said(*notes)), ""):
            self._standing = [Fact("unread rule", f"{text} goes only with a typed deal")]
        self.sheet, self._follows_one_line, self.is_at_top = Sheet([]), True, False

    def finish(self) -> Iterator[Piece]:
        sheet = self.sheet
        if sheet.hands or sheet.plays:
            yield from self.close(len(sheet.lines))
        elif self._follows_one_line and sheet.keys.isdisjoint([*SAID_ONCE, "unread", *_RULES]):
            yield from self._stray_lines()
        elif sheet.lines:
            yield Piece(sheet.lines[0].number, partial(read_lines, sheet.lines))


def _as_faults(lines: Sequence[Line]) -> Iterator[Piece]:
    return (faulty(line.number, no_deal(line.text)) for line in lines if line.kind is Kind.PROSE)


def _read_under(rules: Sequence[Fact], read: Callable[[], Fields]) -> Fields:
    fields, named = read(), rules_in(rules)
    return fields if "game" in fields else named | fields


def read_text(text: str) -> Fields:
    """The one deal that some typed text holds."""
    if CLEAN_DEAL.fullmatch(text):
        return {"hands": read_deal_string(text)}
    source = Source([text])
    reader = TextReader(source, is_one_deal=True)
    try:
        lines = (raw for raw in source if not reader.context.takes_header(raw, reader.sheet))
        pieces = [*(piece for raw in lines for piece in reader.take(raw)), *reader.finish()]
    except LostTrackError as error:
        pieces = [error.piece]
    return pieces[0].read() if pieces else read_lines([])
