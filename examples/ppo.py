"""Train a Hearts agent with PPO, save it, and enter it in the arena.

It needs PyTorch and the extra `rl`. Run it as:  python examples/ppo.py [--minutes 10]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import heartless as hl
from heartless import rl

RULES = hl.Rules("hearts")
LAYOUT = hl.Batch(RULES, 0).observation_layout
CARDS = 52
POINTS = torch.tensor([RULES.values.get(hl.Card(card), 0) / 13 for card in range(CARDS)])

TABLES, STEPS, MINIBATCH, EPOCHS = 256, 61, 1024, 1  # In 61 moves, all tables play four deals.
WIDTH, LEARNING_RATE, CLIP, ENTROPY_BONUS, GAE_LAMBDA = 256, 1e-3, 0.2, 0.01, 0.9

SUIT, RANK = torch.arange(CARDS) // 13, torch.arange(CARDS) % 13
SAME_SUIT = (SUIT[:, None] == SUIT).float()
BELOW = SAME_SUIT * (RANK[:, None] < RANK)  # `cards @ BELOW` counts those under each card.


def features(observations: NDArray[np.uint8]) -> tuple[Tensor, Tensor]:
    """What a player would note of the whole table, and of each card."""
    flags = torch.from_numpy(observations).float()

    def by_seat(part: str) -> Tensor:
        return flags[:, LAYOUT[part]].unflatten(1, (-1, 53))[..., :CARDS]

    hand, trick, passed = by_seat("hand")[:, 0], by_seat("trick"), by_seat("passed").sum(1)
    table, taken = trick.sum(1), by_seat("taken") @ POINTS
    # The cards in the other hands, and those that would now win the trick.
    out = 1 - hand - table - by_seat("played").sum(1)
    led = (trick * flags[:, LAYOUT["leader"], None]).sum(1) @ SAME_SUIT
    wins = led * ((table @ BELOW.T) == 0)
    # For each card: how many are out below and above it, and how long the hand is in its suit.
    lower, higher, length = out @ BELOW, out @ BELOW.T, hand @ SAME_SUIT
    queen_below = (out * (POINTS == 1)) @ BELOW
    of_cards = [wins, lower / 6, lower == 0, higher / 6, higher == 0, length / 4, length == 1]
    of_cards += [hand @ BELOW / 3, hand @ BELOW.T / 3, queen_below, (RANK / 12).expand_as(hand)]
    # Points taken by each seat, points on the table, and the shape of the hand.
    counts = [
        taken,
        taken > 0,
        table @ POINTS[:, None],
        hand.sum(1, True) / 13,
        length[:, ::13] / 4,
    ]
    whole = [hand, out, table, passed * out, *counts, flags[:, LAYOUT["voids"].start :]]
    return torch.cat(whole, 1), torch.stack(of_cards, 1)


class Agent(nn.Module):
    """Rates each card by its index, and by what it would do. The table decides what matters."""

    def __init__(self) -> None:
        super().__init__()
        whole, of_cards = features(hl.Batch(RULES, 1).observe())
        self.body = nn.Sequential(
            nn.Linear(whole.shape[1], WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.sizes = [CARDS, of_cards.shape[1], 1]
        self.head = nn.Linear(WIDTH, sum(self.sizes))

    def forward(self, whole: Tensor, of_cards: Tensor, legal: Tensor) -> tuple[Tensor, Tensor]:
        """The log of each card's probability, and the value."""
        by_index, weights, value = self.head(self.body(whole)).split(self.sizes, 1)
        ratings = by_index + (weights[..., None] * of_cards).sum(1)
        return ratings.masked_fill(~legal, -1e9).log_softmax(1), value[:, 0]

    @torch.no_grad()
    def choose_batch(self, batch: hl.Batch) -> Tensor:
        """This is what makes it a player in the arena."""
        legal = torch.from_numpy(batch.legal_mask()[:, :CARDS])
        return self(*features(batch.observe()), legal)[0].argmax(1)


@torch.no_grad()
def experience(agent: Agent, seed: int) -> Iterator[tuple[list[Tensor], float]]:
    """Runs of play by the agent as it then is, each with its mean lead over the table."""
    envs = rl.vector_env(
        RULES,
        TABLES,
        opponents=hl.Bot(level="easy"),
        passing=RULES.passing,
        rotate_dealer=True,
        autoreset_mode="SameStep",
    )
    seen, _ = envs.reset(seed=seed * TABLES)  # Table n takes this seed plus n.
    while True:
        steps, rewards, ends = [], torch.zeros(STEPS, TABLES), torch.zeros(STEPS, TABLES)
        for step in range(STEPS):
            legal = torch.from_numpy(seen["action_mask"][:, :CARDS] == 1)
            inputs = (*features(seen["observation"]), legal)
            logs, value = agent(*inputs)
            action = (logs - torch.rand_like(logs).log().neg().log()).argmax(1, keepdim=True)
            steps.append((*inputs, action, logs.gather(1, action)[:, 0], value))
            seen, _, ended, _, info = envs.step(action[:, 0].numpy())
            if ended.any():
                # The agent's own score would not count what shooting the moon does to the others.
                scores = torch.from_numpy(info["final_info"]["scores"]).float()
                rewards[step] = (scores[:, 1:].mean(1) - scores[:, 0]) / 13
                ends[step] = torch.from_numpy(ended)
        *columns, values = map(torch.stack, zip(*steps, strict=True))
        gains = advantages(rewards, ends, values)
        run = [column.flatten(0, 1) for column in (*columns, gains, gains + values)]
        yield run, float(13 * rewards.sum() / ends.sum())


def advantages(rewards: Tensor, ends: Tensor, values: Tensor) -> Tensor:
    """Generalised advantage estimation. A run ends with its deals, so no later value is needed."""
    gains, gain, later = torch.zeros_like(values), torch.zeros(TABLES), torch.zeros(TABLES)
    for step in reversed(range(STEPS)):
        going_on = 1 - ends[step]
        gain = rewards[step] + going_on * (later + GAE_LAMBDA * gain) - values[step]
        gains[step], later = gain, values[step]
    return gains


def improve(agent: Agent, optimizer: torch.optim.Optimizer, run: list[Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(run[0])).split(MINIBATCH):
            *inputs, action, old_log, gain, target = (column[rows] for column in run)
            logs, value = agent(*inputs)
            ratio = (logs.gather(1, action)[:, 0] - old_log).exp()
            gain = (gain - gain.mean()) / (gain.std() + 1e-6)
            surrogate = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
            entropy = -(logs.exp() * logs).sum(1)
            loss = (value - target).square() - surrogate - ENTROPY_BONUS * entropy
            optimizer.zero_grad()
            loss.mean().backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 1)
            optimizer.step()


def train(seconds: float, seed: int, path: Path) -> None:
    torch.manual_seed(seed)
    agent, start = Agent(), time.monotonic()
    optimizer = torch.optim.Adam(agent.parameters(), LEARNING_RATE, fused=True)
    for update, (run, lead) in enumerate(experience(agent, seed)):
        left = 1 - (time.monotonic() - start) / seconds
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * max(left, 0)
        improve(agent, optimizer, run)
        if update % 200 == 0 or left <= 0:
            print(f"{update * len(run[0]):11,} moves: {lead:+.1f} points a deal against easy")
            torch.save(agent.state_dict(), path)
        if left <= 0:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=10, help="0 only judges a saved agent")
    parser.add_argument("--agent", type=Path, default=Path("agent.pt"), help="where it is saved")
    parser.add_argument("--deals", type=int, default=2000, help="for each match in the arena")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.minutes > 0:
        train(60 * arguments.minutes, arguments.seed, arguments.agent)

    agent = Agent()
    agent.load_state_dict(torch.load(arguments.agent))
    for level in ("simple", "easy"):
        seed = (arguments.seed + 1) * TABLES  # No table was trained on this one.
        players = [agent, hl.Bot(level=level, seed=seed)]
        standings = hl.arena(players, RULES, deals=arguments.deals, seed=seed)
        print(f"lead over three {level}: {standings.difference(1, 0)} points a deal")


if __name__ == "__main__":
    main()
