"""A view carries the earlier deals of its match and how many are left, and the bot uses both."""

import pickle
from dataclasses import replace
from itertools import repeat

import numpy as np
import pytest

import heartless as hl


def match_after(deals, rules="hearts", level="simple", seed=1):
    match, bot, played = hl.Match(rules, seed=seed), hl.Bot(seed=seed, level=level), []
    for _ in range(deals):
        while not match.state.is_over:
            match.state.push(bot.choose(match.view()))
        played.append(match.state.copy())
        match.score_deal()
    return match, played


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_matchs_view_has_the_latest_twelve_deals_and_survives_its_record(game):
    match, played = match_after(14, hl.Rules(game, length=20), level="random")
    view = match.view(1)
    assert (view.earlier, view.deals_left) == (tuple(deal.tricks for deal in played[2:]), 6)
    assert match.deals == played
    assert hl.View.from_record(view.to_record()) == pickle.loads(pickle.dumps(view)) == view
    alone = match.state.view(1, totals=match.totals)
    assert (alone.earlier, alone.deals_left) == ((), None)
    assert alone.in_match(played) == alone.in_match(played[2:], deals_left=6) == view != alone


def test_an_earlier_deal_tells_only_what_all_saw():
    match, [deal] = match_after(1)
    plays = " ".join(map(str, deal.plays))
    record = match.view().to_record()
    assert record["earlier"] == [{"leader": deal.tricks[0].leader, "plays": plays}]
    assert "deals_left" not in record


def test_a_match_that_is_over_shows_its_last_deal_as_it_was_seen():
    match, _ = match_after(2, hl.Rules(length=2))
    assert (len(match.view(0).earlier), match.view(0).deals_left) == (1, 1)


def test_the_deals_left_and_the_earlier_ones_fit_in_the_length():
    match, played = match_after(1, hl.Rules(length=3))
    view = match.view()
    with pytest.raises(hl.InvalidDeal, match="deals_left"):
        view.in_match(played, deals_left=3)
    with pytest.raises(hl.InvalidDeal, match="deals_left"):
        hl.View.from_record(view.to_record() | {"deals_left": 3})


MATCH, [DEAL] = match_after(1)
[SEEN] = MATCH.view().to_record()["earlier"]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"earlier": SEEN}, "earlier must be a list"),
        ({"earlier": [SEEN] * 13}, "at most 12"),
        ({"earlier": [SEEN, "2C"]}, r"earlier\[1\]: it must have the keys"),
        ({"earlier": [SEEN | {"hands": []}]}, "hands"),
        ({"earlier": [{"plays": SEEN["plays"]}]}, "leader"),
        ({"earlier": [SEEN | {"plays": SEEN["plays"][:-3]}]}, "52 plays, not 51"),
        ({"earlier": [SEEN | {"plays": SEEN["plays"][:-2] + "2C"}]}, "2C"),
        ({"earlier": [SEEN | {"plays": SEEN["plays"][:-2] + "XH"}]}, "lacks the Joker"),
        ({"earlier": [SEEN | {"plays": SEEN["plays"][3:] + " 2C"}]}, "could not have played"),
        ({"earlier": [SEEN | {"capot": 0}]}, "no capot"),
        ({"deals_left": 1}, "with the option length"),
        ({"deals_left": 0, "options": {"length": 4}}, "from 1 to 3"),
        ({"deals_left": 4, "options": {"length": 4}}, "from 1 to 3"),
    ],
)
def test_a_past_that_cannot_have_been_is_refused(keys, reason):
    with pytest.raises(hl.InvalidDeal, match=reason):
        hl.View.from_record(MATCH.view().to_record() | keys)


@pytest.mark.parametrize(
    ("rules", "earlier", "reason"),
    [
        ("hearts", DEAL, "each a State"),
        ("hearts", ["2C"], "each a State"),
        ("hearts", repeat(DEAL), "over 100,?000 deals"),
        ("hearts", [DEAL, MATCH.state], r"earlier\[1\]: it must be a deal that has been"),
        ("polignac", [DEAL], "another pack"),
        (hl.Rules(opening="eldest", breaking="none", length=1), [DEAL], "is over"),
        ("hearts", match_after(1, hl.Rules(opening="eldest"))[1], "could not have played"),
    ],
)
def test_deals_of_no_such_match_are_refused(rules, earlier, reason):
    with pytest.raises(hl.InvalidDeal, match=reason):
        hl.State.random(rules, 1).view().in_match(earlier)


def test_the_last_deal_of_a_fixed_length_is_played_for_the_match():
    def choice(**known):
        told = {"leader": "N", "unseen": "5H 2D 3D 4D 5D 6D", "plays": "5H 2D 3D"}
        view = hl.View(hl.Rules(length=4), "W", "AH 2H", **told, totals=[20, 40, 40, 21])
        return hl.Bot(seed=1).advise(view.in_match([], **known) if known else view)

    # Ducking gives North two hearts, and so the match to West.
    assert [each.chances["match"] for each in choice(deals_left=1)] == [1, 0]
    assert choice(deals_left=1)[1].cost > 10 * choice()[1].cost == 30


@pytest.mark.long_search
def test_it_expects_more_moons_once_a_table_has_shown_that_it_always_ducks():
    def chance_of_a_moon(earlier):
        views = (hl.State.random(seed=seed, passing=True).view() for seed in range(12))
        bot = hl.Bot(seed=1, samples=20)
        return np.mean([bot.advise(view.in_match(earlier))[0].chances["slam"] for view in views])

    weak, good = (match_after(5, level=level)[1] for level in ("simple", "easy"))
    assert chance_of_a_moon(weak) > 2 * max(chance_of_a_moon(good), chance_of_a_moon([]))


def test_a_review_weighs_a_deal_as_the_bot_saw_it_in_its_match():
    match, played = match_after(2, hl.Rules(length=2))
    known = {"totals": match.scores[0], "earlier": played[:1]}
    review = hl.analysis.review(played[1], 0, **known, samples=30, time_limit=0)
    mistake = max(review.decisions[1:], key=lambda decision: decision.known_cost)
    view = mistake.state.view(totals=known["totals"]).in_match(known["earlier"])
    [advice] = hl.Bot(seed=0, samples=30).advise(view, choices=[mistake.played])
    assert (review.number, mistake.known_cost) == (2, advice.cost)
    assert "chance of winning the match" in " ".join(str(review).split())
    alone = hl.analysis.review(played[1], 0, totals=known["totals"], samples=30, time_limit=0)
    assert "chance of winning the match" not in " ".join(str(replace(alone, number=2)).split())


def test_the_views_of_a_batch_of_matches_have_the_deals_left():
    batch = hl.Batch(hl.Rules(length=2), 3, seed=1, match=True)
    assert [view.deals_left for view in batch._views()] == [2, 2, 2]
