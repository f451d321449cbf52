"""The least that a new build must do. Each wheel is put through this."""

import os
import platform

import pytest

import heartless as hl
from heartless import _core

pytestmark = pytest.mark.same_everywhere


def test_it_solves_a_deal():
    assert hl.solve(hl.State.random(seed=7), threads=2).value == 19


def test_it_plays_a_batch():
    batch = hl.Batch("hearts", 100, seed=1)
    for _ in range(52):
        batch.step(batch.random_actions())
    assert set(batch.scores.sum(axis=1)) <= {26, 78}


def test_the_bot_ducks_the_queen():
    state = hl.State.parse("N:5..2.2 Q..3.3 6..4.4 K4...5", leader="N", plays="5S QS 6S")
    assert hl.Bot(seed=1).choose(state.view()) == "4S"


@pytest.mark.skipif("CIBUILDWHEEL" not in os.environ, reason="the processor may be an old one")
def test_a_wheel_has_all_the_vector_code():
    is_arm = platform.machine().lower() in ("arm64", "aarch64")
    assert ("neon" if is_arm else "avx2") in _core.kernel_names()
