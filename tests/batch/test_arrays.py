"""What a Batch takes as an array, and what it refuses."""

import subprocess
import sys

import numpy as np
import pytest

import heartless as hl

OUTPUTS = ["legal_mask", "legal_bits", "random_actions", "observe"]


@pytest.fixture
def batch():
    return hl.Batch("hearts", 5, seed=1, passing=True)


@pytest.mark.parametrize("method", OUTPUTS)
def test_out_is_filled_and_returned(batch, method, kernels):
    expected = getattr(batch.copy(), method)()
    room = np.ones((7, *expected.shape[1:]), expected.dtype)
    out = room[1:6]
    assert getattr(batch, method)(out=out) is out
    np.testing.assert_array_equal(out, expected)
    assert (room[[0, 6]] == 1).all()


def test_step_overwrites_its_pair_of_outputs(batch):
    out = np.ones((5, 4), np.float32), np.ones(5, bool)
    rewards, done = batch.step(batch.random_actions(), out=out)
    assert (rewards is out[0], done is out[1], rewards.any(), done.any()) == (1, 1, 0, 0)


@pytest.mark.parametrize("method", OUTPUTS)
def test_an_out_that_does_not_fit_is_refused(batch, method):
    good = getattr(batch, method)()
    read_only = good.copy()
    read_only.flags.writeable = False
    strided = np.repeat(good, 2, axis=0)[::2]
    for out in (good[:4], good[None], good.astype(np.int8), read_only, strided, good.tolist()):
        with pytest.raises(hl.HeartlessError, match="out must"):
            getattr(batch, method)(out=out)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.uint64, ">i8"])
def test_actions_of_any_integer_type_mean_the_same(batch, dtype):
    twin, actions = batch.copy(), batch.random_actions()
    twin.step(actions)
    batch.step(np.repeat(actions.astype(dtype), 2)[::2])
    assert list(batch) == list(twin)


@pytest.mark.parametrize(
    "actions",
    [np.zeros(5), np.zeros(5, bool), np.zeros((5, 1), int), [1] * 4, 3, None, "QS", [[1], []]],
    ids=repr,
)
def test_actions_of_another_shape_or_type_are_refused(batch, actions):
    with pytest.raises(hl.HeartlessError, match="actions must"):
        batch.step(actions)


@pytest.mark.parametrize("rows", [5, -6, [0, 5], 10**30, np.array([2**64 - 1], np.uint64)], ids=str)
def test_a_row_outside_the_batch_is_an_index_error(batch, rows):
    with pytest.raises(IndexError, match="a batch of 5 has no row") as refusal:
        batch[rows]
    assert isinstance(refusal.value, hl.HeartlessError)


@pytest.mark.parametrize("rows", [1.0, [0.5], [[0]], (0, 1), True, [True], "0", slice(0, 1, 0)])
def test_what_names_no_rows_is_refused(batch, rows):
    with pytest.raises(hl.HeartlessError, match="rows"):
        batch[rows]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda b: hl.Batch("hearts", -1), "size must"),
        (lambda b: hl.Batch("hearts", 10**13), "rows need .* GB of memory"),
        (lambda b: hl.Batch("hearts", 1, bidding=True), "capot cannot be bid"),
        (lambda b: hl.Batch("hearts", 1, passing=[]), "at least one pass"),
        (lambda b: hl.Batch("black-maria", 1, passing="across"), "no seat is across"),
        (lambda b: hl.playouts("hearts", 1.5), "count must"),
        (lambda b: hl.playouts("hearts", 10**15), "playouts need .* GB of memory"),
        (lambda b: hl.playouts("hearts", 1, threads=0), "threads must"),
        (lambda b: hl.Batch.from_states([]), "at least one State"),
        (lambda b: hl.Batch.from_states([b[0], "QS"]), r"states\[1\] must be a State"),
        (lambda b: hl.Batch.from_states([b[0], hl.State.random("spot")]), "one set of rules"),
        (lambda b: b.__setitem__(0, hl.State.random("spot")), "this batch is under"),
        (lambda b: b.__setitem__([0, 1], b[:3]), "3 deals cannot be put in 2 rows"),
        (lambda b: b.observe(4), "seat must"),
        (lambda b: b.step(b.random_actions(), out=np.zeros(2)), "the pair"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(batch, call, reason):
    with pytest.raises(hl.HeartlessError, match=reason):
        call(batch)


def test_an_empty_batch_steps():
    batch = hl.Batch("hearts", 0, auto_reset=True)
    assert batch.step(batch.random_actions())[0].shape == (0, 4)
    assert len(batch.observe()) == len(batch.legal_mask()) == len(hl.solve_many(batch)) == 0


def test_the_lazy_packages_are_offered_for_completion_before_they_are_loaded():
    code = "import heartless; assert {'analysis', 'formats'} <= set(dir(heartless))"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_importing_heartless_does_not_import_numpy():
    code = "import heartless, sys; assert 'Batch' in dir(heartless) and 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
