"""Conditions on a deal, as callers give them. The core reads them, and counts the deals."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from heartless import _core
from heartless._game.cards import Card, Cards, card_names
from heartless._game.rules import Rules, as_rules

Given = Mapping[Any, str | Card | Cards]

_MOST_PLACES = 100  # Far more than any table has; an endless mapping is refused too.


def strict_given(given: object) -> Any:
    """A Card or Cards means that they are held. Whatever else is no text, the core refuses."""
    if not isinstance(given, Mapping):
        return given
    strict: dict[str, Any] = {}
    for place, clauses in islice(given.items(), _MOST_PLACES):
        if isinstance(clauses, Card | Cards):
            clauses = card_names(Cards(clauses))
        key = str(place)
        strict[key] = f"{strict[key]}, {clauses}" if key in strict else clauses
    return strict


def conditions_of(rules: Rules, given: object, cards_each: object = None) -> _core.Conditions:
    """Counting takes longer than dealing, so the last few are kept."""
    strict = strict_given({} if given is None else given)
    is_text = isinstance(strict, dict) and all(type(each) is str for each in strict.values())
    if is_text and (cards_each is None or type(cards_each) is int):
        return _counted(rules, tuple(strict.items()), cards_each)
    return _core.Conditions(rules._core, strict, cards_each)


@lru_cache(maxsize=16)
def _counted(
    rules: Rules, given: tuple[tuple[str, str], ...], cards_each: int | None
) -> _core.Conditions:
    return _core.Conditions(rules._core, dict(given), cards_each)


def probability(rules: Rules | str, given: Given, *, cards_each: int | None = None) -> float:
    """The exact share of all deals that meet the conditions; with `cards_each`, of all endings."""
    return conditions_of(as_rules(rules), given, cards_each).probability()
