"""The batch that an opponent or an arena's player is handed holds only what its seat knows."""

import copy
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heartless as hl
from heartless._players import Seated
from strategies import every_point_of, whole_deals

EASY = hl.Bot(level="easy", seed=1)


def put_in_another(batch):
    other = hl.Batch(batch.rules, len(batch), 0)
    other[:] = batch
    return list(other)


def dealt_again(batch):
    batch.reset()
    return batch.hands


PROPERTIES = [name for name in dir(hl.Batch) if isinstance(getattr(hl.Batch, name), property)]

READINGS = {
    **{name: getattr(hl.Batch, name).fget for name in PROPERTIES if not name.startswith("_")},
    "legal_mask": hl.Batch.legal_mask,
    "legal_bits": hl.Batch.legal_bits,
    "random_actions": hl.Batch.random_actions,
    "observe": lambda batch: [batch.observe(seat) for seat in (None, 0, 1)],
    "step": lambda batch: (batch.step(batch.random_actions()), batch.legal_bits()),
    "reset": dealt_again,
    "copy": lambda batch: (batch.copy().hands, copy.deepcopy(batch).hands),
    "from_states": lambda batch: hl.Batch.from_states(batch).hands,
    "from_hands": lambda batch: hl.Batch.from_hands(batch.rules, dealt_again(batch)).hands,
    "records": lambda batch: [state.to_record() for state in batch],
    "rows": lambda batch: batch[::-1].hands,
    "put in another": put_in_another,
    "pickle": pickle.dumps,
    "repr": repr,
    "solver": lambda batch: hl.solve_many(batch[:4], side=0).value,  # Those are the last moves.
    "bot": lambda batch: (EASY.choose_batch(batch), EASY.policy(batch)),
}


class Spy:
    """Plays its lowest card, and keeps what it is handed."""

    def __init__(self):
        self.batches = []

    def choose_batch(self, batch):
        self.batches.append(batch)
        return batch.legal_mask().argmax(axis=1)


def handed(batch):
    spy = Spy()
    Seated(spy, "spy", 1).choose(batch.copy(), ~batch.is_over, np.zeros(len(batch), np.int64))
    return spy.batches[0]


def test_every_public_name_of_a_batch_is_tried():
    assert {name for name in dir(hl.Batch) if not name.startswith("_")} <= READINGS.keys()


@pytest.mark.parametrize("game", hl.GAMES)
@settings(max_examples=4)
@given(st.data())
@pytest.mark.long_search
def test_the_hidden_cards_change_nothing_that_a_player_can_read(game, data):
    states = every_point_of(data.draw(whole_deals(game)))[1:]
    real = hl.Batch.from_states(states, 1)
    other = hl.Batch.from_states([state.view().sample(seed=2) for state in states], 1)
    for name, read in READINGS.items():
        np.testing.assert_equal(read(handed(real)), read(handed(other)), name)


@pytest.mark.parametrize("game", hl.GAMES)
@settings(max_examples=4)
@given(st.data())
def test_each_row_is_one_whole_deal_that_fits_its_seats_view(game, data):
    states = every_point_of(data.draw(whole_deals(game)))[1:]
    real = hl.Batch.from_states(states, 1)
    batch = handed(real)
    scores, backwards = batch.scores, handed(real)[::-1]
    assert [state.view() for state in batch] == [state.view() for state in states]
    assert np.array_equal(batch.observe(), real.observe())
    assert np.array_equal(batch.legal_bits(), real.legal_bits())
    assert scores.tolist() == [state.scores for state in batch]
    assert list(backwards) == list(batch)[::-1]


def test_a_match_keeps_its_totals():
    real = hl.Batch("hearts", 3, 1, match=True)
    for _ in range(100):
        real.step(real.random_actions())
    batch = pickle.loads(pickle.dumps(handed(real)))
    assert batch.totals.any()
    assert np.array_equal(batch.observe(), real.observe())


def as_dealt(states):
    return {tuple(state.to_record()["hands"]) for state in states}


@pytest.mark.parametrize("rival", [EASY, EASY.choose], ids=["together", "in turn"])
def test_an_arenas_player_gets_neither_the_deals_nor_their_seed(rival):
    hl.arena([spy := Spy(), rival], deals=2, seed=7)
    real = as_dealt(hl.Batch("hearts", 2, 7))
    for batch in spy.batches:
        early = [state for state in batch if len(state.tricks) < 4]
        assert not as_dealt(early) & real
        assert batch.seed > 2**32


def test_an_arenas_player_is_never_handed_two_seats_of_one_deal_at_once():
    hl.arena([EASY, spy := Spy()], "basic", deals=2, seed=7)
    deal_of_hand = {hand: n for n, row in enumerate(hl.Batch("basic", 2, 7)) for hand in row.hands}
    for batch in spy.batches:
        own = [hl.Cards(state.to_record()["hands"][state.turn]) for state in batch]
        assert len({deal_of_hand[hand] for hand in own}) == len(batch)


def test_an_environments_opponents_do_not_get_the_deals():
    pytest.importorskip("gymnasium")
    from heartless import rl

    envs = rl.vector_env("hearts", 8, spy := Spy(), passing="left", seat=3)
    envs.reset(seed=7)
    assert spy.batches
    for batch in spy.batches:
        assert not as_dealt(batch) & as_dealt(envs.batch)
