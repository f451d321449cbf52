"""The core's table of options, and the names by which callers give them."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from heartless import _core
from heartless._game.cards import Card, strict_cards
from heartless._game.checks import at
from heartless.errors import InvalidRules


class Option(NamedTuple):
    kind: str
    choices: list[str]  # Its values as text, where there are only a few.
    is_of_match: bool  # It changes no single deal.


OPTIONS = {name: Option(*about) for name, *about in _core.option_help()}  # type: ignore[arg-type]
OPTIONS_OF_CARDS = [name for name, option in OPTIONS.items() if option.kind in ("card", "cards")]


def named_options(given: Mapping[Any, Any]) -> dict[str, Any]:
    """`given` under the options' own names, however they were spelt."""
    return dict(zip(_core.option_names(list(given)), given.values(), strict=True))


def strict_options(given: Mapping[Any, Any]) -> dict[str, Any]:
    """As the core reads them: only their cards need respelling."""
    options = named_options(given)
    for name, value in options.items():
        kind = OPTIONS[name].kind
        if value is None or (isinstance(value, str) and value.strip().lower() == "none"):
            continue
        if kind == "values" and isinstance(value, Mapping):
            options[name] = _strict_values(value, name)
        elif kind == "passes" and isinstance(value, Sequence) and not isinstance(value, str):
            options[name] = list(islice(value, _core.MOST_PASSES + 1))  # Enough to be refused.
        elif name in OPTIONS_OF_CARDS:
            with at(name, InvalidRules):
                options[name] = str(Card(value)) if kind == "card" else strict_cards(value)
    return options


def _strict_values(given: Mapping[Any, Any], name: str) -> dict[str, Any]:
    values = {}
    for spelling, points in given.items():
        with at(name, InvalidRules):
            card = str(Card(spelling))
        if card in values:
            raise InvalidRules(f"{name} names {card} twice")
        values[card] = points
    return values


def checked_options(options: object) -> Mapping[str, Any]:
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a mapping, not {type(options).__name__}")
    return options or {}
