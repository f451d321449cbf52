"""A file as numbered lines of text, and the pieces, one a deal, that it is cut into."""

import codecs
import io
import json
import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, NoReturn

from heartless.errors import InvalidDeal

# A full deal with every card played is under a thousand characters; the rest is room for notes.
MAX_RECORD_LENGTH = 1_000_000
TOO_LONG = f"a deal or record may be at most {MAX_RECORD_LENGTH:,} characters long"

_MOST_LINES = 100_000
_BLOCK = 1 << 14

# A record, but for a hand that is left out.
Fields = dict[str, Any]


class Piece(NamedTuple):
    """One deal of a file. It is read on demand, so that a bad one does not hide the rest."""

    line: int
    read: Callable[[], Fields]
    warnings: Mapping[str, str] = {}  # For the user, each under a word for its kind.


def faulty(line: int, cause: str) -> Piece:
    def refuse() -> NoReturn:
        raise InvalidDeal(cause)

    return Piece(line, refuse)


class LostTrackError(Exception):
    """A fault after which the next deal cannot be found."""

    def __init__(self, line: int, cause: str) -> None:
        self.piece = faulty(line, f"{cause} (nothing after this line was read)")


class RawLine(NamedTuple):
    number: int
    text: str  # With its line end.


class Source:
    """Numbered lines, which can be put back. A line past the limit comes in parts."""

    def __init__(self, blocks: Iterable[str], *, can_wait: bool = True) -> None:
        self.can_wait = can_wait  # A program at the end of a pipe may wait for each answer.
        self._blocks = iter(blocks)
        self._block = io.StringIO()
        self._returned: deque[RawLine] = deque()
        self._number = 0

    def __iter__(self) -> Iterator[RawLine]:
        return self

    def __next__(self) -> RawLine:
        if self._returned:
            return self._returned.popleft()
        text = self._block.readline()
        while text[-1:] != "\n" and len(text) <= MAX_RECORD_LENGTH + 1:
            if (block := next(self._blocks, None)) is None:
                break
            self._block = io.StringIO(block)
            text += self._block.readline()
        if not text:
            raise StopIteration
        self._number += 1
        return RawLine(self._number, text)

    def put_back(self, lines: Iterable[RawLine]) -> None:
        self._returned.extendleft(reversed(list(lines)))

    def find(self, is_wanted: Callable[[str], object], within: int = 200) -> str:
        """The first of the next lines that is wanted, if any. They are all still to be read."""
        seen, found, length = list[RawLine](), "", 0
        while not found and len(seen) < within and (line := next(self, None)):
            seen.append(line)
            found = line.text if is_wanted(line.text) else ""
            if (length := length + len(line.text)) > MAX_RECORD_LENGTH:
                break
        self.put_back(seen)
        return found

    def read(self) -> str:
        """Some more text, whatever its lines."""
        if self._returned:
            return self._returned.popleft().text
        return self._block.read() or next(filter(None, self._blocks), "")


def check_size(first_line: int, length: int, last_line: int = 0) -> None:
    if length > MAX_RECORD_LENGTH + len("\n"):
        raise LostTrackError(first_line, TOO_LONG)
    if last_line - first_line >= _MOST_LINES:  # Short lines are slow to read.
        raise LostTrackError(first_line, f"a record may take at most {_MOST_LINES:,} lines")


def decoded(stream: Any) -> Iterator[str]:
    """A binary stream as blocks of text with `\\n` line ends, each given as soon as it comes."""
    read = getattr(stream, "read1", stream.read)
    lines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    while block := read(_BLOCK):
        if decoder is None and (not block.isascii() or b"\0" in block):
            while block[-1] > 127 and len(block) < 9 * _BLOCK and (more := read(64)):
                block += more  # So that it does not end within a character.
            decoder = codecs.getincrementaldecoder(_encoding_of(block))("backslashreplace")
        yield lines.decode(decoder.decode(block) if decoder else block.decode())
    yield lines.decode(decoder.decode(b"", final=True) if decoder else "", final=True)


def _encoding_of(block: bytes) -> str:
    """Cards are no language, so the library is only asked whether these bytes can be UTF-8."""
    from charset_normalizer import from_bytes

    unicode = json.detect_encoding(block)
    is_unicode = unicode != "utf-8" or from_bytes(block, threshold=math.inf, cp_isolation=[unicode])
    return unicode if is_unicode else "cp1252"
