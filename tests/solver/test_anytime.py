"""What a solve tells while it runs, and what it has to show if it is cut short."""

from collections import defaultdict
from itertools import pairwise

import pytest

import heartless as hl
from hard_deal import HARD_DEAL
from samples import ROOT, cases, read_records

ENDINGS = read_records(ROOT / "bench" / "deals" / "endings-11.jsonl")


def after(state, card):
    state = state.copy()
    state.push(card)
    return state


def with_a_choice(record, cards_played):
    state = hl.State.from_record(record)
    for _ in range(cards_played):
        state.push(state.legal_moves()[-1])
    return state, record["side"]


def test_out_of_time_the_best_card_holds_the_bound_that_its_player_wants():
    cut_short = set()
    for index, record in enumerate(ENDINGS[:24]):
        state, side = with_a_choice(record, index % 4)
        ours, exact = state.turn in side, hl.Solver()
        for time_limit in (3e-4, 1e-3, 3e-3, 1e-2):
            found = hl.solve(state, side, time_limit=time_limit)
            if found.value is not None or found.best is None:
                continue
            cut_short.add(ours)
            assert found.line == (found.best,)
            value = exact.solve(after(state, found.best), side).value
            assert value <= found.high if ours else value >= found.low
    assert cut_short == {True, False}


@pytest.mark.parametrize("side", [0, 1, [0, 2]])
def test_even_a_hard_deal_has_a_best_card(side):
    found = hl.solve(HARD_DEAL, side, time_limit=0.1)
    assert found.value is None
    assert found.best in HARD_DEAL.legal_moves()
    [index] = hl.solve_many([HARD_DEAL], side, time_limit=0.1).best
    assert index in [int(card) for card in HARD_DEAL.legal_moves()]


@pytest.mark.parametrize("ours", [True, False])
def test_the_cards_bounds_say_all_that_the_positions_do(ours):
    """The solver keeps its proofs, so the second call has at least the first one's time."""
    side = HARD_DEAL.turn if ours else (HARD_DEAL.turn + 1) % 3
    solver = hl.Solver()
    whole = solver.solve(HARD_DEAL, side, time_limit=0.1)
    moves = solver.solve_moves(HARD_DEAL, side, time_limit=0.3).values()
    best = min if ours else max
    assert best(move.low for move in moves) >= whole.low
    assert best(move.high for move in moves) <= whole.high


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("record", ENDINGS[:4])
def test_progress_closes_in_on_the_value(record, threads):
    told = []
    state = hl.State.from_record(record)
    hl.solve(state, record["side"], threads=threads, progress=lambda *bounds: told.append(bounds))
    assert len(told) > 1
    assert told[-1] == (record["value"], record["value"])
    for (low, high), (next_low, next_high) in pairwise(told):
        assert low <= next_low <= next_high <= high
        assert (low, high) != (next_low, next_high)


def test_an_error_in_progress_stops_the_search_and_spares_the_solver():
    solver = hl.Solver()
    with pytest.raises(ZeroDivisionError):
        solver.solve(HARD_DEAL, progress=lambda *_: 1 / 0)
    record = ENDINGS[0]
    assert solver.solve(hl.State.from_record(record), record["side"]).value == record["value"]


@pytest.mark.parametrize("cards_played", [0, 1, 2])
def test_an_upper_bound_comes_before_the_value_at_any_point_of_a_trick(cards_played):
    state = hl.State.random("black-maria", 7)
    for _ in range(cards_played):
        state.push(state.legal_moves()[0])
    told = []

    def stop_once_high_falls(low, high):
        told.append((low, high))
        if high < told[0][1]:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        hl.solve(state, progress=stop_once_high_falls)
    assert told[-1][0] == told[0][0]


@pytest.mark.parametrize("time_limit", [None, 60])
def test_the_progress_of_each_card_closes_in_on_its_value(time_limit):
    for case in cases("positions"):
        told = defaultdict(list)
        hl.solve_moves(
            hl.State.from_record(case),
            case["side"],
            time_limit=time_limit,
            memory_mb=8,
            progress=lambda card, *bounds, told=told: told[str(card)].append(bounds),
        )
        assert {card: each[-1] for card, each in told.items()} == {
            card: (value, value) for card, value in case["moves"].items()
        }
        for each in told.values():
            assert all(a != b and a[0] <= b[0] <= b[1] <= a[1] for a, b in pairwise(each))
