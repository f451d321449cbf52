"""A Batch is held to State, move by move."""

import numpy as np
import pytest
from hypothesis import given, settings

import heartless as hl
import strategies
from heartless import _core

pytestmark = pytest.mark.same_everywhere

PHASES = ["passing", "bidding", "play", "over"]


def assert_shows(batch, states):
    legal = [int(state.legal_moves()) for state in states]
    assert batch.legal_bits().tolist() == legal
    assert (batch.legal_mask() @ (1 << np.arange(55))).tolist() == legal
    assert batch.turn.tolist() == [-1 if state.is_over else state.turn for state in states]
    assert batch.phase.tolist() == [PHASES.index(state.phase) for state in states]
    assert batch.is_over.tolist() == [state.is_over for state in states]
    assert batch.hands.tolist() == [list(map(int, state.hands)) for state in states]
    assert batch.scores.tolist() == [state.scores for state in states]


def step_both(batch, states, actions):
    rewards, done = batch.step(actions)
    for state, action, reward in zip(states, actions.tolist(), rewards, strict=True):
        was_over = state.is_over
        if not was_over:
            state.push(action)
        assert (-reward).tolist() == [s * (state.is_over and not was_over) for s in state.scores]
    assert done.tolist() == [state.is_over for state in states]


def play_both_out(batch, states):
    assert list(batch) == states
    while not all(state.is_over for state in states):
        assert_shows(batch, states)
        step_both(batch, states, batch.random_actions())
    assert_shows(batch, states)
    assert list(batch) == states


@pytest.mark.parametrize("game", hl.GAMES)
def test_new_deals_pass_bid_and_play_as_states_do(game):
    rules = hl.Rules(game, players=3 + hl.GAMES.index(game) % 4)
    cycle = (*rules.passing, "1 each")
    options = {"dealer": 1, "bidding": rules.capot_bids}
    batch = hl.Batch(rules, 10, seed=5, passing=cycle, **options)
    states = [
        hl.State.random(rules, 5, row, passing=cycle[row % len(cycle)], **options)
        for row in range(10)
    ]
    play_both_out(batch, states)


@pytest.mark.parametrize("game", hl.GAMES)
def test_rows_made_from_states_play_on_as_the_states_do(game):
    @settings(max_examples=settings().max_examples // 4)
    @given(strategies.deals(game), strategies.endings(game))
    def check(deal, ending):
        last = hl.State.from_record(deal)
        states = [last.copy()]
        for _ in deal["plays"].split():
            last.pop()
            states.append(last.copy())
        for rows in (states[:2] + states[7::13], [hl.State.from_record(ending)]):
            play_both_out(hl.Batch.from_states(rows, seed=1), rows)

    check()


def test_finished_rows_take_the_next_deals_in_the_same_step():
    options = {"bidding": True, "passing": "1 left"}
    batch = hl.Batch("polignac", 9, seed=3, auto_reset=True, **options)
    states, dealt = list(batch), 9
    for _ in range(120):
        step_both(batch, states, batch.random_actions())
        for row, state in enumerate(states):
            if state.is_over:
                states[row] = hl.State.random("polignac", 3, dealt, **options)
                dealt += 1
        assert_shows(batch, states)
    assert dealt >= 27


def test_reset_deals_on_in_the_order_of_the_rows_given():
    batch = hl.Batch("hearts", 3, seed=2)
    batch.reset([2, 0])
    assert list(batch) == [hl.State.random("hearts", 2, index) for index in (4, 1, 3)]
    batch.reset()
    assert list(batch) == [hl.State.random("hearts", 2, index) for index in (5, 6, 7)]


def test_a_finished_row_ignores_its_action():
    batch = hl.Batch("hearts", 2, seed=1)
    for _ in range(52):
        batch.step(batch.random_actions())
    finished = list(batch)
    assert batch.random_actions().tolist() == [-1, -1]
    rewards, done = batch.step([0, 999])
    assert (rewards.any(), done.all(), list(batch)) == (False, True, finished)


@pytest.mark.parametrize(
    ("action", "reason"),
    [(12, "A♣"), (53, "bid"), (55, "not 55"), (-1, "not -1"), (64, "not 64"), (256, "not 256")],
)
def test_an_illegal_action_names_its_row_and_no_row_moves(action, reason):
    batch = hl.Batch("hearts", 40, seed=1)
    before, actions = list(batch), batch.random_actions()
    actions[37] = action
    with pytest.raises(hl.IllegalMove, match=f"row 37: .*{reason}"):
        batch.step(actions)
    assert list(batch) == before


@pytest.mark.parametrize("game", hl.GAMES)
def test_every_kernel_deals_and_draws_the_same(game):
    rules, traces = hl.Rules(game, players=3 + hl.GAMES.index(game) % 4), []
    for name in _core.kernel_names():
        before = _core.use_kernels(name)
        batch = hl.Batch(rules, 71, seed=6, passing=(None, "left"), bidding=rules.capot_bids)
        _core.use_kernels(before)
        trace = [batch.hands]
        while not batch.is_over.all():
            trace += [batch.legal_mask(), actions := batch.random_actions()]
            batch.step(actions)
        traces.append(b"".join(array.tobytes() for array in trace))
    assert len(set(traces)) == 1
