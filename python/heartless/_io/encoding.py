"""From bytes to text, however the file was saved."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, TextIO, cast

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
