"""Reading the deals of a file, one at a time."""

import copy
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from heartless._game.checks import at, file_faults
from heartless._game.options import checked_options
from heartless._game.rules import Rules
from heartless._io.parsing import FORMATS, format_named, pieces_of, read_one_deal
from heartless._io.play import as_record
from heartless._io.source import Piece, Source, decoded
from heartless._migrations import entry_state
from heartless.errors import HeartlessError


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
        return tuple(self._piece.warnings.values())

    def record(
        self, rules: Rules | str = "hearts", *, options: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """The deal, as `parse_deal` reads it. An error's message starts with `place`."""
        with at(self.place):
            return as_record(self._piece.read(), rules, checked_options(options))

    def __getstate__(self) -> dict[str, Any]:
        """The deal is read now, so that the pickle names none of the private readers."""
        line, read, warnings = self._piece
        try:
            deal: object = read()
        except HeartlessError as error:
            deal = error
        return {"name": self._name, "line": line, "deal": deal, "warnings": dict(warnings)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        saved = entry_state(saved)
        read = partial(_saved_fields, saved["deal"])
        self._name, self._piece = saved["name"], Piece(saved["line"], read, saved["warnings"])

    def __repr__(self) -> str:
        return f"<Entry {self.place}>"


def _saved_fields(deal: dict[str, Any] | str | HeartlessError) -> dict[str, Any]:
    if isinstance(deal, HeartlessError):
        raise deal
    return read_one_deal(deal)[0] if isinstance(deal, str) else copy.deepcopy(deal)


def read_deals(
    source: str | os.PathLike[str] | BinaryIO, format: str | None = None
) -> Iterator[Entry]:
    """The deals of a file, given by its path or opened in binary mode, one at a time.

    `format` is `text`, `json`, `jsonl`, `csv` or `pbn`; by default it is told from the content.
    """
    is_path = isinstance(source, str | os.PathLike)
    if isinstance(source, io.TextIOBase) or not (is_path or hasattr(source, "read")):
        raise TypeError("deals are read from a path, or from a file opened in binary mode")
    name = str(source if is_path else getattr(source, "name", "<stream>"))
    format = "" if format is None else format_named(format, FORMATS)
    with file_faults(name), ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            source = stack.enter_context(Path(source).open("rb"))
        for piece in pieces_of(Source(decoded(source), can_wait=source.seekable()), format):
            yield Entry(name, piece)


def records_of_match(source: str | os.PathLike[str] | BinaryIO) -> list[dict[str, Any]]:
    """They end with the first that is of no match, which is refused however long the file is."""
    records = []
    for entry in read_deals(source):
        records.append(entry.record())
        if "match" not in records[-1]:
            break
    return records
