"""Rows that are whole matches, held to `Match`."""

import numpy as np
import pytest

import heartless as hl

RULES = [
    hl.Rules("hearts", target=40),
    hl.Rules("omnibus", target=30, slam="self"),
    hl.Rules("hearts", target=30, partners="pooled"),
    hl.Rules("hearts", target=26, reset_to=0, partners="separate"),
    hl.Rules("heartsette", length=3, players=5),
    hl.Rules("polignac", players=6),
    hl.Rules("slobberhannes", target=3),
    # With one card that counts, every deal ends in a slam.
    *(
        hl.Rules(values={f"{rank}H": 0 for rank in "23456789TJQKA"}, target=30, slam_choice=way)
        for way in ("unless-losing", "maker")
    ),
]


def history(batch):
    """For each row and step, what it showed, the move made, and what that gave."""
    steps = []
    while not batch.is_over.all():
        shown = zip(batch, batch.observe(), batch.totals, batch.random_actions(), strict=True)
        shown = list(shown)
        outcome = batch.step([action for *_, action in shown])
        steps.append([(*each, *rest) for each, *rest in zip(shown, *outcome, strict=True)])
    return zip(*steps, strict=True)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_a_row_plays_the_match_that_has_its_deals(rules):
    batch = hl.Batch(rules, 3, 5, match=True)
    for row, steps in enumerate(history(batch)):
        steps = [step for step in steps if not step[0].is_over]
        match = hl.Match(rules, deals=[state for state, *_ in steps if not state._moves()])
        for state, observation, totals, action, rewards, done in steps:
            assert (state, totals.tolist()) == (match.state, match.totals)
            assert np.array_equal(observation, match.view().observe(match=True))
            match.state.push(action)
            if match.state.is_over:
                match.score_deal()
            assert done == match.is_over
            assert rewards.tolist() == [seat in match.winners for seat in range(rules.players)]
        assert match.is_over
        assert batch.totals[row].tolist() == match.totals
        assert np.array_equal(batch.observe(1)[row], match.view(1).observe(match=True))


def test_an_observation_ends_with_the_totals_from_the_observer_on():
    layout = hl.Batch("hearts", 0, match=True).observation_layout
    view = hl.State.random(seed=1).view(1, totals=[104, 5, -3, 49])
    seen = view.observe(match=True)
    assert np.array_equal(seen[:946], view.observe())
    bits = seen[layout["totals"]].reshape(4, 16)
    assert (bits[:, :15] @ 2 ** np.arange(15)).tolist() == [5, 3, 49, 104]
    assert bits[:, 15].tolist() == [0, 1, 0, 0]
    steps = seen[layout["progress"]].reshape(4, 20)
    assert steps.tolist() == [[1] * n + [0] * (20 - n) for n in (1, 0, 9, 20)]
    assert not hl.State.random(seed=1).view().observe(match=True)[946:].any()


def after_one_deal(**options):
    batch = hl.Batch("hearts", 4, 1, match=True, **options)
    for _ in range(64):
        batch.step(batch.random_actions())
    assert batch.totals.any(axis=1).all()
    return batch


def test_a_reset_starts_a_new_match_and_a_selection_keeps_the_totals():
    batch = after_one_deal()
    totals = batch.totals
    assert batch[[2, 0]].totals.tolist() == totals[[2, 0]].tolist()
    batch[0] = batch[[1]]
    batch[1] = hl.State.random(seed=9)
    batch.reset([3])
    assert batch.totals.tolist() == [*totals[[1, 1, 2]].tolist(), [0] * 4]
    assert batch[3] == hl.State.random(seed=1, index=8, passing="left")


def test_with_auto_reset_a_match_that_ends_gives_its_result_and_makes_way():
    batch = hl.Batch(hl.Rules(length=2, passing=["none"]), 5, 1, match=True, auto_reset=True)
    for step in range(1, 3 * 104 + 1):
        rewards, done = batch.step(batch.random_actions())
        assert done.tolist() == rewards.any(axis=1).tolist() == [step % 104 == 0] * 5
        assert batch.totals.any() == (step % 104 >= 52)


def test_what_would_lose_a_matchs_totals_or_end_it_early_is_refused():
    matches, deals = after_one_deal(), hl.Batch("hearts", 4, 1)
    with pytest.raises(hl.InvalidDeal, match="a match cannot be put in a batch of deals"):
        deals[:] = matches
    with pytest.raises(hl.InvalidDeal, match="over cannot be put in a match"):
        matches[0] = hl.State.parse("A... K... Q... J...", leader=0, plays="AS KS QS JS")
    assert not deals.totals.any()
