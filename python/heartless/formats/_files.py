"""Files of deals."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, BinaryIO

from heartless.errors import HeartlessError
from heartless.formats._deal import parse_deal
from heartless.formats._encoding import as_text, with_windows_letters
from heartless.formats._split import Piece, split

if TYPE_CHECKING:
    from heartless import Rules


class Entry:
    """One deal of a file. It is read on demand, so that a bad one does not hide the rest."""

    def __init__(self, name: str, piece: Piece) -> None:
        self._name = name
        self._piece = piece

    @property
    def place(self) -> str:
        """The file and the line on which the deal starts, as in `deals.jsonl:14`."""
        return f"{self._name}:{self._piece.line}"

    def record(self, rules: Rules | str = "hearts") -> dict[str, Any]:
        """The deal, as `parse_deal` reads it. An error's message starts with `place`."""
        if self._piece.fault:
            raise HeartlessError(f"{self.place}: {self._piece.fault}")
        try:
            return parse_deal(with_windows_letters(self._piece.text), rules)
        except HeartlessError as error:
            raise type(error)(f"{self.place}: {error}") from None

    def __repr__(self) -> str:
        return f"<Entry {self.place}>"


def read_deals(source: str | os.PathLike[str] | BinaryIO) -> Iterator[Entry]:
    """The deals of a file, given by its path or opened in binary mode, one at a time.

    The file holds a deal string or a JSON record on each line, or JSON objects over several
    lines, or one JSON array. Blank lines and lines that start with `#` are skipped.
    """
    is_path = isinstance(source, str | os.PathLike)
    name = str(source if is_path else getattr(source, "name", "<stream>"))
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                source = stack.enter_context(open(source, "rb"))
            for piece in split(stack.enter_context(as_text(source))):
                yield Entry(name, piece)
    except OSError as error:
        raise HeartlessError(f"{name}: {error.strerror or error}") from error
