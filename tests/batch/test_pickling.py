import pickle
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heartless as hl
from strategies import endings, every_point_of, whole_deals


def restored(saved):
    batch = hl.Batch.__new__(hl.Batch)
    batch.__setstate__(saved)
    return batch


def assert_plays_alike(batch, copy, steps):
    for _ in range(steps):
        assert np.array_equal(copy.observe(0), batch.observe(0))
        assert np.array_equal(
            copy.step(copy.random_actions())[0], batch.step(batch.random_actions())[0]
        )
    assert list(copy) == list(batch)


@pytest.mark.parametrize("game", hl.GAMES)
@settings(max_examples=5)
@given(st.data())
def test_rows_come_back_from_every_point_of_a_deal(game, data):
    states = every_point_of(data.draw(whole_deals(game)))
    ending = hl.State.from_record(data.draw(endings(game)))
    for rows in (states, [ending]):
        batch = hl.Batch.from_states(rows, 1, auto_reset=True, rotate_dealer=True)
        copy = pickle.loads(pickle.dumps(batch))
        assert list(copy) == rows
        assert_plays_alike(batch, copy, 10)


def test_passes_out_of_turn_and_a_standing_capot_come_back():
    passing = hl.State.random("polignac", 1, passing="2 left")
    passing.pass_cards(2, list(passing.hands[2])[:2])
    capot = hl.State.from_record(hl.State.random("polignac", 1).to_record() | {"capot": 1})
    assert list(pickle.loads(pickle.dumps(hl.Batch.from_states([passing, capot])))) == [
        passing,
        capot,
    ]


def in_mid_match():
    batch = hl.Batch(hl.Rules("omnibus", target=30), 4, 1, match=True, auto_reset=True)
    for _ in range(100):
        batch.step(batch.random_actions())
    return batch


def test_matches_come_back_with_their_totals_and_go_on_alike():
    batch = in_mid_match()
    copy = pickle.loads(pickle.dumps(batch))
    assert batch.totals.any()
    assert copy.totals.tolist() == batch.totals.tolist()
    assert_plays_alike(batch, copy, 300)


def test_damaged_rows_are_refused_or_else_are_deals_that_the_rules_allow():
    saved, rng, refused = in_mid_match().__getstate__(), Random(1), 0
    rows = saved["rows"]
    for place in range(len(rows)):
        with pytest.raises(hl.InvalidDeal):
            restored(saved | {"rows": rows[:place]})
        changed = rows[:place] + bytes([rows[place] ^ 1 << rng.randrange(8)]) + rows[place + 1 :]
        try:
            batch = restored(saved | {"rows": changed})
        except hl.InvalidDeal:
            refused += 1
        else:
            assert_plays_alike(batch, batch.copy(), 30)
    assert refused > len(rows) / 2


def test_a_newer_format_asks_for_an_upgrade():
    with pytest.raises(hl.InvalidDeal, match="upgrade heartless"):
        restored(in_mid_match().__getstate__() | {"format": 4})
