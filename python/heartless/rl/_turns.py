"""Every seat of one table in turn, as a PettingZoo environment."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from heartless._batch import Batch, PassingLike
from heartless._game.cards import CARDS, Card, CardLike
from heartless._game.checks import at, shown
from heartless._game.conditions import Given, strict_given
from heartless._game.rules import Rules
from heartless._game.seats import SeatLike
from heartless._game.state import State
from heartless.errors import HeartlessError, IllegalMove

Observation = dict[str, NDArray[Any]]
_RENDER_MODES = ["ansi", "human"]


def env(
    rules: Rules | str = "hearts",
    *,
    dealer: SeatLike | None = None,
    passing: PassingLike = None,
    bidding: bool = False,
    rotate_dealer: bool = False,
    match: bool = False,
    given: Given | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An AEC environment whose episode is one deal, or one match. The options are a Batch's."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise HeartlessError(f"render_mode must be 'ansi' or 'human', not {shown(render_mode)}")
    options = {
        "dealer": dealer,
        "passing": passing,
        "bidding": bidding,
        "rotate_dealer": rotate_dealer,
        "match": match,
        "given": strict_given(given),
    }
    return OrderEnforcingWrapper(Environment(rules, options, render_mode))


def observation_space_of(batch: Batch) -> spaces.Dict:
    columns = max(part.stop for part in batch.observation_layout.values())
    return spaces.Dict(
        observation=spaces.Box(0, 1, (columns,), np.uint8),
        action_mask=spaces.Box(0, 1, (len(CARDS),), np.int8),
    )


class Environment(AECEnv):  # type: ignore[misc]
    """What `env` makes and wraps: a Batch of one row, behind PettingZoo's interface."""

    def __init__(
        self, rules: Rules | str, options: dict[str, Any], render_mode: str | None
    ) -> None:
        super().__init__()
        self._options = options
        self._batch = Batch(rules, 1, **options)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"heartless_{self._batch.rules.game.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._batch.rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(CARDS)) for agent in self._seats}
        self.observation_spaces = {
            agent: observation_space_of(self._batch) for agent in self._seats
        }

    @property
    def deal(self) -> State:
        """A copy of the deal being played, with every hand on view."""
        return self._batch[0]

    @property
    def totals(self) -> list[int]:
        """Those of the match; zeros where an episode is one deal."""
        return list(map(int, self._batch.totals[0]))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin an episode with deal 0 of `seed` or, without one, with the next deal."""
        if seed is None and hasattr(self, "agents"):
            self._batch.reset()
        else:
            self._batch = Batch(self._batch.rules, 1, seed, **self._options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._show_next_turn()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        mask = self._batch.legal_mask()[0] & (self._batch.turn[0] == seat)
        return {"observation": self._batch.observe(seat)[0], "action_mask": mask.astype(np.int8)}

    def step(self, action: CardLike | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        with at(agent, IllegalMove):
            card = Card(action)  # type: ignore[arg-type]
            try:
                rewards, done = self._batch.step([int(card)])
            except IllegalMove:
                self.deal.push(card)  # The same refusal, without a row's number.
                raise
        self.rewards = dict(zip(self.agents, rewards[0].tolist(), strict=True))
        self.terminations = dict.fromkeys(self.agents, bool(done[0]))
        self._accumulate_rewards()
        self._show_next_turn()

    def _show_next_turn(self) -> None:
        # Once the episode is over, the agents collect their rewards from seat 0 on.
        self.agent_selection: str = self.possible_agents[max(self._batch.turn[0], 0)]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return str(self.deal)
        if self.render_mode == "human":
            print(self.deal, end="\n\n")
        else:
            logger.warn("render() draws nothing unless the environment has a render_mode")
        return None

    def close(self) -> None:
        """There is nothing to release."""
