"""Rows that wait, and how dealers and passes move on."""

import pickle

import numpy as np
import pytest

import heartless as hl

CYCLE = hl.Rules().passing


@pytest.mark.parametrize("game", ["hearts", "polignac"])
def test_rows_outside_the_mask_wait_whatever_their_action(game):
    rules = hl.Rules(game)
    batch = hl.Batch(rules, 30, 1, passing="left", bidding=rules.capot_bids)
    states, rng = list(batch), np.random.default_rng(1)
    while not batch.is_over.all():
        where = rng.random(30) < 0.6
        actions = np.where(where, batch.random_actions(), rng.integers(-9, 300, 30))
        expected = np.zeros((30, rules.players))
        for row in np.flatnonzero(where & ~batch.is_over):
            states[row].push(actions[row])
            expected[row] = np.negative(states[row].scores) * states[row].is_over
        rewards, done = batch.step(actions, where=where)
        assert list(batch) == states
        assert rewards.tolist() == expected.tolist()
        assert done.tolist() == [state.is_over for state in states]
        assert batch.legal_bits().tolist() == [int(state.legal_moves()) for state in states]


def test_a_finished_row_that_waits_is_not_dealt_again():
    over = hl.State.parse("A... K... Q... J...", leader=0, plays="AS KS QS JS")
    batch = hl.Batch.from_states([over, over], 1, auto_reset=True)
    batch.step([-1, -1], where=[False, True])
    assert list(batch) == [over, hl.State.random(seed=1)]


@pytest.mark.parametrize("where", [[0, 1], [True], True, "ab", np.ones((2, 1), bool)])
def test_where_must_be_a_flag_for_each_row(where):
    batch = hl.Batch("hearts", 2, 1)
    with pytest.raises(hl.HeartlessError, match=r"where must have shape \(2,\) and dtype bool"):
        batch.step(batch.random_actions(), where=where)


def test_each_rows_dealer_moves_on_one_seat_a_deal():
    batch = hl.Batch(hl.Rules("polignac", players=5), 5, 1, dealer=2, rotate_dealer=True)
    assert [state.dealer for state in batch] == [2, 3, 4, 0, 1]
    batch.reset()
    batch.reset([1])
    assert [state.dealer for state in batch] == [3, 0, 0, 1, 2]
    assert batch[1] == hl.State.random(batch.rules, 1, 10, dealer=0)


@pytest.mark.parametrize("size", [1, 2, 3, 6])
def test_a_selection_goes_on_with_the_cycle_of_passes(size):
    batch = hl.Batch("hearts", size, 1, passing=CYCLE)
    chosen = batch[[0]][:]
    for each in (chosen.copy(), pickle.loads(pickle.dumps(chosen)), chosen):
        for later in range(5):
            each.reset()
            passing = CYCLE[(size + later) % len(CYCLE)]
            assert each[0] == hl.State.random(seed=each.seed, index=later, passing=passing)
