"""Many deals at once, from numpy: batches that step together, and random playouts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from operator import length_hint
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, cast, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from heartless import _core
from heartless._batch.arrays import read_actions, read_hands, read_mask, read_row, read_rows
from heartless._batch.memory import room_for
from heartless._compat import publish
from heartless._game.checks import MOST_SEED, as_int, is_collection, read_seed, shown, whole_number
from heartless._game.conditions import Given, conditions_of, strict_given
from heartless._game.rules import Rules, as_rules
from heartless._game.seats import SeatLike
from heartless._game.wrapping import wrap
from heartless._migrations import batch_state
from heartless.errors import HeartlessError, InvalidDeal

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from heartless._game.state import State
    from heartless._game.view import View

PassingLike = str | bool | Sequence[str] | None
Rows = slice | Sequence[int] | NDArray[Any]
Outcome = tuple[NDArray[np.float32], NDArray[np.bool_]]
_CoreBatch = _core.Batch  # Within Batch, `_core` names a property.
_CoreDealing = _core.Dealing

# With the actions, mask and rewards that one step needs.
_BYTES_PER_ROW = _core.BYTES_PER_ROW + 100

# Format 1 has no number, and holds a State for each row. Format 3 is 2 with conditions.
_PICKLE_FORMAT = 3


class Batch:
    """`size` deals, or with `match` whole matches, one a row, that move together at each `step`.

    Row i begins as `State.random(rules, seed, i)`, and later deals carry on the numbering. An
    action is a card's index. Every method with `out` writes into that array, and returns it.
    """

    # A batch that is handed to a player has samples in place of the real deals. They are slow to
    # draw and seldom wanted, so `_core` draws them on first use, and `_sample_seed` is then None.
    # Only a call that tells no more than each row's seat to move knows may go to `_unsampled`.
    __slots__ = ("_dealing", "_rules", "_sample_seed", "_size", "_unsampled")

    def __init__(
        self,
        rules: Rules | str,
        size: int,
        seed: int | None = None,
        *,
        dealer: SeatLike | None = None,
        passing: PassingLike = None,
        bidding: bool = False,
        auto_reset: bool = False,
        rotate_dealer: bool = False,
        match: bool = False,
        given: Given | None = None,
    ) -> None:
        rules = as_rules(rules)
        size = whole_number(size, "size", 0, MOST_SEED, HeartlessError)
        dealing = _core.Dealing(
            rules._core,
            dealer,
            passing,
            bidding,
            auto_reset,
            rotate_dealer,
            match,
            strict_given(given),
        )
        with room_for(size, "rows", _BYTES_PER_ROW):
            core = _core.Batch(rules._core, dealing, read_seed(seed), size)
        self._adopt(core, rules, dealing)

    def _adopt(self, core: _CoreBatch, rules: Rules, dealing: _CoreDealing) -> Self:
        self._unsampled, self._rules, self._dealing = core, rules, dealing
        self._size = core.size()
        self._sample_seed: int | None = None
        return self

    @property
    def _core(self) -> _CoreBatch:
        if (seed := self._sample_seed) is not None:
            self._unsampled, self._sample_seed = self._unsampled.sampled(seed), None
        return self._unsampled

    def _for_player(self, rows: Rows) -> Self:
        """These rows, with nothing in each that its seat to move cannot know."""
        own = self[rows]
        own._sample_seed = own.seed  # This batch's seed, and so its deals, cannot be had from it.
        return own

    @classmethod
    def from_states(
        cls,
        states: Iterable[State],
        seed: int | None = None,
        *,
        dealer: SeatLike | None = None,
        passing: PassingLike = None,
        bidding: bool = False,
        auto_reset: bool = False,
        rotate_dealer: bool = False,
    ) -> Self:
        """A row for each state, at any point of its deal. The options are for later deals."""
        if not is_collection(states):
            raise InvalidDeal(f"states must be an iterable of States, not {shown(states)}")
        expected, checked = length_hint(states), _under_one_set_of_rules(states)
        if (first := next(checked, None)) is None:
            raise InvalidDeal("states must hold at least one State, to give the batch its rules")
        rules = first.rules
        dealing = _core.Dealing(rules._core, dealer, passing, bidding, auto_reset, rotate_dealer)
        core = _core.Batch(rules._core, dealing, read_seed(seed))
        _fill(core, chain([first], checked), expected)
        return cls.__new__(cls)._adopt(core, rules, dealing)

    @classmethod
    def from_hands(
        cls,
        rules: Rules | str,
        hands: ArrayLike,
        seed: int | None = None,
        *,
        dealer: SeatLike | None = None,
        passing: PassingLike = None,
        bidding: bool = False,
        auto_reset: bool = False,
        rotate_dealer: bool = False,
    ) -> Self:
        """A row for each full deal of an array, with the rest of the pack as its widow.

        `hands` has bitboards, in the shape (size, players); or else card indexes, in the shape
        (size, players, cards in a hand).
        """
        rules = as_rules(rules)
        bits = read_hands(hands, rules.players)
        dealing = _core.Dealing(rules._core, dealer, passing, bidding, auto_reset, rotate_dealer)
        core = _core.Batch(rules._core, dealing, read_seed(seed))
        with room_for(len(bits), "rows", _BYTES_PER_ROW):
            core.begin_with(bits.reshape(-1))
        return cls.__new__(cls)._adopt(core, rules, dealing)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seed(self) -> int:
        return self._unsampled.seed()

    @property
    def turn(self) -> NDArray[np.int64]:
        """The seat to move in each row; -1 where the deal is over."""
        return self._unsampled.turns()

    @property
    def phase(self) -> NDArray[np.int8]:
        """For each row: 0 passing, 1 bidding, 2 play, 3 over."""
        return self._unsampled.phases()

    @property
    def is_over(self) -> NDArray[np.bool_]:
        return self._unsampled.finished()

    @property
    def hands(self) -> NDArray[np.uint64]:
        """Every seat's cards as a bitboard, hidden or not: shape (size, players)."""
        return self._core.hands()

    @property
    def scores(self) -> NDArray[np.int32]:
        """Each row's `State.scores`: shape (size, players)."""
        core = self._core if self._rules.widow_size else self._unsampled  # A widow is face down.
        return core.scores()

    @property
    def totals(self) -> NDArray[np.int32]:
        """Each row's `Match.totals`, or zeros if rows are not matches: shape (size, players)."""
        return self._unsampled.totals()

    @property
    def observation_layout(self) -> dict[str, slice]:
        """The columns of each part of an observation."""
        return self._unsampled.observation_layout()

    def legal_mask(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """Whether each action is legal in each row: shape (size, 55)."""
        return self._unsampled.legal_mask(out)

    def legal_bits(self, *, out: NDArray[np.uint64] | None = None) -> NDArray[np.uint64]:
        """The legal actions of each row as a bitboard."""
        return self._unsampled.legal_bits(out)

    def random_actions(self, *, out: NDArray[np.int64] | None = None) -> NDArray[np.int64]:
        """A uniformly random legal action for each row; -1 where the deal is over."""
        return self._unsampled.random_actions(out)

    def observe(
        self, seat: SeatLike | None = None, *, out: NDArray[np.uint8] | None = None
    ) -> NDArray[np.uint8]:
        """What `seat`, or else the seat to move, can know of each row, as zeros and ones."""
        core = self._unsampled if seat is None else self._core
        with room_for(self._size, "observations", core.observation_width() if out is None else 0):
            return core.observe(seat, out)

    def step(
        self, actions: ArrayLike, *, where: ArrayLike | None = None, out: Outcome | None = None
    ) -> Outcome:
        """Make a move in each row that is not over, and return `(rewards, done)`.

        A seat's reward is minus its score on the step that ends the deal, and 0 on any other; in a
        match, it is 1 for winning that. Rows outside the mask `where` wait. An illegal action
        raises IllegalMove, and no row moves.
        """
        if out is not None and not (isinstance(out, tuple | list) and len(out) == 2):
            raise HeartlessError(f"out must be the pair (rewards, done), not {shown(out)}")
        moves = read_actions(actions, self._size)
        moving = None if where is None else read_mask(where, self._size)
        return self._core.step(moves, moving, *out or (None, None))

    def reset(self, rows: SupportsIndex | Rows | None = None) -> None:
        """Give these rows, or all, the seed's next deals. Each match starts afresh."""
        self._core.reset(read_rows(slice(None) if rows is None else rows, self._size))

    def copy(self) -> Self:
        """An independent batch that will deal and draw just as this one will."""
        return self._copied(self._size, _CoreBatch.copy)

    def _copied(self, size: int, copy_rows: Callable[[_CoreBatch], _CoreBatch]) -> Self:
        sample_seed = self._sample_seed  # First, since another thread may draw the samples.
        with room_for(size, "rows", _BYTES_PER_ROW):
            copy = self._like(copy_rows(self._unsampled))
        copy._sample_seed = sample_seed
        return copy

    def _like(self, core: _CoreBatch) -> Self:
        return type(self).__new__(type(self))._adopt(core, self._rules, self._dealing)

    def _afresh(self, seed: int) -> Self:
        """A new batch of this size and with these options."""
        return self._like(_core.Batch(self._rules._core, self._dealing, seed, self._size))

    def _views(self) -> Iterator[View]:
        """Those of the seats to move."""
        for row in range(self._size):
            yield wrap(self._unsampled.view(row, self._rules._core), self._rules)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[State]:
        return (self[row] for row in range(self._size))

    @overload
    def __getitem__(self, rows: Rows) -> Self: ...  # type: ignore[overload-overlap]
    @overload
    def __getitem__(self, rows: SupportsIndex) -> State: ...
    def __getitem__(self, rows: SupportsIndex | Rows) -> State | Self:
        """One row as a State, or several as a new Batch. Either is a copy."""
        if (row := as_int(rows)) is not None:
            state = self._core.state(read_row(row, self._size), self._rules._core)
            return cast("State", wrap(state, self._rules))
        numbers = read_rows(rows, self._size)
        return self._copied(len(numbers), lambda core: core.gather(numbers))

    def __setitem__(self, rows: SupportsIndex | Rows, source: State | Iterable[State]) -> None:
        """Copy a State into these rows, or one row of a Batch, or one State, into each."""
        numbers = read_rows(rows, self._size)
        if not isinstance(source, Batch):
            source = Batch.from_states([source] if _is_state(source) else source, 0)
        if source.rules != self._rules:
            raise InvalidDeal(f"this batch is under {self._rules!r}, not {source.rules!r}")
        self._core.assign(numbers, source._core)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        dealing = self._dealing.options()
        return {
            "format": _PICKLE_FORMAT if "given" in dealing else 2,
            "rules": self._rules,
            "size": self._size,
            "rows": self._core.saved_rows(),
            "seed": self.seed,
            "counters": tuple(self._core.counters()),
            "dealing": dealing,
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        match batch_state(saved):
            case {"format": int(number)} if number > _PICKLE_FORMAT:
                raise InvalidDeal(
                    f"this Batch is in format {number}: upgrade heartless to open it",
                    code="newer-format",
                )
            case {
                "rules": Rules() as rules,
                "size": int(size),
                "rows": bytes(rows),
                "seed": int(seed),
                "counters": tuple(counters),
                "dealing": dict(options),
            }:
                dealing = _core.Dealing(rules._core, **options)
                core = _core.Batch(rules._core, dealing, seed, 0, counters)
                with room_for(size, "rows", _BYTES_PER_ROW):
                    core.load_rows(rows, size)
                self._adopt(core, rules, dealing)
            case _:
                raise InvalidDeal(f"{shown(saved)} is not a pickled Batch")

    def __repr__(self) -> str:
        rows = "matches" if self._dealing.match else "rows"
        return f"<Batch of {self._size:,} {rows} of {self._rules.game}, seed {self.seed}>"


def _is_state(thing: object) -> TypeIs[State]:
    return isinstance(thing, _core.State)


def _under_one_set_of_rules(states: Iterable[object]) -> Iterator[State]:
    rules = None
    for number, state in enumerate(states):
        if not _is_state(state):
            raise InvalidDeal(f"states[{number}] must be a State, not {shown(state)}")
        rules = rules or state.rules
        if state.rules is not rules and state.rules != rules:
            raise InvalidDeal(
                f"states[{number}] is under {state.rules!r}, and states[0] under {rules!r}: "
                "a batch has one set of rules"
            )
        yield state


def _fill(core: _core.Batch, states: Iterable[_core.State], expected: int) -> None:
    """Room is found before it is used: for all that are expected, and then for twice as many."""
    room = 0
    for size, state in enumerate(states):
        if size == room:
            room = max(expected, 2 * size, 1)
            with room_for(room, "rows", _BYTES_PER_ROW):
                core.reserve(room)
        core.append(state)


def batch_of_samples(rules: Rules, sampler: _core.Sampler, size: int, seed: int) -> Batch:
    batch = Batch(rules, 0, seed)
    _fill(batch._core, (sampler.sample(seed, index) for index in range(size)), size)
    return batch._like(batch._core)


def deals_of_match(rules: Rules, seed: int, numbers: range) -> Batch:
    """A row for each of these deals of `Match(rules, seed)`."""
    dealing = _core.Dealing(rules._core, None, rules.passing, rules.capot_bids, rotate_dealer=True)
    core = _core.Batch(rules._core, dealing, seed, len(numbers), (numbers.start, 0, 0, 0))
    return Batch.__new__(Batch)._adopt(core, rules, dealing)


def playouts(
    rules: Rules | str | State,
    count: int,
    seed: int | None = None,
    *,
    given: Given | None = None,
    threads: int = 1,
    out: NDArray[np.int32] | None = None,
) -> NDArray[np.int32]:
    """The final scores of `count` deals under uniformly random legal play: (count, players).

    Playout i is of `State.random(rules, seed, i, given=given)`. With a State in place of the
    rules, every playout goes on from that state.
    """
    game = rules.rules if _is_state(rules) else as_rules(rules)
    count = whole_number(count, "count", 0, MOST_SEED, HeartlessError)
    if out is None:
        with room_for(count, "playouts", game.players * 4):
            out = np.empty((count, game.players), np.int32)
    work = (read_seed(seed), count, threads, out)
    if given is None:
        return _core.playouts(rules if _is_state(rules) else game._core, *work)
    if _is_state(rules):
        raise InvalidDeal("given is for new deals: a State has its cards already")
    return _core.playouts(conditions_of(game, given), *work)


publish("heartless", Batch, playouts)
