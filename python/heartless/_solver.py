"""Exact answers, with all hands visible (double dummy).

The functions at the end are a Solver's methods on a fresh Solver, so they share nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from heartless import _core
from heartless._game.cards import CARDS, Card, Cards, CardsLike, card_names, from_indexes
from heartless._game.checks import (
    LARGE,
    at,
    is_collection,
    read_progress,
    read_seconds,
    read_threads,
    shown,
    whole_number,
)
from heartless._game.seats import SeatLike, SideLike, read_seat, read_side, seat_names
from heartless._game.state import State
from heartless._game.view import View
from heartless.errors import IllegalMove, InvalidQuestion

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """A side's value, or proven bounds on it if a time limit cut in."""

    low: int
    high: int
    line: tuple[Card, ...]  # Play that reaches the value; if time ran out, as little as `best`.
    nodes: int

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
        return f"<Solution: value {value}{line}, {self.nodes:,} nodes>"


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


def to_arrays(low: list[int], high: list[int], best: list[int], nodes: list[int]) -> Solutions:
    import numpy as np  # Here, because it takes longer to import than all of heartless.

    lows, highs = np.array(low, np.int32), np.array(high, np.int32)
    values = np.where(lows == highs, lows, np.nan)
    return Solutions(values, lows, highs, np.array(best, np.int8), np.array(nodes, np.int64))


_MEMORY_MB = 256
_MOST_MEMORY_MB = 1 << 20


class Solver:
    """Owns a transposition table of at most `memory_mb` megabytes, and keeps it between calls.

    Python threads may share one; they take turns. `side` and `seat` default to the seat to play,
    `side` with its partner if it has one. `time_limit` is in seconds.
    """

    def __init__(self, *, memory_mb: int = _MEMORY_MB, threads: int = 1) -> None:
        self._memory_mb = read_memory_mb(memory_mb)
        self._threads = read_threads(threads)
        self._core = _core.Solver(self._memory_mb, self._threads)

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
        tell = None if progress is None else read_progress(progress)
        return _solution(
            *self._core.solve(state, _side(state, side), read_seconds(time_limit), tell)
        )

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
        tell = read_progress(progress)
        moves = self._core.solve_moves(
            state,
            _side(state, side),
            read_seconds(time_limit),
            None if progress is None else lambda move, low, high: tell(CARDS[move], low, high),
        )
        return {CARDS[move]: _solution(*found) for move, found in moves.items()}

    def can_slam(
        self, state: State, seat: SeatLike | None = None, *, time_limit: float | None = None
    ) -> bool | None:
        """Whether `seat` can force a slam (in Polignac, every trick); None if time ran out."""
        return self._core.can_slam(state, _seat(state, seat), read_seconds(time_limit))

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
        return self._core.can_avoid(state, _seat(state, seat), bits, read_seconds(time_limit))

    def solve_selfish(self, state: State, *, time_limit: float | None = None) -> list[int] | None:
        """Every seat's score if each minimises its own; None if time ran out. For endings."""
        return _core.solve_selfish(checked_state(state), self._memory_mb, read_seconds(time_limit))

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

        seconds = read_seconds(time_limit)
        if isinstance(states, Batch):
            row_sides = _row_sides(states.rules.players, len(states), side, sides)
            return to_arrays(*self._core.solve_batch(states._core, row_sides, seconds))
        return to_arrays(*self._core.solve_many(_questions(states, side, sides), seconds))

    def __reduce__(self) -> tuple[partial[Solver], tuple[()]]:
        return partial(Solver, memory_mb=self._memory_mb, threads=self._threads), ()

    def __repr__(self) -> str:
        return f"Solver(memory_mb={self._memory_mb}, threads={self._threads})"


def read_memory_mb(memory_mb: object) -> int:
    return whole_number(memory_mb, "memory_mb", 1, _MOST_MEMORY_MB, InvalidQuestion)


def checked_state(state: object) -> State:
    if not isinstance(state, State):
        raise InvalidQuestion(f"this needs a State, not {shown(state)}")
    return state


def _seat(state: State, seat: object) -> int:
    players = checked_state(state).rules.players
    if seat is not None:
        return read_seat(seat, players, "seat", InvalidQuestion)
    if state.turn is None:
        raise InvalidQuestion("the deal is over, so no seat is to play: name one", code="deal-over")
    return state.turn


def _side(state: State, side: object) -> int:
    if side is None:
        return sum(
            1 << seat for seat in checked_state(state).rules._core.side_of(_seat(state, None))
        )
    return _seat_bits(side, checked_state(state).rules.players)


def _seat_bits(side: object, players: int) -> int:
    return sum(1 << seat for seat in read_side(side, players, InvalidQuestion))


def _solution(low: int, high: int, line: list[int], nodes: int) -> Solution:
    return Solution(low, high, from_indexes(line), nodes)


def best_of(moves: Mapping[Card, Solution], is_sides_turn: bool) -> Solution:
    """A position's solution, from those after each of its legal cards."""
    solutions = moves.values()
    pick = min if is_sides_turn else max
    best = pick(solutions, key=lambda each: each.high if is_sides_turn else each.low)
    return Solution(
        pick(each.low for each in solutions),
        pick(each.high for each in solutions),
        best.line,
        sum(each.nodes for each in solutions),
    )


def _questions(states: object, side: object, sides: object) -> list[tuple[_core.State, int]]:
    if not is_collection(states):
        raise InvalidQuestion(f"states must be an iterable of States, not {shown(states)}")
    # A generator may yield one State again and again, moving it on in between.
    copies = []
    for number, state in enumerate(states):
        with at(f"states[{number}]", InvalidQuestion):
            copies.append(checked_state(state).copy())

    if sides is None:
        each_side = [list(seat_names(side)) if isinstance(side, Iterator) else side] * len(copies)
    else:
        each_side = _listed_sides(side, sides, len(copies))

    questions: list[tuple[_core.State, int]] = []
    for number, (state, its_side) in enumerate(zip(copies, each_side, strict=True)):
        with at(f"states[{number}]", InvalidQuestion):
            questions.append((state, _side(state, its_side)))
    return questions


def _listed_sides(side: object, sides: object, count: int) -> list[object]:
    if side is not None:
        raise InvalidQuestion("give side, for all the states, or sides, but not both")
    if not is_collection(sides) or len(listed := list(islice(sides, count + 1))) != count:
        raise InvalidQuestion(f"sides must hold one side for each of the {count} states")
    return listed


def _row_sides(players: int, rows: int, side: object, sides: object) -> list[int]:
    """One side for all rows, or one for each. 0 stands for the seat to play."""
    if sides is None:
        return [0 if side is None else _seat_bits(side, players)]
    bits = []
    for number, its_side in enumerate(_listed_sides(side, sides, rows)):
        with at(f"states[{number}]", InvalidQuestion):
            bits.append(0 if its_side is None else _seat_bits(its_side, players))
    return bits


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
    """Every seat's score if each minimises its own; None if time ran out. For endings."""
    return Solver(memory_mb=memory_mb).solve_selfish(state, time_limit=time_limit)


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


def claim(state: State, seat: SeatLike) -> State:
    """The deal played out, if `seat` can win every trick left, or no play can change the scores.

    A claim that is not good raises `BadClaim`, an IllegalMove. `state` itself never changes.
    This looks at every hand: where they are hidden, ask `can_claim` first.
    """
    finished = checked_state(state).copy()
    rules = finished.rules
    _core.claim(finished, read_seat(seat, rules.players, "seat", IllegalMove))
    return finished


def can_claim(view: View) -> bool:
    """Whether the seat's claim is good in every deal that fits its view.

    A claim that would cost too much to prove is refused. The answer depends on the view alone.
    """
    if not isinstance(view, View):
        raise InvalidQuestion(f"this needs a View, such as state.view(seat), not {shown(view)}")
    return _core.can_claim(view)


def is_decided(view: View) -> bool:
    """Whether the view proves that no play can change the scores."""
    return _core.is_decided(view)


def perft(state: State, depth: int) -> int:
    """The number of legal sequences of `depth` moves."""
    return _core.perft(
        checked_state(state), whole_number(depth, "depth", 0, LARGE, InvalidQuestion)
    )
