"""A player that sees only its own hand: determinized Monte Carlo search, in `cpp/bot`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, CardsLike, card_list, card_names, from_indexes
from heartless._game.checks import (
    LARGE,
    hint,
    is_collection,
    read_seconds,
    read_seed,
    read_threads,
    shown,
    whole_number,
)
from heartless._game.match import Match
from heartless._game.rules import Rules
from heartless._game.view import Totals, View, pass_of
from heartless.errors import InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from heartless._batch import Batch

_Player = TypeVar("_Player")

_TAKE_NO_BUDGET = ("random", "simple", "beginner")
_QUICK_LEVELS = dict(_core.QuickLevel.__members__)
_SEARCH_LEVELS = _core.search_levels()  # For each, its samples and whom it takes the others for.

# With fewer, the choice that comes first is often just the luckiest, and its forecast too rosy.
_LEAST_FOR_ADVICE = 500

_CHANCES = ("queen", "slam", "slam_against", "match")

BID_WORDS = {
    **dict.fromkeys(("yes", "y", "capot"), "capot"),
    **dict.fromkeys(("no", "n", "none", "no-bid", "no bid", "pass"), "no-bid"),
}


@dataclass(frozen=True)
class Advice:
    """One choice: a card, a bid, or the cards still to pass.

    `expected` is the seat's score for the deal, and `error` its standard error. `cost` is how much
    worse the choice is than the best, in points against the table, so that it also counts what a
    slam does to the others and, in a match, the chance of winning it. `chances` are those of taking
    the "queen" of spades, of a "slam" and a "slam_against" the seat (in Polignac, a capot that is
    bid and made), and of winning the "match". `takes` has that of taking each weighty card.
    `moves` are the `cards` in the order to be made, which matters in a pass to several seats.
    """

    cards: Cards
    expected: float
    error: float
    cost: float
    chances: Mapping[str, float] = field(default_factory=dict, compare=False)
    moves: tuple[Card, ...] = field(default=(), compare=False, repr=False)
    takes: Mapping[Card, float] = field(default_factory=dict, compare=False, repr=False)

    # Earlier releases pickled fewer fields, so a new one goes last and has a default.
    def __getstate__(self) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, values: list[Any]) -> None:
        Advice.__init__(self, *values)


class Weighed(NamedTuple):
    """An Advice, with what only a review needs."""

    advice: Advice
    cost_error: float


class Bot:
    """Passes, bids and plays in every game, from a `View`.

    The levels "normal" and "strong" search, and "strong" expects good opponents. `samples`,
    `time_limit` (seconds a move) or both replace the level with a search on that budget. Without a
    time limit, a choice depends on the seed and the view alone.
    """

    LEVELS = (*_TAKE_NO_BUDGET, "easy", *_SEARCH_LEVELS)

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
        if name in _TAKE_NO_BUDGET and (time_limit is not None or samples is not None):
            raise InvalidQuestion(f"the level {name!r} does not search, so it takes no budget")
        own_seed, seconds = read_seed(seed), read_seconds(time_limit)
        if samples is not None:
            samples = whole_number(samples, "samples", 1, LARGE, InvalidQuestion)
        elif time_limit is not None and seconds is None:
            raise InvalidQuestion("a bot needs an end to its search: give samples, or less time")
        self._level, self._seed, self._time_limit, self._samples = name, own_seed, seconds, samples
        self._drew_its_seed = seed is None

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def level(self) -> str:
        return self._level

    def choose(self, view: View) -> Card:
        """The card to play, the bid to make, or the next card to pass."""
        core = _checked(view)
        if search := self._search():
            return CARDS[_core.searched_move(core, self._seed, *search)]
        return CARDS[_core.quick_move(core, _QUICK_LEVELS[self._level], self._seed)]

    def choose_batch(
        self, batch: Batch, *, where: ArrayLike | None = None, threads: int = 1
    ) -> NDArray[np.int64]:
        """What `choose` gives for each row's seat to move; -1 outside `where`, or if it is over."""
        import numpy as np

        rows = _rows_of(batch, where, threads)
        actions = np.full(len(batch), -1, np.int64)
        _core.bots_moves(*rows, self._for_core(), actions)
        return actions

    def policy(
        self, batch: Batch, *, where: ArrayLike | None = None, threads: int = 1
    ) -> NDArray[np.float32]:
        """How likely the rollout policy is to make each move in each row: shape (size, 55).

        It is the same for every bot. A row outside `where`, or one that is over, is all zeros.
        """
        import numpy as np

        rows = _rows_of(batch, where, threads)
        chances = np.zeros((len(batch), len(CARDS)), np.float32)
        _core.policy_chances(*rows, chances)
        return chances

    def advise(self, view: View, *, choices: Iterable[CardsLike] | None = None) -> list[Advice]:
        """Every legal card or bid, or the most promising passes, best first.

        With `choices`, just those moves or passes; their costs are still against the best of all.
        With no budget of its own, a bot samples at least 500 deals for advice.
        """
        asked = None if choices is None else read_choices(view, choices)
        found = weigh(self, view, asked or ())
        return [advice for advice, _ in found if asked is None or advice.moves in asked]

    def beliefs(self, view: View) -> NDArray[np.float64]:
        """The chance that each seat holds each card, by its index. The last row is the widow."""
        import numpy as np

        return np.array(_core.beliefs(_checked(view), self._seed))

    def choose_slam(self, match: Match) -> str:
        """How the match's `slam_chooser` should score its slam: "self" or "others"."""
        if not isinstance(match, Match):
            raise InvalidQuestion(f"a slam is chosen in a Match, not in {shown(match)}")
        if (chooser := match.slam_chooser) is None:
            raise InvalidQuestion("no seat has a slam to choose for", code="no-slam-to-choose")
        # Charging the others brings the end nearer, which suits only a seat that then leads.
        return "others" if _core.leads_if_others_pay(match._core, chooser) else "self"

    def _search(self) -> tuple[int | None, float | None, _core.Others] | None:
        """The samples and seconds for a move, and whom the others are taken for; or no search."""
        if self._has_own_budget():
            return self._samples, self._time_limit, _core.Others.strangers
        if self._level not in _SEARCH_LEVELS:
            return None
        samples, others = _SEARCH_LEVELS[self._level]
        return samples, None, others

    def _for_core(self) -> tuple[int, Any]:
        return self._seed, self._search() or _QUICK_LEVELS[self._level]

    def _has_own_budget(self) -> bool:
        return self._samples is not None or self._time_limit is not None

    def __getstate__(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"seed": self._seed, "level": self._level}
        if self._time_limit is not None:
            arguments["time_limit"] = self._time_limit
        if self._samples is not None:
            arguments["samples"] = self._samples
        return arguments

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Bot.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Bot({', '.join(f'{k}={v!r}' for k, v in self.__getstate__().items())})"


def scores_of_bots(
    bots: Sequence[Bot], batch: Batch, seated: NDArray[np.int8], threads: int
) -> NDArray[np.int32]:
    """How the deals would end. `seated[row, play, seat]` is the number of the bot there."""
    import numpy as np

    scores, cores = np.zeros(seated.shape, np.int32), [bot._for_core() for bot in bots]
    _core.bots_scores(batch._core, seated.shape[1], threads, cores, seated.tobytes(), scores)
    return scores


def repeatable(player: _Player) -> _Player | Bot:
    """The same player, but a Bot that was given no seed gets one that is the same in every run.

    One seed will do for all, since a bot's luck changes with its view.
    """
    if isinstance(player, Bot) and type(player) is Bot and player._drew_its_seed:
        arguments: dict[str, Any] = player.__getstate__() | {"seed": 0}
        return Bot(**arguments)
    return player


def weigh(bot: Bot, view: View, asked: Sequence[tuple[Card, ...]] = ()) -> list[Weighed]:
    """The bot's own choices together with those `asked`, which are legal. The best comes first."""
    samples = bot._samples
    if not bot._has_own_budget():
        samples = max(_SEARCH_LEVELS.get(bot._level, (0,))[0], _LEAST_FOR_ADVICE)
    passes = [moves for moves in asked if len(moves) > 1]
    found = []
    for moves, figures, chances, cards in _core.advise(
        _checked(view), bot._seed, samples, bot._time_limit, passes
    ):
        expected, error, cost, cost_error = figures
        named = dict(zip(_CHANCES, chances, strict=True))
        takes = {CARDS[card]: chance for card, chance in cards}
        advice = Advice(Cards(moves), expected, error, cost, named, from_indexes(moves), takes)
        found.append(Weighed(advice, cost_error))
    return found


def advice_dict(advice: Advice) -> dict[str, Any]:
    """Ready for JSON, which cannot say that the error after one sample is infinite."""
    figures = {"expected": advice.expected, "error": advice.error, "cost": advice.cost}
    return {
        "cards": card_names(advice.moves),
        **{key: round(each, 3) if math.isfinite(each) else None for key, each in figures.items()},
        "chances": {name: round(chance, 3) for name, chance in advice.chances.items()},
        "takes": {str(card): round(chance, 3) for card, chance in advice.takes.items()},
    }


def question_dict(view: View) -> dict[str, Any]:
    """What advice is on, ready for JSON."""
    planned = pass_of(view)
    return {
        "seat": view.seat,
        "phase": view.phase,
        "passing": planned and planned.direction,
        "pass_to": planned and [seat for seat, size in planned.shares for _ in range(size)],
    }


def plays_for_match(rules: Rules, totals: Totals) -> bool:
    """Whether a cost counts the chance of the match. One of fixed length is played for points."""
    return totals is not None and not rules.length


def read_choices(view: View, choices: object) -> list[tuple[Card, ...]]:
    """Each as `weigh` lists it. One that the rules forbid raises IllegalMove."""
    _checked(view)
    if not is_collection(choices):
        raise InvalidQuestion(f"choices must be a list of moves or passes, not {shown(choices)}")
    if view.turn != view.seat:
        return []  # The search says why there is nothing to choose.
    deal, read = view._example(), list[tuple[Card, ...]]()
    if view.phase == "bidding":
        choices = map(_spelled_bid, choices)
    for cards in map(card_list, choices):
        tried = deal.copy()
        if view.phase == "passing":
            tried.pass_cards(view.seat, cards)
            parcels = (each.cards for each in tried.passes if each.giver == view.seat)
            read.append(tuple(card for parcel in parcels for card in parcel if card in cards))
        elif len(cards) == 1:
            tried.push(cards[0])
            read.append((cards[0],))
        else:
            raise InvalidQuestion(f"a choice here is one card or bid, and this has {len(cards)}")
    return read


def _spelled_bid(choice: object) -> object:
    if not isinstance(choice, str):
        return choice
    if (bid := BID_WORDS.get(choice.strip().lower())) is None:
        raise InvalidQuestion(f"a choice here is capot or no-bid, not {shown(choice)}")
    return bid


def likely_holders(bot: Bot, view: View) -> dict[Card, list[float]]:
    """The bot's beliefs about the dangerous cards. Before the play there is nothing to go by."""
    if view.phase != "play":
        return {}
    beliefs, cards = bot.beliefs(view), _core.cards_to_locate(view)
    return {CARDS[card]: beliefs[:, card].tolist() for card in cards}


def _rows_of(
    batch: object, where: object, threads: object
) -> tuple[_core.Batch, NDArray[np.bool_] | None, int]:
    from heartless._batch import Batch
    from heartless._batch.arrays import read_mask

    if not isinstance(batch, Batch):
        raise InvalidQuestion(f"this needs a Batch, not {shown(batch)}")
    mask = None if where is None else read_mask(where, len(batch))
    return batch._unsampled, mask, read_threads(threads)


def _checked(view: object) -> _core.View:
    if not isinstance(view, View):
        raise InvalidQuestion(f"a bot takes a View, such as state.view(), not {shown(view)}")
    return view
