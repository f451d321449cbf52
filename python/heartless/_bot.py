"""A player that sees only its own hand: determinized Monte Carlo search, in `cpp/bot`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from heartless import _core
from heartless._game import (
    CARDS,
    LARGE,
    Card,
    Cards,
    Match,
    View,
    from_bits,
    hint,
    read_seconds,
    read_seed,
    seats_in,
    shown,
    whole_number,
)
from heartless.errors import InvalidQuestion

_YARDSTICKS = ("random", "simple")
_SAMPLES = {"easy": 1, "normal": 30, "strong": 1000}


@dataclass(frozen=True, slots=True)
class Advice:
    """One choice: a card, a bid, or the cards still to pass.

    `expected` is the seat's score for the deal, and `error` its standard error. `cost` is how much
    worse the choice is than the best, in points against the table, so that it also counts what a
    slam does to the others and, near the end of a match, the chance of winning it.
    """

    cards: Cards
    expected: float
    error: float
    cost: float


class Bot:
    """Passes, bids and plays in every game, from a `View`.

    A level is a budget of sampled deals a move, or one of the yardsticks "random" and "simple".
    `samples`, `time_limit` (seconds a move) or both replace the level's budget. Without a time
    limit, a choice depends on the seed and the view alone.
    """

    LEVELS = (*_YARDSTICKS, *_SAMPLES)

    def __init__(
        self,
        *,
        seed: int | None = None,
        level: str = "normal",
        time_limit: float | None = None,
        samples: int | None = None,
    ) -> None:
        name = level.strip().lower() if isinstance(level, str) else None
        if name is None or name not in self.LEVELS:
            raise InvalidQuestion(f"there is no level {shown(level)}: {hint(level, self.LEVELS)}")
        if name in _YARDSTICKS and (time_limit is not None or samples is not None):
            raise InvalidQuestion(f"the level {name!r} does not search, so it takes no budget")
        seed, seconds = read_seed(seed), read_seconds(time_limit)
        if samples is not None:
            samples = whole_number(samples, "samples", 1, LARGE, InvalidQuestion)
        elif time_limit is None:
            samples = _SAMPLES.get(name, _SAMPLES["normal"])
        elif seconds is None:
            raise InvalidQuestion("a bot needs an end to its search: give samples, or less time")
        self._level, self._seed, self._time_limit, self._samples = name, seed, seconds, samples

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def level(self) -> str:
        return self._level

    def choose(self, view: View) -> Card:
        """The card to play, the bid to make, or the next card to pass."""
        core = _checked(view)
        if self._level == "random":
            return CARDS[_core.random_move(core, self._seed)]
        if self._level == "simple":
            return CARDS[_core.simple_move(core)]
        return CARDS[_core.searched_move(core, self._seed, self._samples, self._time_limit)]

    def advise(self, view: View) -> list[Advice]:
        """Every legal card or bid, or the most promising passes, best first.

        The two yardsticks have no opinions, and advise as the level "normal" does.
        """
        rows = _core.advise(_checked(view), self._seed, self._samples, self._time_limit)
        return [Advice(from_bits(cards), *figures) for cards, *figures in rows]

    def choose_slam(self, match: Match) -> str:
        """How the match's `slam_chooser` should score its slam: "self" or "others"."""
        if not isinstance(match, Match):
            raise InvalidQuestion(f"a slam is chosen in a Match, not in {shown(match)}")
        if (chooser := match.slam_chooser) is None:
            raise InvalidQuestion("no seat has a slam to choose for", code="no-slam-to-choose")
        # Charging the others brings the end nearer, which suits only a seat that then leads.
        ahead = _core.seats_ahead(match.rules._core, match._totals_after("others"))
        return "others" if chooser in seats_in(ahead) else "self"

    def __getstate__(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"seed": self._seed, "level": self._level}
        if self._time_limit is not None:
            arguments["time_limit"] = self._time_limit
        usual = _SAMPLES.get(self._level, self._samples) if self._time_limit is None else None
        if self._samples != usual:
            arguments["samples"] = self._samples
        return arguments

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Bot.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Bot({', '.join(f'{k}={v!r}' for k, v in self.__getstate__().items())})"


def _checked(view: object) -> _core.View:
    if not isinstance(view, View):
        raise InvalidQuestion(f"a bot takes a View, such as state.view(), not {shown(view)}")
    return view._core
