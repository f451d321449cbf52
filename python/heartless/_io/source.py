"""A file as numbered lines of text, and the pieces, one a deal, that it is cut into."""

import io
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, NoReturn, TextIO

from heartless.errors import InvalidDeal

# A full deal with every card played is under a thousand characters; the rest is room for notes.
MAX_RECORD_LENGTH = 1_000_000
TOO_LONG = f"a deal or record may be at most {MAX_RECORD_LENGTH:,} characters long"

_MOST_LINES = 100_000

# Bytes that are not UTF-8 arrive as surrogates. Cards are ASCII, so only names and notes hold any.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}

# A record, but for a hand that is left out.
Fields = dict[str, Any]


class Piece(NamedTuple):
    """One deal of a file. It is read on demand, so that a bad one does not hide the rest."""

    line: int
    read: Callable[[], Fields]
    warnings: Mapping[str, str] = {}  # For the user, each under a word for its kind.
    one_hand: Fields | None = None  # If that, and no deal, is all that the file holds.


def faulty(line: int, cause: str) -> Piece:
    return Piece(line, partial(_refuse, cause))


def _refuse(cause: str) -> NoReturn:
    raise InvalidDeal(cause)


class LostTrackError(Exception):
    """A fault after which the next deal cannot be found."""

    def __init__(self, line: int, cause: str) -> None:
        self.piece = faulty(line, f"{cause} (nothing after this line was read)")


class RawLine(NamedTuple):
    number: int
    text: str  # With its line end.


class Source:
    """Numbered lines, which can be put back. A line past the limit comes in parts."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._returned: deque[RawLine] = deque()
        self._number = 0

    def __iter__(self) -> Iterator[RawLine]:
        return self

    def __next__(self) -> RawLine:
        if self._returned:
            return self._returned.popleft()
        text = self._stream.readline(MAX_RECORD_LENGTH + 2)
        if not text:
            raise StopIteration
        self._number += 1
        return RawLine(self._number, _with_windows_letters(text))

    def put_back(self, lines: Iterable[RawLine]) -> None:
        self._returned.extendleft(reversed(list(lines)))

    def find(self, is_wanted: Callable[[str], object], within: int = 200) -> str:
        """The first of the next lines that is wanted, if any. They are all still to be read."""
        seen: list[RawLine] = []
        found, length = "", 0
        while not found and len(seen) < within and length <= MAX_RECORD_LENGTH:
            if (line := next(self, None)) is None:
                break
            seen.append(line)
            length += len(line.text)
            found = line.text if is_wanted(line.text) else ""
        self.put_back(seen)
        return found

    def read(self, size: int) -> str:
        """Some more text, whatever its lines."""
        if self._returned:
            return self._returned.popleft().text
        return _with_windows_letters(self._stream.read(size))


def _with_windows_letters(text: str) -> str:
    return text if text.isascii() else text.translate(_WINDOWS_1252)


def check_length(line: int, length: int) -> None:
    if length > MAX_RECORD_LENGTH + len("\n"):
        raise LostTrackError(line, TOO_LONG)


def check_span(first: int, last: int) -> None:
    """Short lines are slow to read, so their number has a limit of its own."""
    if last - first >= _MOST_LINES:
        raise LostTrackError(first, f"a record may take at most {_MOST_LINES:,} lines")


@contextmanager
def as_text(stream: Any) -> Iterator[TextIO]:
    """A binary stream as text with `\\n` line ends. The stream itself is left open."""
    buffered = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    text = io.TextIOWrapper(
        buffered, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace"
    )
    try:
        yield text
    finally:
        if not text.closed:
            text.detach()
            if buffered is not stream:
                buffered.detach()
