"""The time that it takes to make a puzzle, against that of one solve of a full deal."""

from itertools import islice
from statistics import median

import pytest

import heartless as hl
from deal_sets import DEALS
from timing import solve_record, timed
from workloads import SEED

pytestmark = pytest.mark.long

PUZZLES = 100


@pytest.fixture(scope="module")
def one_solve():
    return median(solve_record(record)[1] for record in DEALS)


@pytest.mark.parametrize("goal", ["score", "duck", "moon", "stop"])
def test_a_puzzle_of_five_cards(require, one_solve, goal):
    made, seconds = timed(list, islice(hl.analysis.puzzles("hearts", goal, 5, SEED), PUZZLES))
    assert all(each.is_sound for each in made)
    ratio = seconds / PUZZLES / one_solve
    measured = f"{ratio:.2f}x ({seconds / PUZZLES * 1e3:.1f} ms)"
    require(f"{goal}: the mean, against the median solve", measured, "under 10x", ratio < 10)
