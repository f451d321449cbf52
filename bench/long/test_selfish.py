"""Selfish play against its baseline, and on long endings. No timing is asserted."""

import random
import statistics

import pytest

import heartless as hl
from peers import build_baseline, run_selfish_baseline
from samples import cases
from timing import in_d, timed

pytestmark = pytest.mark.long

SEED = 2027


def with_tricks_left(rules, index, tricks):
    state, chooser = hl.State.random(rules, SEED, index), random.Random(index)
    while max(map(len, state.hands)) > tricks:
        state.push(chooser.choice(state.legal_moves()))
    return state


def test_long_cases_against_the_baseline(once, report, tmp_path, baseline):
    program, ratios = build_baseline(tmp_path, "selfish_baseline"), []

    def in_turn():
        for case in cases("selfish-long"):
            theirs, their_time = run_selfish_baseline(program, case)
            ours, our_time = timed(hl.solve_selfish, hl.State.from_record(case))
            assert ours == theirs == case["selfish"]
            ratios.append(their_time / our_time)

    once(in_turn)
    measured = f"{statistics.median(ratios):.1f}x; the least {min(ratios):.1f}x"
    report("selfish-long against the baseline: median", measured)


@pytest.mark.parametrize(("game", "tricks"), [("hearts", 10), ("polignac", 8)])
def test_the_last_tricks(once, report, d, game, tricks):
    states = [with_tricks_left(game, index, tricks) for index in range(60)]
    solved = once(lambda: [timed(hl.solve_selfish, each, time_limit=100 * d) for each in states])
    assert {sum(scores) for scores, _ in solved if scores} <= {5, 26, 78}
    median = statistics.median(seconds for _, seconds in solved)
    report(f"{game}, the last {tricks} tricks: median", in_d(median, d))


def test_full_deals_of_hearts(once, report):
    states = [hl.State.random("hearts", SEED, index) for index in range(12)]
    solved = once(lambda: [timed(hl.solve_selfish, each, time_limit=60) for each in states])
    assert {sum(scores) for scores, _ in solved if scores} <= {26, 78}
    times = sorted(round(seconds, 1) for scores, seconds in solved if scores)
    report("full deals of hearts solved in a minute", f"{len(times)} of {len(states)}: {times} s")
