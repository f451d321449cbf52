"""Reading files of deals."""

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

from heartless._game.rules import Rules
from heartless._io.encoding import as_text
from heartless._io.seating import with_every_hand
from heartless._io.source import Piece
from heartless._io.split import split
from heartless.errors import HeartlessError
from heartless.formats._deal import checked_options


class Entry:
    """One deal of a file. It is read on demand, so that a bad one does not hide the rest."""

    def __init__(self, name: str, piece: Piece) -> None:
        self._name = name
        self._piece = piece

    @property
    def place(self) -> str:
        """The file and the line on which the deal starts, as in `deals.jsonl:14`."""
        return f"{self._name}:{self._piece.line}"

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should be told, such as that a bridge auction was left out."""
        return self._piece.notes

    def record(
        self, rules: Rules | str = "hearts", *, options: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """The deal, as `parse_deal` reads it. An error's message starts with `place`."""
        try:
            return with_every_hand(self._piece.read(), rules, checked_options(options))
        except HeartlessError as error:
            raise type(error)(f"{self.place}: {error}") from None

    def __repr__(self) -> str:
        return f"<Entry {self.place}>"


def read_deals(source: str | os.PathLike[str] | BinaryIO) -> Iterator[Entry]:
    """The deals of a file, given by its path or opened in binary mode, one at a time.

    The format is told from the content: typed deals, JSON, JSON Lines, CSV or PBN.
    """
    is_path = isinstance(source, str | os.PathLike)
    if isinstance(source, io.TextIOBase) or not (is_path or hasattr(source, "read")):
        raise TypeError("deals are read from a path, or from a file opened in binary mode")
    name = str(source if is_path else getattr(source, "name", "<stream>"))
    try:
        with ExitStack() as stack:
            if isinstance(source, str | os.PathLike):
                source = stack.enter_context(Path(source).open("rb"))
            for piece in split(stack.enter_context(as_text(source))):
                yield Entry(name, piece)
    except OSError as error:
        raise HeartlessError(f"{name}: {error.strerror or error}") from error
