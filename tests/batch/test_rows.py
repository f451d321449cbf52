"""Copying, gathering and solving the rows of a Batch."""

import copy
import pickle

import numpy as np
import pytest

import heartless as hl


def stepped(steps, size=6, **options):
    batch = hl.Batch("omnibus", size, seed=4, **options)
    for _ in range(steps):
        batch.step(batch.random_actions())
    return batch


def future(batch):
    for _ in range(70):
        batch.step(batch.random_actions())
    return list(batch)


@pytest.mark.parametrize(
    "rows", [[4, 4, -1], slice(None, None, -2), np.arange(6) > 3, np.array([1], np.uint8), []]
)
def test_rows_are_picked_as_numpy_picks_them(rows):
    batch = stepped(5, passing=True)
    assert list(batch[rows]) == [batch[row] for row in np.arange(6)[rows]]


def test_a_gathered_batch_leaves_its_source_alone_and_draws_afresh():
    batch = stepped(5, passing=True)
    before, twin = list(batch), batch.copy()
    first, second = future(batch[[0, 0]]), future(batch[[0, 0]])
    assert list(batch) == before
    assert first[0] != first[1]
    assert first != second
    assert future(twin[[0, 0]]) == first
    assert future(batch) == future(stepped(5, passing=True))


def test_rows_take_states_and_the_rows_of_a_batch():
    batch, source = stepped(3), stepped(20, passing="left", dealer=0)
    expected = [source[5], batch[1], source[0], source[0], source[2], source[1]]
    batch[0] = source[5]
    batch[2:4] = source[0]
    batch[[5, 4]] = source[1:3]
    assert list(batch) == expected
    batch[::-1] = batch
    assert list(batch) == expected[::-1]
    assert batch.legal_bits().tolist() == [int(state.legal_moves()) for state in expected[::-1]]


@pytest.mark.parametrize(
    "twin", [hl.Batch.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_deals_and_draws_as_the_original_does(twin):
    batch = stepped(70, passing=("left", "none"), auto_reset=True)
    assert future(twin(batch)) == future(batch)


def test_deal_numbers_carry_past_32_bits(kernels):
    batch, first = hl.Batch("joker", 40, seed=2**64 - 1), 2**32 - 7
    batch.__setstate__(batch.__getstate__() | {"counters": (first, 0, 0, 0)})
    batch.reset()
    assert list(batch) == [hl.State.random("joker", 2**64 - 1, first + n) for n in range(40)]


def test_states_are_read_as_a_generator_yields_them():
    def stages(state):
        while not state.is_over:
            yield state
            state.push(state.legal_moves()[0])

    batch = hl.Batch.from_states(stages(hl.State.random(seed=1)))
    assert [sum(map(len, state.hands)) for state in batch] == list(range(52, 0, -1))


@pytest.mark.parametrize(
    "question", [{}, {"side": "NS"}, {"sides": np.arange(6) % 4}, {"sides": [None, [1, 2]] * 3}]
)
def test_solve_many_answers_a_batch_as_it_does_its_states(question):
    batch = stepped(39)
    found = hl.solve_many(batch, memory_mb=1, **question)
    expected = hl.solve_many(list(batch), memory_mb=1, **question)
    np.testing.assert_array_equal(found.value, expected.value)
    assert batch.legal_mask()[np.arange(6), found.best].all()


@pytest.mark.parametrize(
    ("state", "reason"),
    [(stepped(52)[0], "the deal is over"), (stepped(1, passing=True)[0], "passing is not")],
    ids=["over", "passing"],
)
def test_solve_many_names_the_row_that_it_cannot_solve(state, reason):
    batch = stepped(48)
    batch[3] = state
    with pytest.raises(hl.InvalidQuestion, match=rf"states\[3\]: .*{reason}"):
        hl.solve_many(batch, memory_mb=1)
