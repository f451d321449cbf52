"""A row of a batch and the View of its seat are one and the same to a bot, and to a network."""

import _thread
import threading

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import heartless as hl
from strategies import endings, every_point_of, whole_deals

QUICK = ("random", "simple", "beginner", "easy")
EASY = hl.Bot(level="easy", seed=1)


def played_out(record):
    state = hl.State.from_record(record)
    while not state.is_over:
        state.push(state.legal_moves()[0])
    return state


def points(game):
    return (whole_deals(game) | endings(game).map(played_out)).map(every_point_of)


@pytest.mark.parametrize("game", hl.GAMES)
@settings(max_examples=8)
@given(st.data())
def test_a_row_gives_what_its_view_gives(game, data):
    states = data.draw(points(game))
    batch = hl.Batch.from_states(states)
    for seat in range(batch.rules.players):
        assert np.array_equal(batch.observe(seat), [each.view(seat).observe() for each in states])
    views = [state.view() for state in states[1:]]
    assert np.array_equal(batch.legal_mask()[1:], [view.legal_mask() for view in views])
    for level in QUICK:
        bot = hl.Bot(level=level, seed=7)
        assert bot.choose_batch(batch).tolist() == [-1, *(int(bot.choose(each)) for each in views)]
    chances = EASY.policy(batch)
    assert not chances[~batch.legal_mask()].any()
    assert chances[1:].sum(axis=1) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("game", hl.GAMES)
@settings(max_examples=2)
@given(st.data())
def test_the_hidden_hands_change_no_observation_policy_or_choice(game, data):
    for state in data.draw(points(game))[1::5]:
        view = state.view()
        batch = hl.Batch.from_states([state, *view.sample_batch(4, seed=1)])
        bots = [hl.Bot(level=level, seed=3) for level in QUICK] + [hl.Bot(samples=2, seed=3)]
        for found in (batch.observe(), EASY.policy(batch), *(b.choose_batch(batch) for b in bots)):
            assert (found == found[0]).all()


def test_a_view_that_was_sent_as_a_record_gives_the_same_observation():
    state = hl.State.random("heartsette", 1, passing="1 each")
    while not state.is_over:
        view = state.view(totals=[1, 2, 3, 4])
        assert np.array_equal(
            hl.View.from_record(view.to_record()).observe(True), view.observe(True)
        )
        state.push(EASY.choose(view))


def test_a_remembered_void_is_observed():
    view = hl.View.from_memory(
        "hearts", "S", hl.State.random(seed=1).hands[1], trick="2C", voids={"N": "D"}
    )
    voids = view.observe()[hl.Batch("hearts", 0).observation_layout["voids"]]
    assert voids.nonzero()[0].tolist() == [2 * 4 + 1]


def under_way(size, **options):
    """Rows at all stages."""
    batch, rng = hl.Batch(hl.Rules(target=40), size, 1, **options), np.random.default_rng(1)
    pace = rng.random(size)
    for _ in range(130):
        batch.step(batch.random_actions(), where=rng.random(size) < pace)
    return batch


@pytest.mark.long_search
@pytest.mark.parametrize("threads", [1, 2])
def test_a_search_in_a_match_is_that_of_the_view_with_its_totals(threads):
    batch, bot = under_way(60, match=True), hl.Bot(samples=6, seed=2)
    where = (np.arange(60) % 5 > 0) & ~batch.is_over

    def chosen(totals):
        rows = zip(batch, totals, where, strict=True)
        return [int(bot.choose(s.view(totals=t))) if asked else -1 for s, t, asked in rows]

    assert bot.choose_batch(batch, where=where, threads=threads).tolist() == chosen(batch.totals)
    assert chosen(batch.totals) != chosen([None] * 60)


def test_threads_and_masks_change_no_row():
    batch = under_way(1000, passing="left", auto_reset=True)
    where = np.arange(1000) % 3 > 0
    chosen, chances = EASY.choose_batch(batch), EASY.policy(batch)
    assert (EASY.choose_batch(batch, where=where, threads=2) == np.where(where, chosen, -1)).all()
    assert (EASY.policy(batch, where=where, threads=2) == chances * where[:, None]).all()


def test_easy_draws_by_the_fourth_root_of_the_policys_odds():
    batch = hl.Batch("hearts", 1, 3, passing="left")
    odds = EASY.policy(batch)[0] ** 0.25
    drawn = [int(hl.Bot(level="easy", seed=seed).choose(batch[0].view())) for seed in range(4000)]
    assert np.bincount(drawn, minlength=55) / 4000 == pytest.approx(odds / odds.sum(), abs=0.025)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_cannot_change_under_a_search_and_ctrl_c_stops_that(threads):
    # The first row's move is forced, so with two threads the caller may be left only waiting.
    batch = hl.Batch.from_states([hl.State.random(seed=1), hl.State.random(seed=1, passing="left")])
    is_refused = threading.Event()

    def meddle():
        while not is_refused.wait(0.01):
            try:
                batch.step([-1, -1], where=[False, False])
            except hl.HeartlessError:
                is_refused.set()
        _thread.interrupt_main()

    meddler = threading.Thread(target=meddle)
    meddler.start()
    with pytest.raises(KeyboardInterrupt):
        hl.Bot(samples=10**9).choose_batch(batch, threads=threads)
    meddler.join()
    batch.reset()


@pytest.mark.parametrize("method", [EASY.choose_batch, EASY.policy])
def test_bad_arguments_are_refused(method):
    batch = hl.Batch("hearts", 2)
    with pytest.raises(hl.InvalidQuestion, match="needs a Batch"):
        method(batch[0])
    with pytest.raises(hl.HeartlessError, match="where must"):
        method(batch, where=[0, 1])
    with pytest.raises(hl.InvalidQuestion, match="threads must"):
        method(batch, threads=0)
    assert len(method(batch[:0])) == 0
