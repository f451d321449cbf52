"""Time limits and Ctrl-C."""

import signal
import subprocess
import sys
import time

import pytest

import heartless as hl
from hard_deal import HARD_DEAL
from samples import cases


@pytest.mark.parametrize("time_limit", [1e-9, 1e-4, 1e-3])
def test_bounds_at_a_time_limit_hold_the_true_value(time_limit):
    solver = hl.Solver(memory_mb=8)
    for case in cases("positions")[::2]:
        state = hl.State.from_record(case)
        found = solver.solve(state, side=case["side"], time_limit=time_limit)
        assert found.low <= case["value"] <= found.high
        assert found.value in (None, case["value"])
        for card, move in solver.solve_moves(
            state, side=case["side"], time_limit=time_limit
        ).items():
            assert move.low <= case["moves"][str(card)] <= move.high
            assert move.value in (None, case["moves"][str(card)])
        if "slam" in case:
            slam = solver.can_slam(state, seat=case["slam_seat"], time_limit=time_limit)
            assert slam in (None, case["slam"])


def test_a_search_cut_short_gives_true_bounds_and_leaves_nothing_false_in_the_table():
    cut_short = 0
    for index in range(8):
        state = hl.State.random(hl.Rules("slobberhannes"), seed=5, index=index)
        expected = hl.solve(state, side=0).value
        solver = hl.Solver(memory_mb=8)
        for time_limit in (1e-9, 1e-5, 1e-4, 1e-3, 1e-2):
            found = solver.solve(state, side=0, time_limit=time_limit)
            assert found.low <= expected <= found.high
            cut_short += found.value is None
        assert solver.solve(state, side=0).value == expected
    assert cut_short


def test_out_of_time_there_is_no_value():
    found = hl.solve(HARD_DEAL, side=0, time_limit=0.05)
    assert found.value is None
    assert found.low < found.high
    moves = hl.solve_moves(HARD_DEAL, side=0, time_limit=0.05)
    assert set(moves) == set(HARD_DEAL.legal_moves())
    assert {move.value for move in moves.values()} == {None}
    assert hl.solve_selfish(HARD_DEAL, time_limit=0.05) is None
    assert hl.solve_selfish_moves(HARD_DEAL, time_limit=0.05) == dict.fromkeys(moves)


@pytest.mark.skipif(sys.platform == "win32", reason="a console's Ctrl-C cannot be sent to a child")
@pytest.mark.parametrize(
    "call", ["solve(state)", "solve_moves(state)", "solve_selfish(state)", "perft(state, 51)"]
)
def test_ctrl_c_stops_a_search_and_the_next_one_is_right(call):
    case = cases("endings")[0]
    program = f"""
import signal
import heartless as hl
signal.signal(signal.SIGINT, signal.default_int_handler)
state = hl.State.from_record({HARD_DEAL.to_record()!r})
try:
    print("searching", flush=True)
    hl.{call}
except KeyboardInterrupt:
    print(hl.solve(hl.State.from_record({case!r}), side={case["side"]}).value)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            time.sleep(0.2)
            child.send_signal(signal.SIGINT)
            assert int(child.communicate(timeout=20)[0]) == case["value"]
        finally:
            child.kill()
