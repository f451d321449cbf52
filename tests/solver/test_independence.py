"""No call's answer depends on what was asked before it, or beside it."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import heartless as hl
import model
from samples import cases

QUEEN_ENDING = {"hands": ["Q2.3..", "K.A4..", "A3.2..", "4.K5.."], "leader": 3}


@pytest.fixture(scope="module")
def questions():
    """Endings and longer positions of all the games, shuffled together, with their values."""
    stated = cases("endings")[::2] + cases("positions")[::3]
    return Random(1).sample(stated, len(stated))


def answer(solver, case):
    state = hl.State.from_record(case)
    found = {"value": solver.solve(state, side=case["side"]).value}
    if "slam" in case:
        found["slam"] = solver.can_slam(state, seat=case["slam_seat"])
    if "avoid" in case:
        found["avoid"] = solver.can_avoid(state, seat=case["side"][0], cards=case["avoid_cards"])
    return case | found


@pytest.mark.parametrize("memory_mb", [1, 64])
def test_one_solver_alternates_between_games(questions, memory_mb):
    solver = hl.Solver(memory_mb=memory_mb)
    for case in questions + questions[::-1]:
        assert answer(solver, case) == case


@pytest.mark.parametrize(
    "asked", [lambda: hl, lambda: hl.Solver(memory_mb=8)], ids=["the functions", "one solver"]
)
def test_python_threads_get_the_answers_of_fresh_solves(questions, asked):
    solver = asked()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda case: answer(solver, case), questions)) == questions


def test_the_same_cards_under_other_rules_or_sides_have_their_own_values():
    solver, seen = hl.Solver(memory_mb=1), set()
    variants = [{"game": game} for game in ("hearts", "spot", "black-maria", "pink-lady")]
    variants += [{"options": {"values": {"AH": value}}} for value in (-9, 9)]
    variants += [{"taken": ["", "6H 7H 8H 9H TH JH QH", "", ""]}, {"broken": False}]
    for variant in variants * 2:
        record = QUEEN_ENDING | variant
        for side in ([0], [1], [2], [3], [0, 2], [1, 2, 3]):
            expected = model.value(model.Position.from_record(record), side)
            assert solver.solve(hl.State.from_record(record), side=side).value == expected
            seen.add(expected)
    assert len(seen) > 10


def test_a_warm_solver_agrees_with_fresh_ones_as_a_longer_deal_is_played():
    warm, rng = hl.Solver(memory_mb=16), Random(2)
    states = [hl.State.random(hl.Rules(game), seed=3) for game in hl.GAMES]
    while states := [state for state in states if not state.is_over]:
        for state in states:
            if sum(map(len, state.hands)) <= 24:
                fresh = hl.Solver(memory_mb=16).solve(state, side=0)
                assert warm.solve(state, side=0).value == fresh.value
            state.push(rng.choice(list(state.legal_moves())))


def test_solving_leaves_the_state_as_it_was(questions):
    for case in questions[:20]:
        state = hl.State.from_record(case)
        before = state.to_record()
        hl.solve(state, side=case["side"])
        hl.solve_moves(state, side=case["side"])
        assert state.to_record() == before


def test_a_forced_card_gets_its_true_value():
    values = set()
    for case in cases("deals")[::4]:
        plays = case["plays"].split()
        for played in range(len(plays) - 11, len(plays) - len(case["hands"])):
            if case["legal_counts"][played] == 1:
                record = case | {"plays": " ".join(plays[:played])}
                position = model.Position.from_record(record)
                expected = model.value(position, [position.turn])
                solution = hl.solve(hl.State.from_record(record))
                assert (solution.value, str(solution.best)) == (expected, plays[played])
                values.add(expected)
    assert len(values) > 20


def test_the_last_trick_and_a_finished_deal_are_worth_the_final_score():
    for case in cases("deals")[::12]:
        state = hl.State.from_record(case)
        for _ in range(len(case["hands"]) + 1):
            values = [hl.solve(state, side=seat).value for seat in range(len(case["hands"]))]
            assert values == case["scores"]
            state.pop()
