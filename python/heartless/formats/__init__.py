"""Reading deals from text and from files, and writing them."""

import io
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from heartless._compat import publish
from heartless._game import (
    Card,
    Rules,
    State,
    at,
    card_list,
    hand_cards,
    hint,
    known_name,
    shown,
    tidy,
)
from heartless._io.csv import header_line, row_line
from heartless._io.fields import encode_json
from heartless._io.pbn import HEADER, game_text
from heartless._io.seating import DEAL_TAG, with_every_hand
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG, Piece, as_text
from heartless._io.split import split
from heartless._render.svg import picture
from heartless.errors import HeartlessError, InvalidDeal

__all__ = ["Entry", "parse_cards", "parse_deal", "read_deals", "write_deals"]


def parse_deal(
    text: str, rules: Rules | str = "hearts", *, options: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """The record of the one deal that `text` holds, in any form that a file may have.

    `rules`, or a game's name with its `options`, gives the pack that fills a hand left out.
    Only the form is checked here; `State.from_record` checks that the deal is possible.
    """
    if not isinstance(text, str):
        raise TypeError(f"a deal is read from a str, not from {type(text).__name__}")
    if len(text) > MAX_RECORD_LENGTH:
        raise InvalidDeal(TOO_LONG)
    if DEAL_TAG.fullmatch(tidy(text).strip()):
        text = " ".join(text.split())  # A tag is one deal, however it was wrapped.
    pieces = list(islice(split(io.StringIO(text, newline=None), is_one_deal=True), 2))
    if not pieces:
        raise InvalidDeal("there is no deal: the text is empty")
    fields = [piece.read() for piece in pieces]
    if len(fields) > 1:
        raise InvalidDeal("the text holds more than one deal: read it as a file")
    return with_every_hand(fields[0], rules, checked_options(options))


def parse_cards(text: str) -> list[Card]:
    """In the order typed, the cards of a list, or of one hand in any form."""
    if not isinstance(text, str):
        raise TypeError(f"cards are read from a str, not from {type(text).__name__}")
    return card_list(hand_cards(text))


def checked_options(options: object) -> Mapping[str, Any]:
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a mapping, not {type(options).__name__}")
    return options or {}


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


_MOST_PICTURES = 100

DealLike = State | Mapping[str, Any]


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
    name = known_name(format, _FORMATS)
    if name is None:
        raise HeartlessError(f"there is no format {shown(format)}: {hint(format, _FORMATS)}")
    texts = _FORMATS[name](_states([deals] if isinstance(deals, State | Mapping) else deals))
    with _opened(target) as file:
        for text in texts:
            file.write(text.encode("ascii"))


def _states(deals: Iterable[DealLike]) -> Iterator[State]:
    for number, deal in enumerate(deals, 1):
        with at(f"deal {number}", InvalidDeal):
            state = deal if isinstance(deal, State) else State.from_record(deal)
        yield state


def _each(states: Iterable[State], write: Callable[[dict[str, Any], int], str]) -> Iterator[str]:
    for number, state in enumerate(states, 1):
        with at(f"deal {number}", InvalidDeal):
            text = write(state.to_record(), number)
            if len(text) > MAX_RECORD_LENGTH:
                raise InvalidDeal(TOO_LONG)
        yield text


def _json_lines(states: Iterable[State]) -> Iterator[str]:
    return _each(states, lambda record, _: f"{encode_json(record)}\n")


def _json_array(states: Iterable[State]) -> Iterator[str]:
    yield "["
    yield from _each(states, lambda record, n: f"{',' * (n > 1)}\n{encode_json(record)}")
    yield "\n]\n"


def _csv(states: Iterable[State]) -> Iterator[str]:
    yield header_line()
    yield from _each(states, lambda record, _: row_line(record))


def _pbn(states: Iterable[State]) -> Iterator[str]:
    yield HEADER
    yield from _each(states, game_text)


def _svg(states: Iterable[State]) -> Iterator[str]:
    drawn = list(islice(states, _MOST_PICTURES + 1))
    if len(drawn) > _MOST_PICTURES:
        raise HeartlessError(f"a picture may hold at most {_MOST_PICTURES} deals")
    if drawn:
        yield picture(drawn)


_FORMATS = {"jsonl": _json_lines, "json": _json_array, "csv": _csv, "pbn": _pbn, "svg": _svg}


@contextmanager
def _opened(target: str | os.PathLike[str] | BinaryIO) -> Iterator[BinaryIO]:
    if not isinstance(target, str | os.PathLike):
        yield target
        return
    path = Path(os.path.realpath(target))
    # A device or a pipe cannot be replaced.
    is_special = path.exists() and not path.is_file()
    draft = path if is_special else path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("wb") as file:
            yield file
        if not is_special:
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise HeartlessError(f"{target}: {error.strerror or error}") from error
    finally:
        if not is_special:
            draft.unlink(missing_ok=True)


publish(__name__, Entry, parse_cards, parse_deal, read_deals, write_deals)
