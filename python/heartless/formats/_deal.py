"""One deal, from text to a record."""

import io
from collections.abc import Mapping
from itertools import islice
from typing import Any

from heartless._game.cards import Card, card_list
from heartless._game.hands import hand_cards
from heartless._game.rules import Rules
from heartless._game.spelling import tidy
from heartless._io.deal_string import DEAL_TAG
from heartless._io.seating import with_every_hand
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless._io.split import split
from heartless.errors import InvalidDeal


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
