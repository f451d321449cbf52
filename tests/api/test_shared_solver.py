"""Calls that find their Solver busy. Each program would hang or abort if the wait were wrong."""

import subprocess
import sys

import pytest

from hard_deal import HARD_DEAL

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs interval timers")

PRELUDE = f"""
import signal, threading, time
import heartless as hl
hard = hl.State.from_record({HARD_DEAL.to_record()!r})
easy = hl.State.parse("N:A.7.. K.8.. Q.9.. J.T..", leader=0)
solver = hl.Solver(memory_mb=8)
solver.solve_many([easy])  # Its first call imports numpy, and would be slow to take its turn.

def soon(handler):
    signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)

def for_ever(call):
    def loop():
        while True:
            call()
    threading.Thread(target=loop, daemon=True).start()
    time.sleep(0.5)
"""


def output_of(program):
    command = [sys.executable, "-c", PRELUDE + program]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=60, check=True).stdout


def test_waiting_for_a_solver_ends_at_the_time_limit_or_at_ctrl_c():
    program = """
for_ever(lambda: solver.solve_many([hard] * 3, 0))
print(solver.solve(hard, 0, time_limit=0.05).value)
try:
    soon(signal.default_int_handler)
    solver.solve(easy)
except KeyboardInterrupt:
    print("stopped")
"""
    assert output_of(program).split() == ["None", "stopped"]


def test_a_signal_handler_may_use_the_solver_that_it_interrupted():
    program = """
def handler(*_):
    raise LookupError(solver.solve(easy).value)
try:
    soon(handler)
    solver.solve(hard, 0)
except LookupError as error:
    print(error)
"""
    assert output_of(program).split() == ["13"]


def test_python_exits_cleanly_while_daemon_threads_solve():
    assert output_of("for _ in range(3): for_ever(lambda: solver.solve(easy))") == ""
