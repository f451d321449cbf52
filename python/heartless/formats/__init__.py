"""Reading deals from text and from files, and writing them."""

import copy
import io
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from heartless._compat import publish
from heartless._game.cards import Card, card_list, hand_cards
from heartless._game.checks import at, file_faults, hint, known_name, shown
from heartless._game.options import checked_options
from heartless._game.rules import Rules
from heartless._game.spelling import tidy
from heartless._game.state import State
from heartless._io.atomic import replacing
from heartless._io.play import as_one_hand, as_record
from heartless._io.seating import DEAL_TAG, Options
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG, Piece, Source, decoded
from heartless._io.split import FORMATS, split
from heartless._io.writers import WRITERS, DealLike
from heartless._migrations import entry_state
from heartless.errors import HeartlessError, InvalidDeal

__all__ = ["Entry", "parse_cards", "parse_deal", "read_deals", "write_deals"]


def parse_deal(
    text: str, rules: Rules | str = "hearts", *, options: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """The record of the one deal that `text` holds, in any form that a file may have.

    `rules`, or a game's name with its `options`, gives the pack that fills a hand left out, and
    who wins each of a list of tricks. A log of a whole deal gives a record without `hands`.
    Only the form is checked here; `State.from_record` checks that the deal is possible.
    """
    if not isinstance(text, str):
        raise TypeError(f"a deal is read from a str, not from {type(text).__name__}")
    if len(text) > MAX_RECORD_LENGTH:
        raise InvalidDeal(TOO_LONG)
    if DEAL_TAG.fullmatch(tidy(text).strip()):
        text = " ".join(text.split())  # A tag is one deal, however it was wrapped.
    return as_record(_one_deal(text), rules, checked_options(options))


def _one_deal(text: str) -> dict[str, Any]:
    source = Source([io.StringIO(text, newline=None).read()])
    pieces = list(islice(split(source, is_one_deal=True), 2))
    if not pieces:
        raise InvalidDeal("there is no deal: the text is empty")
    fields = [piece.read() for piece in pieces]
    if len(fields) > 1:
        raise InvalidDeal("the text holds more than one deal: read it as a file")
    return fields[0]


def parse_cards(text: str) -> list[Card]:
    """In the order typed, the cards of a list, or of one hand in any form."""
    if not isinstance(text, str):
        raise TypeError(f"cards are read from a str, not from {type(text).__name__}")
    return card_list(hand_cards(text))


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
            return self._record(rules, checked_options(options))

    def _record(self, rules: Rules | str, options: Mapping[str, Any]) -> dict[str, Any]:
        return as_record(self._piece.read(), rules, options)

    def _one_hand(self, rules: str, options: Options) -> tuple[dict[str, Any], bool] | None:
        """In place of a deal: the keys of a view's record, and whether they were typed."""
        try:
            fields = self._piece.read()
        except HeartlessError:
            return None
        if "own_hand" in fields and isinstance(fields.get("tricks"), tuple):
            return as_one_hand(fields, rules, options), True
        is_view = isinstance(fields.get("hand"), str | list) and not {"hands", "deal"} & {*fields}
        return (fields, False) if is_view else None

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
    return _one_deal(deal) if isinstance(deal, str) else copy.deepcopy(deal)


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
    format = "" if format is None else _format_named(format, FORMATS)
    with file_faults(name), ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            source = stack.enter_context(Path(source).open("rb"))
        for piece in split(Source(decoded(source), can_wait=source.seekable()), format):
            yield Entry(name, piece)


def write_deals(
    deals: DealLike | Iterable[DealLike],
    target: str | os.PathLike[str] | BinaryIO,
    format: str | None = None,
) -> None:
    """Write states or records, one at a time, to a path or to a file opened in binary mode.

    `format` is `jsonl`, `json`, `csv`, `pbn` or `svg`; by default it is the path's extension. A
    file at the path is replaced only once every deal is written.
    """
    is_path = isinstance(target, str | os.PathLike)
    if isinstance(target, io.TextIOBase) or not (is_path or hasattr(target, "write")):
        raise TypeError("deals are written to a path, or to a file opened in binary mode")
    if format is None:
        format = Path(str(target if is_path else getattr(target, "name", ""))).suffix[1:]
    write = WRITERS[_format_named(format, WRITERS)]
    texts = write([deals] if isinstance(deals, State | Mapping) else deals)
    with ExitStack() as stack:
        if isinstance(target, str | os.PathLike):
            stack.enter_context(file_faults(target))
            target = stack.enter_context(replacing(target))
        for text in texts:
            target.write(text.encode("ascii"))


def _format_named(format: str, known: Collection[str]) -> str:
    if (name := known_name(format, known)) is None:
        raise HeartlessError(f"there is no format {shown(format)}: {hint(format, known)}")
    return name


publish(__name__, Entry, parse_cards, parse_deal, read_deals, write_deals)
