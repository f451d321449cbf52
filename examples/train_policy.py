"""Learn to play Hearts against three random players, with REINFORCE and nothing but numpy.

Run it as:  python examples/train_policy.py [--updates 150] [--size 1024]
"""

import argparse
import os

# The products are small, and on a busy machine BLAS threads mostly wait for each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import heartless as hl

Floats = NDArray[np.float32]

LEARNER = 0
LEARNING_RATE = 0.3
ACTIONS = 55


def features(batch: hl.Batch) -> Floats:
    """The cards on the table, and whether the seat to play leads or follows."""
    seen, layout = batch.observe(), batch.observation_layout
    table = seen[:, layout["trick"]].reshape(len(batch), batch.rules.players, -1).max(axis=1)
    leads = seen[:, layout["leader"]][:, :1]
    return np.hstack([table, leads, 1 - leads], dtype=np.float32)


def play(batch: hl.Batch, weights: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Play every deal out. Returns the scores, and the gradient of the learner's mean reward."""
    decisions = []
    while not batch.is_over.all():
        actions = batch.random_actions()
        rows = np.flatnonzero(batch.turn == LEARNER)
        if len(rows):
            mine = batch[rows]
            inputs = features(mine)
            logits = np.where(mine.legal_mask(), inputs @ weights, -np.inf)
            chances = np.exp(logits - logits.max(axis=1, keepdims=True))
            chances /= chances.sum(axis=1, keepdims=True)
            actions[rows] = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
            surprise = np.eye(ACTIONS, dtype=np.float32)[actions[rows]] - chances
            decisions.append((rows, inputs, surprise))
        rewards, _ = batch.step(actions)

    advantage = rewards[:, [LEARNER]] - rewards[:, LEARNER].mean()
    gradient = np.zeros_like(weights)
    for rows, inputs, surprise in decisions:
        gradient += inputs.T @ (surprise * advantage[rows]) / len(batch)
    return -rewards, gradient


def train(updates: int, size: int, seed: int = 7) -> Floats:
    batch, rng = hl.Batch("hearts", size, seed), np.random.default_rng(seed)
    weights = np.zeros((features(batch).shape[1], ACTIONS), np.float32)
    mean_square = np.zeros_like(weights)
    for update in range(updates):
        scores, gradient = play(batch, weights, rng)
        batch.reset()
        mean_square += (gradient**2 - mean_square) / min(update + 1, 20)  # RMSProp.
        weights += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-3)
        if update % 25 == 0:
            print(f"update {update:3}: {scores[:, LEARNER].mean():.2f} points a deal")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--updates", type=int, default=150)
    parser.add_argument("--size", type=int, default=1024, help="deals in each update")
    arguments = parser.parse_args()
    weights = train(arguments.updates, arguments.size)

    # Both are judged on the same deals, which the training never saw.
    scores, _ = play(hl.Batch("hearts", 4000, seed=8), weights, np.random.default_rng(8))
    print(
        f"random play: {hl.playouts('hearts', 4000, seed=8)[:, LEARNER].mean():.2f} points a deal"
    )
    print(f"the policy:  {scores[:, LEARNER].mean():.2f} points a deal")


if __name__ == "__main__":
    main()
