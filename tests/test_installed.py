"""The least that a new build must do. Each wheel is put through this."""

import os
import sys

import pytest
from numpy._core._multiarray_umath import __cpu_features__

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


def test_it_has_vector_code_for_what_numpy_finds_in_the_processor():
    kernels = _core.kernel_names()
    assert ("neon" in kernels) == __cpu_features__["ASIMD"]
    assert ("avx2-by-class" in kernels) == __cpu_features__["AVX2"]
    # MSVC builds no more than that, so a wheel must not be its work.
    if sys.platform != "win32" or "CIBUILDWHEEL" in os.environ:
        assert ("avx2" in kernels) == __cpu_features__["AVX2"]
