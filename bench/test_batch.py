"""A whole deal in every row of a Batch, beside the same loop over as many deals in OpenSpiel."""

import pytest

import heartless as hl
import openspiel
from workloads import CARDS, SEED, assert_hearts_scores, stepping

pytestmark = pytest.mark.benchmark(group="batch")

ROWS = 1024


def test_batch(benchmark):
    def new_batch():
        """Untimed. A batch that went on would play other deals in each round."""
        return (stepping(ROWS),), {}

    rewards, done = benchmark.pedantic(lambda work: work(), setup=new_batch, rounds=200)
    assert done.all()
    assert_hearts_scores(-rewards, ROWS)


@pytest.mark.parametrize("rows", [1, ROWS])
def test_step_alone(benchmark, rows):
    """With actions drawn beforehand. One row shows what the call itself costs."""
    benchmark.group = "batch: step"
    batch, actions = hl.Batch("hearts", rows, SEED), []
    for _ in range(CARDS):
        actions.append(batch.random_actions())
        batch.step(actions[-1])

    def new_batch():
        return (hl.Batch("hearts", rows, SEED),), {}

    def work(batch):
        for each in actions:
            batch.step(each)
        return batch

    assert_hearts_scores(benchmark.pedantic(work, setup=new_batch, rounds=200).scores, rows)


def test_batch_openspiel(benchmark, pyspiel):
    returns = benchmark.pedantic(openspiel.stepping(ROWS), rounds=3)
    assert_hearts_scores(list(map(openspiel.scores, returns)), ROWS)
