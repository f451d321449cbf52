"""What a bot says of a choice, and the choices that a caller asks it about."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, card_list
from heartless._game.checks import is_collection, shown
from heartless._game.view import Trick
from heartless.errors import InvalidQuestion

BID_WORDS = {
    **dict.fromkeys(("yes", "y", "capot"), "capot"),
    **dict.fromkeys(("no", "n", "none", "no-bid", "no bid", "pass"), "no-bid"),
}


@dataclass(frozen=True)
class Example:
    """One of the sampled deals, and how it is played out after a choice."""

    hands: tuple[tuple[Card, ...], ...]  # At the start of the first trick here, so after any pass.
    widow: tuple[Card, ...]
    tricks: tuple[Trick, ...]  # From the one on the table, until the scores are settled.
    scores: tuple[int, ...]
    best_scores: tuple[int, ...]  # On the same deal, after the best choice.


@dataclass(frozen=True)
class Reason:
    """A part of a choice's cost. Its `points` are below zero where the choice does better."""

    code: str
    points: float
    text: str
    card: Card | None = None  # For the code "takes".
    example: Example | None = field(default=None, repr=False)  # A typical deal with this harm.


@dataclass(frozen=True)
class Advice:
    """One choice: a card, a bid, or the cards still to pass.

    `expected` is the seat's score for the deal, and `error` its standard error. `cost` is how much
    worse the choice is than the best, in points against the table, so that it also counts what a
    slam does to the others and, in a match, the chance of winning it. `chances` are those of taking
    the "queen" of spades, of a "slam" and a "slam_against" the seat (in Polignac, a capot that is
    bid and made), and of winning the "match". `takes` has that of taking each weighty card.
    `moves` are the `cards` in the order to be made, which matters in a pass to several seats. The
    points of the `reasons`, largest first, add up to the cost.
    """

    cards: Cards
    expected: float
    error: float
    cost: float
    chances: Mapping[str, float] = field(default_factory=dict, compare=False)
    moves: tuple[Card, ...] = field(default=(), compare=False, repr=False)
    takes: Mapping[Card, float] = field(default_factory=dict, compare=False, repr=False)
    reasons: tuple[Reason, ...] = field(default=(), compare=False, repr=False)

    # Earlier releases pickled fewer fields, so a new one goes last and has a default.
    def __getstate__(self) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, values: list[Any]) -> None:
        Advice.__init__(self, *values)


def advice_of(core: _core.Advice) -> Advice:
    moves, takes = core.moves, {CARDS[card]: chance for card, chance in core.takes}
    figures = (core.expected, core.error, core.cost, core.chances)
    return Advice(Cards(moves), *figures, moves, takes, core.reasons)


def read_choices(choices: object, phase: str) -> list[list[Card]]:
    if not is_collection(choices):
        raise InvalidQuestion(f"choices must be a list of moves or passes, not {shown(choices)}")
    return [card_list(_spelled_bid(each) if phase == "bidding" else each) for each in choices]


def _spelled_bid(choice: object) -> object:
    if not isinstance(choice, str):
        return choice
    if (bid := BID_WORDS.get(choice.strip().lower())) is None:
        raise InvalidQuestion(f"a choice here is capot or no-bid, not {shown(choice)}")
    return bid
