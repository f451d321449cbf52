"""One seat at many tables, as a Gymnasium vector environment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from heartless import _core
from heartless._batch import Batch, PassingLike
from heartless._batch.arrays import read_mask
from heartless._bot import Bot
from heartless._game.cards import CARDS
from heartless._game.checks import (
    MOST_SEED,
    as_int,
    hint,
    is_collection,
    known_name,
    read_seed,
    shown,
    whole_number,
)
from heartless._game.conditions import Given
from heartless._game.rules import Rules
from heartless._game.seats import SeatLike, read_seat
from heartless._players import (
    BatchedFunction,
    BatchedPlayer,
    Seated,
    is_player,
    make_moves,
    repeatable,
)
from heartless.errors import HeartlessError
from heartless.rl._turns import Observation, observation_space_of

_Mask = NDArray[np.bool_]
_Info = dict[str, Any]


def vector_env(
    rules: Rules | str = "hearts",
    num_envs: int = 1,
    opponents: Bot | BatchedPlayer | BatchedFunction | None = None,
    *,
    seat: SeatLike = 0,
    dealer: SeatLike | None = None,
    passing: PassingLike = None,
    bidding: bool = False,
    rotate_dealer: bool = False,
    match: bool = False,
    given: Given | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    threads: int = 1,
) -> VectorEnvironment:
    """`num_envs` tables, at each of which the agent has `seat` and `opponents` all the others.

    They are a Bot, by default at the level "easy", or a function from a Batch to its actions. An
    episode is a deal, or with `match` a whole match. The options for the deals are a Batch's.
    """
    size = whole_number(num_envs, "num_envs", 1, MOST_SEED, HeartlessError)
    opponents = Bot(level="easy") if opponents is None else opponents
    if not is_player(opponents):
        raise HeartlessError(
            f"opponents must be a Bot, or a function of a Batch, not {shown(opponents)}"
        )
    others = Seated(repeatable(opponents), "the opponents", _core.read_threads(threads))
    batch = Batch(
        rules,
        size,
        0,
        dealer=dealer,
        passing=passing,
        bidding=bidding,
        rotate_dealer=rotate_dealer,
        match=match,
        given=given,
    )
    own = read_seat(seat, batch.rules.players, "seat", HeartlessError)
    return VectorEnvironment(batch, own, others, _read_mode(autoreset_mode))


class VectorEnvironment(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `vector_env` makes. Between calls, each table waits for the agent or is finished."""

    def __init__(self, batch: Batch, seat: int, opponents: Seated, mode: AutoresetMode) -> None:
        self._batch, self._seat, self._opponents, self._mode = batch, seat, opponents, mode
        self._has_seeds = False  # The first reset is of every table, and gives each one.
        self._is_ready = False
        self.num_envs = len(batch)
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.single_observation_space = observation_space_of(batch)
        self.single_action_space = spaces.Discrete(len(CARDS))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def batch(self) -> Batch:
        """A copy of the tables, with every hand on view."""
        return self._batch.copy()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, _Info]:
        """Begin new episodes: at every table, or at those of `options["reset_mask"]`.

        Table n takes the seed `seed + n`, or entry n of a list. With none, it deals on.
        """
        seeds, rows = self._read_seeds(seed), self._rows_to_reset(options)
        super().reset(seed=as_int(seed))
        if not self._has_seeds:
            seeds, self._has_seeds = list(map(read_seed, seeds)), True
        if rows.all() and None not in seeds:
            # The batches that the opponents are given draw their random actions from its seed.
            self._batch = self._batch._afresh(read_seed(seeds[0]))
        for row in np.flatnonzero(rows).tolist():
            if (own := seeds[row]) is not None:
                self._batch._core.seed_row(row, own)
        self._deal(rows)
        return self._observe(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], _Mask, _Mask, _Info]:
        """Make the agent's move at each table, and the opponents' until it is to move again."""
        if not self._is_ready:
            raise ResetNeeded("call reset before step, and again after the opponents have failed")
        batch, were_over = self._batch, self._batch.is_over
        if self._mode is AutoresetMode.DISABLED and were_over.any():
            raise ResetNeeded(
                f"table {were_over.argmax()} has finished: reset it, with options['reset_mask']"
            )
        rewards = batch.step(actions)[0][:, self._seat].copy()
        batch.reset(were_over)
        rewards += self._play_opponents()
        ended = batch.is_over.copy()
        info = self._results(ended)
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            info = self._as_final(info, ended)
            self._deal(ended)
        return self._observe(), rewards, ended, np.zeros_like(ended), info

    def _deal(self, rows: _Mask) -> None:
        self._batch.reset(rows)
        self._play_opponents()  # The agent moves in every deal, so none ends here.

    def _play_opponents(self) -> NDArray[np.float32]:
        """Returns the agent's rewards."""
        self._is_ready = False
        rewards = np.zeros(self.num_envs, np.float32)
        while (theirs := ((turn := self._batch.turn) >= 0) & (turn != self._seat)).any():
            outcome = make_moves(self._batch, [(self._opponents, theirs)], "table {}".format)
            rewards += outcome[0][:, self._seat]
        self._is_ready = True
        return rewards

    def _observe(self) -> Observation:
        mask = self._batch.legal_mask().view(np.int8)
        return {"action_mask": mask, "observation": self._batch.observe(self._seat)}

    def _results(self, ended: _Mask) -> _Info:
        if not ended.any():
            return {}
        scores = self._batch.totals if self._batch._dealing.match else self._batch.scores
        return {"scores": scores * ended[:, None], "_scores": ended.copy()}

    def _as_final(self, info: _Info, ended: _Mask) -> _Info:
        """Gymnasium's form for what the episodes ended with, where new ones have taken over."""
        last, final = self._observe(), np.full(self.num_envs, None)
        for row in np.flatnonzero(ended):
            final[row] = {name: part[row].copy() for name, part in last.items()}
        marks = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": final, "final_info": info} | marks

    def _read_seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not is_collection(seed):
            first = read_seed(seed)
            return [(first + table) % (MOST_SEED + 1) for table in range(self.num_envs)]
        seeds = [None if each is None else read_seed(each) for each in seed]
        if len(seeds) != self.num_envs:
            raise HeartlessError(f"there are {len(seeds)} seeds for {self.num_envs} tables")
        return seeds

    def _rows_to_reset(self, options: object) -> _Mask:
        if not isinstance(options, Mapping | None):
            raise HeartlessError(f"options must be a dict, not {shown(options)}")
        if not options or "reset_mask" not in options:
            return np.ones(self.num_envs, np.bool_)
        rows = read_mask(options["reset_mask"], self.num_envs, "reset_mask")
        if not (self._is_ready or rows.all()):
            raise ResetNeeded("reset every table before resetting some")
        return rows


def _read_mode(mode: object) -> AutoresetMode:
    names = [each.value for each in AutoresetMode]
    name = known_name(mode.value if isinstance(mode, AutoresetMode) else mode, names)
    if name is None:
        raise HeartlessError(f"there is no autoreset_mode {shown(mode)}: {hint(mode, names)}")
    return AutoresetMode(name)
