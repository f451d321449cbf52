"""The cards of a position as a player remembers them, with an x for a small one."""

from collections.abc import Mapping

from heartless import _core
from heartless._game.cards import Card, card_list
from heartless._game.checks import at
from heartless._game.rules import Rules
from heartless._game.spelling import read_with_small_cards
from heartless.errors import InvalidDeal


def remembered_cards(
    rules: Rules, typed: Mapping[str, object], passed: object = ()
) -> dict[str, list[Card]]:
    """The cards of each place. An x is the lowest of its suit that is in no place, hand first.

    Nor is it one of those `passed`.
    """
    places = [(place, _names(cards, place)) for place, cards in typed.items()]
    named = {name for _, names in places for name in names}
    places.append(("passed", [name for name in _names(passed, "passed") if name not in named]))
    return dict(zip(typed, map(list, _core.remembered_cards(rules._core, places)), strict=False))


def _names(cards: object, place: str) -> list[str]:
    with at(place, InvalidDeal):
        is_text = isinstance(cards, str)
        return read_with_small_cards(str(cards)) if is_text else list(map(str, card_list(cards)))
