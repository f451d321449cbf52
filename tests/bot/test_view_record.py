"""A view's accessors and its record, against the state that it is a view of."""

import json
import random

import pytest

import heartless as hl

LISTED_PASSES = [(0, 2, 1), (0, 1, 2), (1, 0, 2), (2, 0, 1)]


def starts():
    for index, game in enumerate(hl.GAMES):
        rules = hl.Rules(game, players=3 + index % 4)
        passing = ["1 each", "2 left", None][index % 3]
        yield hl.State.random(
            rules, 5, index, dealer=index % 3, passing=passing, bidding=rules.capot_bids
        )
    passes = [{"from": a, "to": b, "cards": "", "size": size} for a, b, size in LISTED_PASSES]
    yield hl.State.from_record(hl.State.random(seed=5).to_record() | {"passes": passes})
    yield hl.State.parse(
        "K7.9.K. 5.T75.. A2.J..3 Q4.K8..", "widow", leader=3, widow="2H", taken=["AH", "", "", ""]
    )


def states_of(start):
    state, chance = start.copy(), random.Random(1)
    yield state
    while not state.is_over:
        state.push(chance.choice(state.legal_moves()))
        yield state


each_start = pytest.mark.parametrize("start", list(starts()), ids=lambda state: state.rules.game)


@each_start
def test_a_view_says_what_its_state_does(start):
    for state in states_of(start):
        for seat in range(state.rules.players):
            view, scores = state.view(seat), state.scores
            if state.rules.widow == "first" and state.tricks and not state.is_over:
                taker = state.tricks[0].winner
                scores[taker] -= sum(state.rules.values.get(c, 0) for c in start.widow) * (
                    taker != seat
                )
            assert (view.leader, view.tricks, view.broken) == (
                state.leader,
                state.tricks,
                state.broken,
            )
            assert (view.scores, view.plays) == (scores, state.plays)
            sent = {card for each in state.passes if each.giver == seat for card in each.cards}
            got = {card for each in state.passes if each.receiver == seat for card in each.cards}
            assert (view.passed, view.received) == (
                sent,
                set() if state.phase == "passing" else got,
            )


@each_start
def test_a_record_gives_the_view_back_and_holds_no_more(start):
    totals = list(range(start.rules.players))
    for number, state in enumerate(states_of(start)):
        view = state.view(seat := number % state.rules.players, totals=totals)
        record = json.loads(json.dumps(view.to_record()))
        again = hl.View.from_record(record)
        assert (again, again.turn, again.to_record()) == (view, view.turn, record)
        assert view.sample(seed=number).view(seat, totals=totals).to_record() == record


def test_a_record_leaves_out_the_notes_of_the_deal():
    state = hl.State.from_record(hl.State.random(seed=7).to_record() | {"meta": {"seed": 7}})
    assert state.view("S").to_record() == {
        "version": 1,
        "game": "hearts",
        "seat": 2,
        "hand": "K76543.82.AJ.Q84",
        "dealer": 3,
        "leader": 3,
    }


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"play": "2C"}, "did you mean 'plays'"),
        ({"hands": []}, "record of a whole deal"),
        ({"hand": None}, "needs the keys seat and hand"),
        ({"version": 2}, "upgrade"),
        ({"bids": "no-bid"}, "capot cannot be bid"),
        ({"bids": "capot"}, "still open"),
        ({"passing": "left", "received": "2C 3C 5C"}, "give both in full"),
        ({"passing": "left", "passes": []}, "not both"),
        (
            {"passes": [{"from": 0, "to": 1, "cards": "2C"}, {"from": 1, "to": 0, "cards": "3C"}]},
            "can have seen",
        ),
        (
            {"passes": [{"from": 0, "to": 1, "cards": "", "size": 1}]},
            "passes 1 card and receives 0",
        ),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(keys, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        hl.View.from_record({"seat": 2, "hand": "K76543.82.AJ.Q84"} | keys)


def test_a_view_record_is_not_taken_for_a_misspelt_deal():
    with pytest.raises(hl.InvalidDeal, match=r"use View\.from_record"):
        hl.State.from_record(hl.State.random(seed=7).view().to_record())
