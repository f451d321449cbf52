"""Misuse that could bring the interpreter down, each case in a process of its own."""

import subprocess
import sys
from textwrap import dedent

import pytest

PRELUDE = """
import sys
from contextlib import suppress
import heartless as hl

state = hl.State.random(seed=1)

def refused(call, *arguments, error=(hl.HeartlessError, TypeError), **keywords):
    try:
        call(*arguments, **keywords)
    except error:
        return
    raise AssertionError(f"{call} was not refused")

def misreporting(players, claimed):
    return type("Misreporting", (hl.Rules,), {"players": claimed})("hearts", players=players)
"""

CASES = {
    "a state that was never initialised": """
        blank = super(hl.State, hl.State).__new__(hl.State)
        for call in (blank.legal_moves, blank.pop, lambda: blank.push("2C"), lambda: blank.turn):
            refused(call)
        refused(lambda: blank.hands)
        refused(hl.perft, blank, 2)
        refused(hl.solve_selfish, blank)
    """,
    "any object of the core that was never initialised": """
        from heartless import _core
        for name in ("Batch", "Rules", "Sampler", "Solver", "State", "View"):
            kind = getattr(_core, name)
            for member in vars(kind).values():
                read = getattr(member, "fget", None) or getattr(member, "__func__", None)
                if read is not None and read.__name__ != "__init__":
                    refused(read, kind.__new__(kind))
                    refused(read, None)
    """,
    "methods with the wrong self": """
        things = [state, state.rules, state.view(), state.hands[0], hl.Card(0), hl.Match()]
        things += [hl.Batch("hearts", 2), hl.Bot(), hl.Solver(memory_mb=1)]
        for kind in map(type, things):
            for name in dir(kind):
                member = getattr(kind, name)
                for wrong in (None, 7, *(each for each in things if type(each) is not kind)):
                    with suppress(Exception):
                        getattr(member, "fget", member)(wrong)
    """,
    "the default reduction": """
        refused(object.__reduce__, state)
    """,
    "an illegal move at the recursion limit": """
        def descend():
            try:
                descend()
            except RecursionError:
                state.pop()
        refused(descend)
    """,
    "an illegal move once imports have ended": """
        sys.modules["heartless.errors"] = None
        refused(state.pop, error=Exception)
    """,
    "rules that misreport too few players": """
        rules = misreporting(7, claimed=3)
        refused(hl.playouts, rules, 100_000)
        refused(hl.playouts, hl.State.random(rules), 100_000)
    """,
    "rules that misreport too many players": """
        rules = misreporting(4, claimed=1000)
        refused(hl.View, rules, 0, state.hands[0], leader=999, plays="2C", dealer=3)
        batch = hl.Batch(rules, 1, dealer=3)
        refused(batch.observe, 999)
    """,
    "a batch that misreports its length": """
        class Short(hl.Batch):
            def __len__(self):
                return 1
        refused(hl.Batch("hearts", 1000).__setitem__, slice(None), Short("hearts", 0))
    """,
    "an array that misreports its memory": """
        import numpy as np
        class Disguised(np.ndarray):
            dtype = np.dtype(np.int64)
        refused(hl.Batch("hearts", 4).random_actions, out=np.empty(4, object).view(Disguised))
    """,
    "cards that misreport their bits": """
        class Wide(hl.Cards):
            def __int__(self):
                return 2**63
        hl.can_avoid(state, cards=super(hl.Cards, Wide).__new__(Wide, 1), time_limit=0)
    """,
    "a pickled batch with states of another game": """
        saved = hl.Batch("polignac", 1).__getstate__() | {"states": [state], "counters": (0, 0, 0)}
        refused(hl.Batch.__new__(hl.Batch).__setstate__, saved)
    """,
    "deleted attributes": """
        refused(delattr, hl.Card("2C"), "_name", error=AttributeError)
        del state._rules
        refused(state.copy, error=AttributeError)
        state.push("2C")
    """,
    "an endless side": """
        def endless():
            yield from [0] * 1000
            raise AssertionError("it was read on and on")
        refused(hl.solve_many, [state], endless())
    """,
    "objects shared by threads": """
        from concurrent.futures import ThreadPoolExecutor
        batch, solver = hl.Batch("hearts", 40, auto_reset=True), hl.Solver(memory_mb=1)
        calls = [
            lambda: [state.push(state.legal_moves()[0]) for _ in range(3)],
            state.pop,
            lambda: solver.solve(state, time_limit=0.001),
            lambda: solver.solve_many(batch[:2], time_limit=0.001),
            lambda: solver.__init__(memory_mb=1),
            lambda: hl.playouts(state, 100),
            lambda: hl.Bot(level="easy").choose(state.view()),
            lambda: batch.step(batch.random_actions()),
            lambda: batch.__init__("hearts", 30 + len(batch) % 7),
            lambda: batch.observe(),
            lambda: batch[len(batch) - 1],
        ]
        def attempt(call):
            with suppress(hl.HeartlessError, IndexError):
                call()
        sys.setswitchinterval(1e-6)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(attempt, calls * 60))
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_the_interpreter_survives(case):
    command = [sys.executable, "-X", "faulthandler", "-c", PRELUDE + dedent(CASES[case])]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
