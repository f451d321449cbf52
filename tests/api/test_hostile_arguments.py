"""Odd arguments and odd uses raise the package's own errors, and leave objects as they were."""

from fractions import Fraction

import numpy as np
import pytest

import heartless as hl
from heartless._batch import memory


def test_rules_cannot_be_initialised_again():
    rules = hl.Rules("hearts", players=7)
    with pytest.raises(TypeError, match="cannot be changed"):
        rules.__init__("hearts", players=3)
    with pytest.raises(TypeError, match="cannot be changed"):
        rules.__setstate__({"game": "polignac"})
    assert rules == hl.Rules("hearts", players=7)


def test_a_view_cannot_be_initialised_again():
    state = hl.State.random(seed=1)
    view = state.view()
    with pytest.raises(TypeError, match="cannot be changed"):
        view.__init__("polignac", 0, "")
    assert view == state.view()


@pytest.mark.parametrize(
    ("thing", "keywords"),
    [
        (hl.Bot(seed=1), {"time_limit": float("inf")}),
        (hl.Match(seed=1), {"rules": "polignac", "seed": -1}),
    ],
)
def test_a_refused_second_initialisation_changes_nothing(thing, keywords):
    before = repr(thing)
    with pytest.raises(hl.HeartlessError):
        thing.__init__(**keywords)
    assert repr(thing) == before


@pytest.mark.parametrize("key", ["rules", "size", "rows", "seed", "counters", "dealing"])
@pytest.mark.parametrize("junk", [None, "x", -1, [None], (1,), {"dealer": 99}])
def test_a_damaged_pickle_of_a_batch_is_refused(key, junk):
    batch = hl.Batch("hearts", 2, seed=1)
    saved = batch.__getstate__()
    for damaged in (junk, saved | {key: junk}, {k: v for k, v in saved.items() if k != key}):
        with pytest.raises((hl.HeartlessError, TypeError)):
            batch.__setstate__(damaged)
    assert batch.__getstate__() == saved


def test_an_array_is_not_compared_as_if_it_were_one_value():
    with pytest.raises(hl.InvalidQuestion, match="takes no budget"):
        hl.Bot(level="simple", samples=np.arange(2))
    match = hl.Match(seed=1)
    while not match.state.is_over:
        match.state.push(match.state.legal_moves()[0])
    with pytest.raises(hl.IllegalMove, match="'self' or 'others'"):
        match.score_deal(slam=np.array(["self", "others"]))


@pytest.mark.parametrize("seconds", [np.float16(2), Fraction(10**400)])
def test_a_time_limit_may_be_any_real_number(seconds):
    ending = hl.State.parse("N:A... K... Q... J...", leader="N")
    assert hl.solve(ending, time_limit=seconds).value == 13
    with pytest.raises(hl.InvalidQuestion):
        hl.solve(ending, time_limit=-seconds)


@pytest.mark.parametrize("dtype", ["c8", "i4,i4", "U2"])
def test_an_empty_array_of_any_type_is_empty(dtype):
    assert len(hl.Batch("hearts", 2)[np.zeros(0, dtype)]) == 0
    assert len(hl.Batch("hearts", 0).step(np.zeros(0, dtype))[1]) == 0


def test_a_batch_steps_by_a_list_of_cards():
    batch = hl.Batch("hearts", 3, seed=1, passing="left")
    twin = batch.copy()
    first, second, third = batch.random_actions()
    batch.step([hl.Card(first), hl.Card(second), int(third)])
    twin.step([first, second, third])
    assert list(batch) == list(twin)


@pytest.mark.parametrize("other", [None, 0.0, True, 2**64, "2C"])
def test_a_list_of_cards_may_hold_only_cards_and_numbers(other):
    with pytest.raises(hl.HeartlessError, match="integer dtype"):
        hl.Batch("hearts", 2, seed=1).step([hl.Card("2C"), other])


def test_actions_that_change_out_are_read_before_it_is_checked():
    rewards, done = np.empty((1, 4), np.float32), np.empty(1, np.bool_)

    class Freezing:
        def __array__(self, dtype=None, copy=None):
            done.flags.writeable = False
            return np.zeros(1, np.int64)

    with pytest.raises(hl.HeartlessError, match="writable"):
        hl.Batch("hearts", 1).step(Freezing(), out=(rewards, done))


def test_overlapping_outputs_do_not_change_which_rows_are_dealt_again():
    batch = hl.Batch("hearts", 8, seed=1, auto_reset=True)
    twin = batch.copy()
    rewards = np.empty((8, 4), np.float32)
    for _ in range(52):
        actions = batch.random_actions()
        batch.step(actions, out=(rewards, rewards.reshape(-1).view(np.bool_)[:8]))
        twin.step(actions)
    assert list(batch) == list(twin)


def test_more_samples_than_memory_holds_are_refused_at_once(monkeypatch):
    monkeypatch.setattr(memory, "_available_bytes", lambda: 10**8)
    with pytest.raises(hl.HeartlessError, match=r"1,000,000 rows need 0\.5 GB"):
        hl.State.random(seed=1).view().sample_batch(1_000_000)
