"""From text in any format to records."""

import io
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from heartless._game.cards import Card, card_list, hand_cards
from heartless._game.checks import hint, known_name, shown
from heartless._game.options import checked_options
from heartless._game.rules import Rules
from heartless._game.spelling import tidy
from heartless._io.play import as_record
from heartless._io.seating import DEAL_TAG
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG, Fields, Piece, Source
from heartless.errors import HeartlessError, InvalidDeal

FORMATS = ("text", "json", "jsonl", "csv", "pbn")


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
    return as_record(read_one_deal(text)[0], rules, checked_options(options))


def read_one_deal(text: str) -> tuple[Fields, Iterable[str]]:
    """Its fields, and what the user should be told of it."""
    if len(text) > MAX_RECORD_LENGTH:
        raise InvalidDeal(TOO_LONG)
    if DEAL_TAG.fullmatch(tidy(text).strip()):
        text = " ".join(text.split())  # A tag is one deal, however it was wrapped.
    source = Source([io.StringIO(text, newline=None).read()])
    pieces = islice(pieces_of(source, is_one_deal=True), 2)
    deals = [(piece.read(), piece.warnings.values()) for piece in pieces]
    if not deals:
        raise InvalidDeal("there is no deal: the text is empty")
    if len(deals) > 1:
        raise InvalidDeal("the text holds more than one deal: read it as a file")
    return deals[0]


def parse_cards(text: str) -> list[Card]:
    """In the order typed, the cards of a list, or of one hand in any form."""
    if not isinstance(text, str):
        raise TypeError(f"cards are read from a str, not from {type(text).__name__}")
    return card_list(hand_cards(text))


def pieces_of(source: Source, format: str = "", is_one_deal: bool = False) -> Iterator[Piece]:
    from heartless._io.split import split  # Here, since the grammar of typed text is slow to load.

    return split(source, format, is_one_deal)


def format_named(format: str, known: Collection[str]) -> str:
    if (name := known_name(format, known)) is None:
        raise HeartlessError(f"there is no format {shown(format)}: {hint(format, known)}")
    return name
