"""Cutting a stream of text into deals, holding only one of them in memory."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from heartless.formats._deal import INVISIBLE, MAX_RECORD_LENGTH, TOO_LONG

_CHUNK = 1 << 16
_REMARKS = ("#", "//", "```")
_DOTS_OF_TWO_HANDS = 6
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_ARRAY_START = re.compile(r'\[\s*(?:[{"\]]|$)')
_SPACE = re.compile(rf"[\s{INVISIBLE}]*")
_NEW_DEAL = re.compile(r'\{.*"hands"|\s*(?:[NESW]\s*:|\[Deal|- |(?:[\w-]*+\.){3})', re.IGNORECASE)

# Files whose lines are not independent: a header or a tag changes what a later line means. They
# are told by a line that comes before any deal.
_UNSUPPORTED = {
    re.compile(r'%\s*PBN|\[(?!deal\s*")\w+\s+"', re.IGNORECASE): "a PBN file with other tags",
    re.compile(r"(?:[^.{]*?\b(?:north|east|south|west|[NESW])\b){3}[^.]*$", re.IGNORECASE): (
        "a table with a column for each seat"
    ),
    re.compile(r"(?:north|east|south|west|seat \d)\b|.*[♠-♧]", re.IGNORECASE): (
        "a diagram or a list of named hands"
    ),
    re.compile(r"PK\x03\x04|.*\0"): "a file that is not plain text",
}


class Piece(NamedTuple):
    """The text of one deal and the line on which it starts, or what is wrong there."""

    line: int
    text: str = ""
    fault: str = ""


def split(stream: TextIO) -> Iterator[Piece]:
    record = _OpenRecord()
    number = 0
    has_deal = False
    while raw := stream.readline(MAX_RECORD_LENGTH + 2):
        number += 1
        line = raw.strip().strip(INVISIBLE).strip()
        if record.lines and record.is_cut_short_by(raw):
            yield record.close()
        if not record.lines and _ARRAY_START.match(line):
            yield from _Array(stream, raw, number).elements()
            return
        if len(raw.rstrip("\n")) + record.length > MAX_RECORD_LENGTH:
            yield Piece(record.start if record.lines else number, fault=_fatal(TOO_LONG))
            return
        if record.lines or line.startswith("{"):
            has_deal = True
            record.add(raw.rstrip("\n") if record.lines else line, number)
            if record.depth <= 0:
                yield record.close()
        elif line and not line.startswith(_REMARKS):
            if not has_deal and (kind := _unsupported(line)):
                advice = "give a deal string or record on each line, like `heartless deal --json`"
                yield Piece(number, fault=_fatal(f"cannot read {kind}: {advice}"))
                return
            has_deal = has_deal or line.count(".") >= _DOTS_OF_TWO_HANDS
            yield Piece(number, line)
    if record.lines:
        yield record.close()


def _unsupported(line: str) -> str | None:
    return next((kind for form, kind in _UNSUPPORTED.items() if form.match(line[:120])), None)


def _fatal(fault: str) -> str:
    return f"{fault} (nothing after this line was read)"


class _OpenRecord:
    """The lines so far of a JSON object that may go on for more."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.start = self.depth = self.length = 0
        self._awaits_value = False

    def add(self, line: str, number: int) -> None:
        if not self.lines:
            self.start = number
        self.lines.append(line)
        self.length += len(line) + 1
        if marks := _STRING.sub('""', line).strip():
            self.depth += marks.count("{") - marks.count("}")
            self._awaits_value = marks[-1] in "[,:"

    def is_cut_short_by(self, line: str) -> bool:
        """Whether `line` starts the next deal, so that a broken record does not swallow it."""
        opens_object = line.lstrip().startswith("{")
        return bool(_NEW_DEAL.match(line)) or (opens_object and not self._awaits_value)

    def close(self) -> Piece:
        piece = Piece(self.start, "\n".join(self.lines).rstrip())
        self.lines = []
        self.depth = self.length = 0
        return piece


class _Array:
    """A JSON array of records or deal strings, which may be one very long line."""

    def __init__(self, stream: TextIO, start: str, line: int) -> None:
        self._stream = stream
        self._text = start
        self._at = start.index("[") + 1
        self._line = line

    def elements(self) -> Iterator[Piece]:
        while self._next_mark() not in ("]", ""):
            piece = self._element()
            yield piece
            if piece.fault:
                return
            if self._next_mark() != ",":
                break
            self._advance(self._at + 1)
        if self._next_mark() != "]":
            yield Piece(self._line, fault=_fatal("not valid JSON: the array needs a , or ] here"))
            return
        self._advance(self._at + 1)
        while self._next_mark() == "`":  # The fence that closes a block copied from Markdown.
            self._advance(self._at + 1)
        if self._next_mark():
            yield Piece(self._line, fault=_fatal("there is more text after the JSON array"))

    def _element(self) -> Piece:
        while True:
            try:
                value, end = json.JSONDecoder().raw_decode(self._text, self._at)
                break
            except json.JSONDecodeError as error:
                line = self._line + self._text.count("\n", self._at, error.pos)
                cause = f"not valid JSON: {error.msg.removesuffix(' at')}"
                if len(self._text) - self._at > MAX_RECORD_LENGTH:
                    return Piece(line, fault=_fatal(f"{cause}, or too long: {TOO_LONG}"))
                if not self._read_more():
                    return Piece(line, fault=_fatal(cause))
            except (RecursionError, ValueError):
                return Piece(self._line, fault=_fatal("the record is too deep or large to read"))
        piece = Piece(self._line, value if isinstance(value, str) else self._text[self._at : end])
        self._advance(end)
        return piece

    def _next_mark(self) -> str:
        """The next character that is not a space, or nothing at the end of the stream."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._advance(space.end())
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _advance(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        more = self._stream.read(_CHUNK)
        self._text = self._text[self._at :] + more
        self._at = 0
        return bool(more)
