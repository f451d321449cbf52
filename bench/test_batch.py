"""A whole deal in every row of a Batch, beside the same loop over as many deals in OpenSpiel."""

import pytest

import openspiel
from workloads import assert_hearts_scores, stepping

pytestmark = pytest.mark.benchmark(group="batch")

ROWS = 1024


def test_batch(benchmark):
    def new_batch():
        """Untimed. A batch that went on would play other deals in each round."""
        return (stepping(ROWS),), {}

    rewards, done = benchmark.pedantic(lambda work: work(), setup=new_batch, rounds=200)
    assert done.all()
    assert_hearts_scores(-rewards, ROWS)


def test_batch_openspiel(benchmark, pyspiel):
    returns = benchmark.pedantic(openspiel.stepping(ROWS), rounds=3)
    assert_hearts_scores(list(map(openspiel.scores, returns)), ROWS)
