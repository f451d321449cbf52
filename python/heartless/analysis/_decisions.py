"""A played deal, cut into the decisions that were made in it, and what a review says of each."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice

from heartless import _core
from heartless._game.cards import Card, Cards
from heartless._game.state import Pass, State, rewound
from heartless._stats import margin_of
from heartless.analysis._agenda import Bounds

# A card, a bid, or a whole pass: each receiver's cards in turn, and those in order of index.
Moves = tuple[Card, ...]

# A mistake exceeds its margin by enough to be seen in the figures that are shown.
_LEAST_EXCESS = 0.1

_MOST_COSTLIEST = 3

# The most that a mistake of each grade costs, as a share of a deal's points: 1 and 4 in Hearts.
_MOST_COSTS = {"slip": 1 / 26, "mistake": 4 / 26, "blunder": math.inf}
GRADES = ("best", "good", *_MOST_COSTS)


@dataclass(frozen=True)
class Turn:
    """A decision, before it is judged."""

    state: State  # As it was before.
    seat: int
    played: Moves
    parcels: tuple[tuple[int, int], ...]  # Of a pass: each receiver, and how many cards it gets.

    @property
    def trick(self) -> int | None:
        """The trick's number, from 1; None before the play."""
        return len(self.state.tricks) + 1 if self.state.phase == "play" else None

    @property
    def is_forced(self) -> bool:
        return len(self.state.legal_moves()) == 1


@dataclass(frozen=True)
class Choice:
    """One thing that the seat could have done. What was not worked out is None."""

    cards: Moves
    expected: float | None  # The seat's score, as the bot estimates it from the seat's view.
    error: float | None  # The standard error of that.
    value: Bounds | None  # The score that the seat could be sure of, with all hands open.
    chances: Mapping[str, float] | None = field(default=None, compare=False)  # As in an Advice.
    takes: Mapping[Card, float] | None = field(default=None, compare=False, repr=False)  # Likewise.


@dataclass(frozen=True)
class Decision(Turn):
    """A card, a bid or a whole pass, judged on what the seat knew and then with all hands open."""

    known_cost: float  # How far behind `best` it is.
    known_error: float  # The standard error of that.
    best: Moves  # The bot's choice.
    open_cost: Bounds  # The rise in the score that the seat can be sure of.
    better: Moves | None  # The best of the choices that are proven better with open hands.
    choices: tuple[Choice, ...]  # Best first: every card or bid, or a few passes.

    @property
    def is_mistake(self) -> bool:
        """Whether `known_cost` stands out from the noise of the sampling."""
        return self.known_cost - margin_of(self.known_error) >= _LEAST_EXCESS

    @property
    def grade(self) -> str:
        """One of "forced", "best" and "good"; or for a mistake "slip", "mistake" or "blunder"."""
        if self.is_forced:
            return "forced"
        if self.is_mistake:
            share = self.known_cost / _core.points_at_stake(self.state.rules._core)
            return next(grade for grade, most in _MOST_COSTS.items() if share < most)
        return "good" if self.known_cost > 0 else "best"


def costliest(deals: Iterable[Iterable[Decision]], seat: int) -> list[tuple[int, Decision]]:
    """A seat's few worst mistakes, the worst first, each with the number of its deal from 1."""
    mistakes = [
        (number, each)
        for number, decisions in enumerate(deals, 1)
        for each in decisions
        if each.seat == seat and each.is_mistake
    ]
    return sorted(mistakes, key=lambda pair: -pair[1].known_cost)[:_MOST_COSTLIEST]


def stage(turn: Turn) -> str:
    return f"trick {turn.trick}" if turn.trick else f"the {turn.state.phase}"


def shared_out(turn: Turn, cards: Iterable[Card]) -> list[tuple[int, Moves]]:
    """Each receiver of a pass, and its cards."""
    left = iter(cards)
    return [(receiver, tuple(islice(left, size))) for receiver, size in turn.parcels]


def as_moves(turn: Turn, cards: Iterable[Card]) -> Moves:
    """The same cards for one receiver are the same pass, in whatever order they are named."""
    if not turn.parcels:
        return tuple(cards)
    return tuple(card for _, parcel in shared_out(turn, cards) for card in sorted(parcel))


def every_choice(turn: Turn) -> Iterator[Moves]:
    return _selections(turn.state.legal_moves(), [size for _, size in turn.parcels] or [1])


def _selections(cards: Cards, sizes: Sequence[int]) -> Iterator[Moves]:
    if not sizes:
        yield ()
        return
    for first in combinations(cards, sizes[0]):
        for rest in _selections(cards - first, sizes[1:]):
            yield first + rest


def with_passes(deal: State, passes: Iterable[Pass], plays: Moves = ()) -> State:
    """The same hands and bids, with other passes and plays."""
    listed = [{"from": giver, "to": receiver, "cards": cards} for giver, receiver, cards in passes]
    return State.from_record(deal.to_record() | {"passes": listed, "plays": plays})


def turns_of(deal: State) -> list[Turn]:
    """In the order made. There are none until the passing and the bidding are done."""
    if deal.phase in ("passing", "bidding"):
        return []
    # A record may list one seat's parcels apart, but they are one decision.
    givers = [each.giver for each in deal.passes]
    passes = sorted(deal.passes, key=lambda each: givers.index(each.giver))
    turns: list[Turn] = []
    for state, move in reversed(list(rewound(with_passes(deal, passes, deal.plays)))):
        seat = state.turn or 0
        if state.phase != "passing":
            turns.append(Turn(state, seat, (move,), ()))
        elif not turns or turns[-1].seat != seat:
            own = [each for each in passes if each.giver == seat]
            played = tuple(card for each in own for card in each.cards)
            turns.append(Turn(state, seat, played, tuple((e.receiver, len(e.cards)) for e in own)))
    return turns
