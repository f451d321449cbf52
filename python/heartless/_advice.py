"""What a bot says of a choice, and the choices that a caller asks it about."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, card_list
from heartless._game.checks import is_collection, shown
from heartless.errors import InvalidQuestion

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


def advice_of(core: _core.Advice) -> Advice:
    moves, takes = core.moves, {CARDS[card]: chance for card, chance in core.takes}
    return Advice(Cards(moves), core.expected, core.error, core.cost, core.chances, moves, takes)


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
