"""A game and its options."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, NoReturn, Self, TypeVar

from heartless import _core
from heartless._game.cards import Card, Cards
from heartless._game.options import strict_options

_Value = TypeVar("_Value")

GAMES: tuple[str, ...] = tuple(_core.game_names())

_CoreRules = _core.Rules  # Within Rules, `_core` names an attribute.

game_named = _core.game_named


class _Setting(Generic[_Value]):
    """The attribute of Rules that gives an option's value in play."""

    def __init__(self, doc: str | None = None, read: Callable[[Any], _Value] | None = None) -> None:
        self.__doc__, self._read = doc, read

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, rules: Rules | None, owner: type | None = None) -> _Value:
        if rules is None:
            return self  # type: ignore[return-value]
        value: Any = rules._settings[self._name]
        if self._read and value is not None:
            value = self._read(value)
        vars(rules)[self._name] = value  # From now on Python finds it there first.
        return value  # type: ignore[no-any-return]


def _cards(names: str) -> Cards:
    return Cards() if names == "none" else Cards(names)


def _card_values(values: Mapping[str, int]) -> Mapping[Card, int]:
    return MappingProxyType({Card(card): points for card, points in values.items()})


class Rules:
    """A game and its options: `Rules("omnibus", bonus_card="TD")`. Frozen and hashable.

    Every option can be read back as an attribute, with the value that it has in play.
    """

    _core: _core.Rules

    opening = _Setting[str]()
    first_trick_penalties = _Setting[bool]()
    breaking = _Setting[str]()
    queen_forced = _Setting[bool]()
    slam = _Setting[str]()
    queen = _Setting[int]()
    values = _Setting("The value of every card that has one.", _card_values)
    bonus_card = _Setting[Card | None](read=Card)
    grand_slam = _Setting[bool]()
    no_trick_bonus = _Setting[int]()
    joker = _Setting[bool]()
    widow = _Setting[str | None]("The trick that takes the widow; None if there is no widow.")
    widow_size = _Setting[int]()
    ace_high = _Setting[bool]()
    capot_bids = _Setting[bool]()
    count_after_capot = _Setting[bool]()
    all_three = _Setting[str]()
    sun = _Setting[bool]()
    slam_value = _Setting[int | None]("What a slam is worth; None without slams.")
    sun_value = _Setting[int | None]("What the sun is worth; None without the option `sun`.")
    left_out = _Setting("The cards out of the pack, besides a 2♥ that the Joker replaces.", _cards)
    unpassable = _Setting(read=_cards)
    partners = _Setting[str]()
    passing = _Setting[tuple[str, ...]]('A match\'s cycle, such as `("3 left", "none")`.', tuple)
    target = _Setting[int]()
    length = _Setting[int | None]("The deals in a match; None if it is played to the target.")
    reset_to = _Setting[int | None]()
    slam_choice = _Setting[str]()

    def __init__(self, game: str = "hearts", **options: Any) -> None:
        if "_core" in vars(self):
            raise TypeError("Rules cannot be changed: make new ones")
        vars(self)["_core"] = _core.Rules(game, strict_options(options) if options else None)

    @classmethod
    def _of(cls, core: _CoreRules) -> Self:
        rules = cls.__new__(cls)
        vars(rules)["_core"] = core
        return rules

    @cached_property
    def game(self) -> str:
        """The game's name, one of `GAMES`."""
        return self._core.game

    @property
    def options(self) -> dict[str, Any]:
        """The options that make a difference, so that `Rules(game, **options)` is equal."""
        return dict(self._core.options())

    @cached_property
    def players(self) -> int:
        return self._core.players

    @cached_property
    def pack(self) -> Cards:
        return self._core.pack

    @cached_property
    def hand_size(self) -> int:
        return self._core.hand_size

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return settings_of(self)

    def __eq__(self, other: object) -> bool:
        return self._core.same_as(other._core) if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.game, self.players, int(self.pack), *self.values.values()))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Rules cannot be changed: make new ones")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Rules cannot be changed: make new ones")

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self.game, **self.options}

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Rules.__init__(self, **arguments)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"Rules({self.game!r}{options})"


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)


def settings_of(rules: Rules) -> dict[str, Any]:
    """Every option, with the value that it has in play, ready for JSON."""
    return dict(rules._core.settings())


def usual_seat(rules: Rules) -> int:
    """Where a person sits unless told otherwise: South, as in a diagram, or else seat 0."""
    return _core.usual_seat(rules._core)
