"""What a review says of each decision. The core fills in these classes' fields by their order."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from heartless import _core
from heartless._advice import Reason
from heartless._game.cards import Card
from heartless._game.state import State
from heartless._game.view import View
from heartless.analysis._summary import Bounds

# A card, a bid, or a whole pass: each receiver's cards in turn, and those in order of index.
Moves = tuple[Card, ...]


@dataclass(frozen=True)
class Choice:
    """One thing that the seat could have done. What was not worked out is None."""

    cards: Moves
    expected: float | None  # The seat's score, as the bot estimates it from the seat's view.
    error: float | None  # The standard error of that.
    value: Bounds | None  # The score that the seat could be sure of, with all hands open.
    chances: Mapping[str, float] | None = field(default=None, compare=False)  # As in an Advice.
    takes: Mapping[Card, float] | None = field(default=None, compare=False, repr=False)  # Likewise.
    cost: float | None = field(default=None, compare=False)  # Likewise.
    cost_error: float | None = field(default=None, compare=False, repr=False)
    reasons: tuple[Reason, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Decision:
    """A card, a bid or a whole pass, judged on what the seat knew and then with all hands open."""

    state: State | View  # As it was before: a View if no more than that is known.
    seat: int
    played: Moves
    parcels: tuple[tuple[int, int], ...]  # Of a pass: each receiver, and how many cards it gets.
    known_cost: float  # How far behind `best` it is.
    known_error: float  # The standard error of that.
    best: Moves  # The bot's choice.
    open_cost: Bounds  # The rise in the score that the seat can be sure of.
    better: Moves | None  # The best of the choices that are proven better with open hands.
    choices: tuple[Choice, ...]  # Best first: every card or bid, or a few passes.

    @property
    def trick(self) -> int | None:
        """The trick's number, from 1; None before the play."""
        return _core.trick_number(self._position)

    @property
    def is_forced(self) -> bool:
        return _core.is_forced(self._position)

    @property
    def is_mistake(self) -> bool:
        """Whether `known_cost` stands out from the noise of the sampling."""
        return _core.is_mistake(self.known_cost, self.known_error)

    @property
    def is_close(self) -> bool:
        """Whether `best` looks better, but is too close to call."""
        return _core.is_too_close(self.known_cost, self.known_error)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Why the choice made is behind, largest first. Their points add up to `known_cost`."""
        return next((each.reasons for each in self.choices if each.cards == self.played), ())

    @property
    def grade(self) -> str:
        """One of "forced", "best" and "good"; or for a mistake "slip", "mistake" or "blunder"."""
        return _core.grade(self._position, self.known_cost, self.known_error)

    @property
    def _position(self) -> State:
        return self.state._example() if isinstance(self.state, View) else self.state


@dataclass(frozen=True)
class Breakdown:
    """A seat's score less the table's mean, in three parts that add up to it."""

    seat: int
    dealt: float  # What good players would expect of these hands.
    skill: float  # What its mistakes cost.
    luck: float  # The rest: how its guesses turned out, and how the others played.
