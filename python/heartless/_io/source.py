"""The lines of a file, and the pieces that it is cut into."""

import codecs
import io
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO, NamedTuple, NoReturn, TextIO, cast

from heartless.errors import InvalidDeal

# A full deal with every card played is under a thousand characters; the rest is room for notes.
MAX_RECORD_LENGTH = 1_000_000
TOO_LONG = f"a deal or record may be at most {MAX_RECORD_LENGTH:,} characters long"

_MOST_LINES = 100_000

# A record, but for a hand that is left out.
Fields = dict[str, Any]


class Piece(NamedTuple):
    """One deal of a file. It is read on demand, so that a bad one does not hide the rest."""

    line: int
    read: Callable[[], Fields]
    notes: tuple[str, ...] = ()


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
        return RawLine(self._number, with_windows_letters(text))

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
        return with_windows_letters(self._stream.read(size))


def check_length(line: int, length: int) -> None:
    if length > MAX_RECORD_LENGTH + len("\n"):
        raise LostTrackError(line, TOO_LONG)


def check_span(first: int, last: int) -> None:
    """Short lines are slow to read, so their number has a limit of its own."""
    if last - first >= _MOST_LINES:
        raise LostTrackError(first, f"a record may take at most {_MOST_LINES:,} lines")


_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")


@contextmanager
def as_text(stream: BinaryIO) -> Iterator[TextIO]:
    """The stream as text with `\\n` line ends. The stream itself is left open."""
    buffered = cast(
        Any, stream if hasattr(stream, "peek") else io.BufferedReader(cast(Any, stream))
    )
    encoding = _encoding_of(buffered.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    try:
        yield text
    finally:
        if not text.closed:
            text.detach()
            if buffered is not stream:
                buffered.detach()


def with_windows_letters(text: str) -> str:
    """Read the bytes that were not UTF-8 as Windows-1252. Cards are ASCII; only notes change."""
    if text.isascii():
        return text
    return _ESCAPED_BYTES.sub(
        lambda run: run[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
    )


def _encoding_of(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero byte of its first, ASCII, character.
    if start[1:2] == b"\0":
        return "utf-16-le"
    if start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8-sig"
