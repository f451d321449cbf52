"""The best pass against solving all 286. Values are asserted, and no timing is."""

import statistics
from itertools import combinations

import pytest

import heartless as hl
from timing import timed

pytestmark = pytest.mark.long

SEED = 2027
DEALS = 8


def last_to_pass(index):
    state, bot = hl.State.random("hearts", SEED, index, passing="left"), hl.Bot(seed=SEED)
    while len(state.waiting) > 1:
        state.push(bot.choose(state.view()))
    return state


def after_each_pass(state):
    for cards in combinations(state.legal_moves(), 3):
        passed = state.copy()
        passed.pass_cards(state.turn, cards)
        yield passed


def test_against_solving_every_pass(once, report):
    def in_turn(state):
        found, seconds = timed(hl.solve_pass, state)
        every, all_seconds = timed(hl.solve_many, after_each_pass(state), state.turn)
        assert found.value == every.value.min()
        return seconds, all_seconds

    times = once(lambda: [in_turn(last_to_pass(index)) for index in range(DEALS)])
    ours, theirs = map(sum, zip(*times, strict=True))
    shares = sorted(seconds / all_seconds for seconds, all_seconds in times)
    report(
        f"the best pass against all 286, on {DEALS} deals",
        f"{ours / theirs:.2f} of the time ({ours / DEALS:.1f} s a deal); "
        f"median {statistics.median(shares):.2f}, worst {shares[-1]:.2f}",
    )
