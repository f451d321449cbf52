"""A game and its options."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from types import MappingProxyType
from typing import Any, NoReturn

from heartless import _core
from heartless._game.cards import CARDS, JOKER, Card, Cards, from_bits
from heartless._game.checks import hint, name_key, shown
from heartless._game.options import OPTIONS, choice_name, make_core, pass_name, read_options
from heartless._game.seats import seats_in
from heartless.errors import InvalidRules

GAMES: tuple[str, ...] = tuple(_core.game_names())

_SPELLINGS = {name_key(game) + end: game for game in GAMES for end in ("", "hearts")}
_SPELLINGS["americanhearts"] = "hearts"


def game_named(name: object) -> str | None:
    """The game that `name` spells, as in `Black Maria` or `Spot Hearts`."""
    return _SPELLINGS.get(name_key(name)) if isinstance(name, str) else None


class Rules:
    """A game and its options: `Rules("omnibus", bonus_card="TD")`. Frozen and hashable.

    Every option can be read back as an attribute, with the value that it has in play.
    """

    _game: str
    _core: _core.Rules
    _given: Mapping[str, Any]

    def __init__(self, game: str = "hearts", **options: Any) -> None:
        if "_core" in vars(self):
            raise TypeError("Rules cannot be changed: make new ones")
        name = game_named(game)
        if name is None:
            raise InvalidRules(
                f"there is no game {shown(game)}: {hint(game, GAMES)}", code="unknown-game"
            )
        given = read_options(options)
        vars(self).update(_game=name, _core=make_core(name, given), _given=given)

    @property
    def game(self) -> str:
        """The game's name, one of `GAMES`."""
        return self._game

    @property
    def options(self) -> dict[str, Any]:
        """The options that make a difference, so that `Rules(game, **options)` is equal."""
        return copy.deepcopy(self._telling_options)

    @cached_property
    def _telling_options(self) -> dict[str, Any]:
        kept = dict(self._given)
        for name in reversed(list(kept)):
            without = {other: option for other, option in kept.items() if other != name}
            with suppress(InvalidRules):
                if make_core(self._game, without).same_as(self._core):
                    kept = without
        return {name: option.written for name, option in kept.items()}

    @property
    def players(self) -> int:
        return self._core.players

    @property
    def pack(self) -> Cards:
        return from_bits(self._core.pack)

    @property
    def hand_size(self) -> int:
        return self._core.hand_size

    @cached_property
    def values(self) -> Mapping[Card, int]:
        """The value of every card that has one."""
        return MappingProxyType({CARDS[card]: value for card, value in self._core.values.items()})

    @property
    def queen(self) -> int:
        return self.values.get(Card("QS"), 0)

    @property
    def opening(self) -> str:
        return choice_name(self._core.opening)

    @property
    def first_trick_penalties(self) -> bool:
        return self._core.first_trick_penalties

    @property
    def breaking(self) -> str:
        return choice_name(self._core.breaking)

    @property
    def queen_forced(self) -> bool:
        return self._core.queen_forced

    @property
    def slam(self) -> str:
        return choice_name(self._core.slam)

    @property
    def bonus_card(self) -> Card | None:
        return next(iter(from_bits(self._core.bonus_card)), None)

    @property
    def grand_slam(self) -> bool:
        return self._core.grand_slam

    @property
    def no_trick_bonus(self) -> int:
        return self._core.no_trick_bonus

    @property
    def joker(self) -> bool:
        return JOKER in self.pack

    @property
    def widow(self) -> str | None:
        """The trick that takes the widow; None if there is no widow."""
        return choice_name(self._core.widow) if self.widow_size else None

    @property
    def widow_size(self) -> int:
        return self._core.widow_size

    @property
    def ace_high(self) -> bool:
        return self._core.ace_high

    @property
    def capot_bids(self) -> bool:
        return self._core.capot_bids

    @property
    def count_after_capot(self) -> bool:
        return self._core.count_after_capot

    @property
    def all_three(self) -> str:
        return choice_name(self._core.all_three)

    @property
    def sun(self) -> bool:
        return self._core.sun

    @property
    def partners(self) -> str:
        return choice_name(self._core.partners)

    @property
    def passing(self) -> tuple[str, ...]:
        """A match's cycle of passes, such as `("3 left", "3 right", "none")`."""
        return tuple(map(pass_name, self._core.passing))

    @property
    def target(self) -> int:
        return self._core.target

    @property
    def length(self) -> int | None:
        """The number of deals in a match; None if it is played to the target."""
        return self._core.length or None

    @property
    def reset_to(self) -> int | None:
        return None if self._core.reset_to == self.target else self._core.reset_to

    @property
    def slam_choice(self) -> str:
        return choice_name(self._core.slam_choice)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self._game == other._game and self._core.same_as(other._core)

    def __hash__(self) -> int:
        return hash((self._game, self.players, self._core.pack, *self.values.values()))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Rules cannot be changed: make new ones")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("Rules cannot be changed: make new ones")

    def __getstate__(self) -> dict[str, Any]:
        return {"game": self._game, **self.options}

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Rules.__init__(self, **arguments)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"Rules({self._game!r}{options})"


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)


def settings_of(rules: Rules) -> dict[str, Any]:
    """Every option, with the value that it has in play, ready for JSON."""
    return {key: getattr(rules, key) for key in OPTIONS} | {
        "values": {str(card): value for card, value in rules.values.items()},
        "bonus_card": None if rules.bonus_card is None else str(rules.bonus_card),
    }


def table_sizes(game: str) -> list[int]:
    """The numbers of players that a game allows."""
    allowed = []
    for players in range(2, 10):
        with suppress(InvalidRules):
            allowed.append(Rules(game, players=players).players)
    return allowed


def usual_seat(rules: Rules) -> int:
    """Where a person sits unless told otherwise: South, as in a diagram, or else seat 0."""
    return 2 if rules.players == 4 else 0


def side_of(rules: Rules, seat: int) -> tuple[int, ...]:
    """The seats that play together with `seat`: itself, and its partner if it has one."""
    return tuple(seats_in(rules._core.side_of(seat)))


def whole_side(rules: Rules, seats: Iterable[int]) -> tuple[int, ...]:
    """The side that `seats` name. With pooled partners, either seat names its pair."""
    return tuple(seats_in(_core.checked_side(rules._core, sum(1 << seat for seat in seats))))


def side_score(rules: Rules, scores: Sequence[int], side: Sequence[int]) -> int:
    """The sum of a whole side's scores, in which that of a pooled pair counts once."""
    return scores[side[0]] if rules.partners == "pooled" else sum(scores[seat] for seat in side)
