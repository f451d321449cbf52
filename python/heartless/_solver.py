"""Exact answers, with all hands visible (double dummy).

The functions at the end are a Solver's methods on a fresh Solver, so they share nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import partial
from typing import TYPE_CHECKING, Any

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, CardsLike, card_names
from heartless._game.checks import at, is_collection, shown
from heartless._game.seats import SeatLike, SideLike, seat_names
from heartless._game.state import State
from heartless.errors import InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MEMORY_MB = _core.DEFAULT_MEMORY_MB
_NO_CARDS = Cards()


@dataclass(frozen=True, repr=False)
class Solution:
    """A side's value, or proven bounds on it if a time limit cut in."""

    low: int
    high: int
    line: tuple[Card, ...]  # Play that reaches the value; if time ran out, as little as `best`.
    nodes: int
    equals: Cards = _NO_CARDS  # From `solve_moves`: the other cards that are the same play.
    moves: tuple[Card, ...] = ()  # From `solve_pass`: the pass, for each receiver in turn.

    @property
    def cards(self) -> Cards:
        """From `solve_pass`: the best pass or, out of time, that with the lowest proven bound."""
        return Cards(self.moves)

    @property
    def value(self) -> int | None:
        """The lowest total that the side can guarantee; None unless it is proven."""
        return self.low if self.low == self.high else None

    @property
    def best(self) -> Card | None:
        """The best card for the seat to play or, out of time, the one with the best proven bound.

        None if the deal is over, or if there was no time even for that.
        """
        return self.line[0] if self.line else None

    def __repr__(self) -> str:
        value = f"{self.low} to {self.high}" if self.value is None else self.value
        line = f", line {card_names(self.line)}" if self.line else ""
        passed = f", pass {card_names(self.moves)}" if self.moves else ""
        return f"<Solution: value {value}{passed}{line}, {self.nodes:,} nodes>"

    # Earlier releases pickled fewer fields, so a new one goes last and has a default.
    def __getstate__(self) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, values: list[Any]) -> None:
        Solution.__init__(self, *values)


@dataclass(frozen=True, slots=True, eq=False)
class Solutions:
    """Arrays with one entry a state, in the order given."""

    value: NDArray[np.float64]  # NaN where a time limit cut in.
    low: NDArray[np.int32]
    high: NDArray[np.int32]
    best: NDArray[np.int8]  # A card's index, or -1 where `Solution.best` is None.
    nodes: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.value)


class Solver:
    """Owns a transposition table of at most `memory_mb` megabytes, and keeps it between calls.

    Python threads may share one; they take turns. `side` and `seat` default to the seat to play,
    `side` with its partner if it has one. `time_limit` is in seconds.
    """

    def __init__(self, *, memory_mb: int = _MEMORY_MB, threads: int = 1) -> None:
        self._core = _core.Solver(memory_mb, threads)

    def solve(
        self,
        state: State,
        side: SideLike | None = None,
        *,
        time_limit: float | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> Solution:
        """The lowest total of final scores that `side` can guarantee against all the others.

        `progress` is told the proven bounds, low and high, each time that they close in.
        """
        return Solution(*self._core.solve(state, seat_names(side), time_limit, progress))

    def solve_moves(
        self,
        state: State,
        side: SideLike | None = None,
        *,
        time_limit: float | None = None,
        progress: Callable[[Card, int, int], object] | None = None,
    ) -> dict[Card, Solution]:
        """The value for `side` after each legal card. The time limit is for all of them.

        `progress` is told a card and its proven bounds: at once, and each time that they close in.
        """
        _core.check_progress(progress)
        tell = None if progress is None else lambda move, *bounds: progress(CARDS[move], *bounds)
        moves = self._core.solve_moves(state, seat_names(side), time_limit, tell)
        return {CARDS[move]: Solution(*found) for move, found in moves.items()}

    def solve_pass(
        self, state: State, seat: SeatLike | None = None, *, time_limit: float | None = None
    ) -> Solution:
        """The best pass for `seat`, once all the others have passed, and the play after it."""
        return Solution(*self._core.solve_pass(state, seat, time_limit))

    def can_slam(
        self, state: State, seat: SeatLike | None = None, *, time_limit: float | None = None
    ) -> bool | None:
        """Whether `seat` can force a slam (in Polignac, every trick); None if time ran out."""
        return self._core.can_slam(state, seat, time_limit)

    def can_avoid(
        self,
        state: State,
        seat: SeatLike | None = None,
        cards: CardsLike = "QS",
        *,
        time_limit: float | None = None,
    ) -> bool | None:
        """Whether `seat` can be sure to take none of `cards`; None if time ran out."""
        with at("cards", InvalidQuestion):
            bits = int(Cards(cards))
        return self._core.can_avoid(state, seat, bits, time_limit)

    def solve_selfish(self, state: State, *, time_limit: float | None = None) -> list[int] | None:
        """Every seat's score if each minimises its own; None if time ran out."""
        return self._core.solve_selfish(state, time_limit)

    def solve_selfish_moves(
        self, state: State, *, time_limit: float | None = None
    ) -> dict[Card, list[int] | None]:
        """The same after each legal card. The time limit is for all of them."""
        moves = self._core.solve_selfish_moves(state, time_limit)
        return {CARDS[move]: scores for move, scores in moves.items()}

    def solve_many(
        self,
        states: Iterable[State],
        side: SideLike | None = None,
        *,
        sides: Iterable[SideLike | None] | None = None,
        time_limit: float | None = None,
    ) -> Solutions:
        """Solve States or a Batch, for `side` or each for its own of `sides`, with a limit each."""
        from heartless._batch import Batch  # It imports numpy.

        names = seat_names(side)
        each = None if sides is None else map(seat_names, sides if is_collection(sides) else ())
        if isinstance(states, Batch):
            return Solutions(*self._core.solve_batch(states._core, names, each, time_limit))
        if not is_collection(states):
            raise InvalidQuestion(f"states must be an iterable of States, not {shown(states)}")
        return Solutions(*self._core.solve_many(states, names, each, time_limit))

    def __reduce__(self) -> tuple[partial[Solver], tuple[()]]:
        return partial(Solver, memory_mb=self._core.memory_mb, threads=self._core.threads), ()

    def __repr__(self) -> str:
        return f"Solver(memory_mb={self._core.memory_mb}, threads={self._core.threads})"


def solve(
    state: State,
    side: SideLike | None = None,
    *,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
    progress: Callable[[int, int], object] | None = None,
) -> Solution:
    """The lowest total of final scores that `side` can guarantee against all the others.

    `progress` is told the proven bounds, low and high, each time that they close in.
    """
    solver = Solver(memory_mb=memory_mb, threads=threads)
    return solver.solve(state, side, time_limit=time_limit, progress=progress)


def solve_moves(
    state: State,
    side: SideLike | None = None,
    *,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
    progress: Callable[[Card, int, int], object] | None = None,
) -> dict[Card, Solution]:
    """The value for `side` after each legal card. The time limit is for all of them.

    `progress` is told a card and its proven bounds: at once, and each time that they close in.
    """
    solver = Solver(memory_mb=memory_mb, threads=threads)
    return solver.solve_moves(state, side, time_limit=time_limit, progress=progress)


def solve_pass(
    state: State,
    seat: SeatLike | None = None,
    *,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
) -> Solution:
    """The best pass for `seat`, once all the others have passed, and the play after it."""
    solver = Solver(memory_mb=memory_mb, threads=threads)
    return solver.solve_pass(state, seat, time_limit=time_limit)


def can_slam(
    state: State,
    seat: SeatLike | None = None,
    *,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
) -> bool | None:
    """Whether `seat` can force a slam (in Polignac, every trick); None if time ran out."""
    return Solver(memory_mb=memory_mb, threads=threads).can_slam(state, seat, time_limit=time_limit)


def can_avoid(
    state: State,
    seat: SeatLike | None = None,
    cards: CardsLike = "QS",
    *,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
) -> bool | None:
    """Whether `seat` can be sure to take none of `cards`; None if time ran out."""
    solver = Solver(memory_mb=memory_mb, threads=threads)
    return solver.can_avoid(state, seat, cards, time_limit=time_limit)


def solve_selfish(
    state: State, *, time_limit: float | None = None, memory_mb: int = _MEMORY_MB
) -> list[int] | None:
    """Every seat's score if each minimises its own; None if time ran out."""
    return Solver(memory_mb=memory_mb).solve_selfish(state, time_limit=time_limit)


def solve_selfish_moves(
    state: State, *, time_limit: float | None = None, memory_mb: int = _MEMORY_MB
) -> dict[Card, list[int] | None]:
    """Every seat's score after each legal card, if each then minimises its own."""
    return Solver(memory_mb=memory_mb).solve_selfish_moves(state, time_limit=time_limit)


def solve_many(
    states: Iterable[State],
    side: SideLike | None = None,
    *,
    sides: Iterable[SideLike | None] | None = None,
    time_limit: float | None = None,
    threads: int = 1,
    memory_mb: int = _MEMORY_MB,
) -> Solutions:
    """Solve States or a Batch, for `side` or each for its own of `sides`, with a limit each."""
    solver = Solver(memory_mb=memory_mb, threads=threads)
    return solver.solve_many(states, side, sides=sides, time_limit=time_limit)


def perft(state: State, depth: int) -> int:
    """The number of legal sequences of `depth` moves."""
    return _core.perft(state, depth)
