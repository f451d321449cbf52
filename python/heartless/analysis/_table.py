"""A position as the pages draw it, from the core."""

from collections.abc import Iterable

from heartless import _core
from heartless._game.cards import Card
from heartless._game.rules import Rules

table_of = _core.table_of
picture_of = _core.picture_of


def held_names(rules: Rules, cards: Iterable[Card]) -> list[str]:
    return _core.held_names(rules._core, list(cards))
