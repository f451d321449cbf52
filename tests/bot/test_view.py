"""A view holds what one seat knows, and refuses what could not have happened."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import strategies

SOUTH = "2C 5C 9C 3D 8D KD 4H 9H QH 2S 7S QS AS"


def south(hand=SOUTH, rules="hearts", **known):
    return hl.View(rules, "S", hand, **known)


@pytest.mark.parametrize("name", hl.GAMES)
@given(data=st.data())
def test_a_view_built_from_a_seats_knowledge_is_the_one_that_the_state_gives(name, data):
    record = data.draw(strategies.deals(name))
    plays = record["plays"].split()
    plays = plays[: data.draw(st.integers(0, len(plays)))]
    start = hl.State.from_record(record | {"plays": ""})
    state = hl.State.from_record(record | {"plays": " ".join(plays)})
    for seat, hand in enumerate(start.hands):
        view = hl.View(
            state.rules,
            seat,
            hand,
            dealer=state.dealer,
            capot=state.capot,
            leader=start.leader if len(plays) < state.rules.players else None,
            plays=plays,
            widow=start.widow & state.taken[seat],
        )
        assert view == state.view(seat)
        assert (view.hand, view.turn, view.trick) == (state.hands[seat], state.turn, state.trick)
        assert view.legal_moves() == (state.legal_moves() if seat == state.turn else hl.Cards())


def test_a_seat_passing_to_each_lists_its_cards_clockwise_from_its_left():
    state = hl.State.random(hl.Rules("basic", players=3), seed=1, passing="each")
    dealt = state.hands
    while state.phase == "passing":
        state.push(state.legal_moves()[0])
    passes = {(p["from"], p["to"]): p["cards"] for p in state.to_record()["passes"]}
    assert state.view(1) == hl.View(
        state.rules,
        1,
        dealt[1],
        passing="each",
        passed=f"{passes[1, 2]} {passes[1, 0]}",
        received=f"{passes[2, 1]} {passes[0, 1]}",
        leader=state.leader,
    )


def test_all_pass_at_once_and_nobody_sees_a_card_before_it_arrives():
    state = hl.State.random(seed=1, passing="left")
    before = state.view(1)
    for _ in range(3):
        state.push(state.legal_moves()[0])
    assert state.view(1) == before == hl.View("hearts", 1, state.hands[1], passing="left")
    assert (before.turn, before.legal_moves()) == (1, state.hands[1])
    assert (state.view(0).turn, state.view(0).legal_moves()) == (None, hl.Cards())


def test_a_seat_that_bids_knows_that_those_before_it_have_declined():
    state = hl.State.random("polignac", seed=1, bidding=True)
    state.push("no-bid")
    view = hl.View("polignac", 1, state.hands[1], bidding=True)
    assert view == state.view()
    assert view.legal_moves() == hl.Cards("no-bid capot")


def test_an_ending_is_built_from_its_unseen_cards():
    state = hl.State.parse("N:A.2.. K.3.. Q.4.. J.5..", leader="N", plays="AS")
    view = hl.View("hearts", "E", "KS 3H", leader="N", unseen="AS QS JS 2H 4H 5H", plays="AS")
    assert view == state.view()
    assert view.unseen == hl.Cards("QS JS 2H 4H 5H")


def test_a_match_gives_the_totals_before_the_deal():
    match, bot = hl.Match(hl.Rules(target=40), seed=1), hl.Bot(level="simple")
    while not match.is_over:
        before = tuple(match.totals)
        while not match.state.is_over:
            assert match.view().totals == before
            match.state.push(bot.choose(match.view()))
        match.score_deal()
    assert match.view(0).totals == before


def test_totals_by_seat_in_a_mapping_are_refused_and_not_read_as_its_keys():
    with pytest.raises(hl.InvalidDeal, match="one entry for each of 4 seats"):
        hl.State.random(seed=1).view(totals={0: 50, 1: 60, 2: 70, 3: 80})


def test_a_view_survives_copying_and_pickling():
    view = south(passing="left", passed="QS AS KD", received="3C 4C 2H", totals=[1, 2, 3, 4])
    assert pickle.loads(pickle.dumps(view)) == copy.deepcopy(view) == view
    assert len({view, copy.copy(view), south()}) == 2


@pytest.mark.parametrize(
    ("known", "reason"),
    [
        ({"hand": "2C 5C"}, "has 2 cards, and needs the 13"),
        ({"hand": SOUTH + " 2C"}, "2C is there twice"),
        ({"hand": SOUTH.replace("4H", "XH")}, "lacks the Joker"),
        ({"plays": "2C capot"}, "is a bid"),
        ({"plays": "2C 5C"}, "West cannot play 5♣: South holds it"),
        ({"plays": "2C 3C 4C 6C 7C 8C"}, "trick 2: South cannot play 8♣: it is not in the hand"),
        ({"plays": "2C 3C 4C 6C 7C 3D"}, "must follow suit"),
        ({"plays": "2C 2D 4C 6C 7C 5C 8C"}, "West cannot play 8♣: one of its earlier cards"),
        ({"plays": "2C 2D 4D 5D"}, "no deal fits"),
        ({"plays": "2C 2H"}, "no deal fits"),
        ({"plays": "3C"}, "lowest club"),
        ({"plays": "5C"}, "lowest club"),
        ({"leader": "N"}, "lowest club"),
        ({"plays": "3C 4C 6C 7C"}, "no card of the hand"),
        ({"passed": "QS AS KD"}, "which way"),
        ({"passing": "left", "passed": "QS AS KD"}, "3 are passed and 0 received"),
        ({"passing": "left", "passed": "KS"}, "lacks the passed K♠"),
        ({"passing": "left", "passed": "QS AS KD", "received": "QS 3C 4C"}, "holds the received"),
        ({"passing": "left", "plays": "2C"}, "until the passing is over"),
        (
            {"passing": "left", "passed": "QS AS 9C", "received": "3S 4S 5S", "plays": "2C 3C 9C"},
            "passed to another seat",
        ),
        ({"widow": "3C"}, "only once it has taken it"),
        ({"bidding": True}, "capot cannot be bid"),
        ({"capot": 0}, "capot cannot be bid"),
        ({"totals": [1, 2]}, "each of 4 seats"),
        ({"broken": True}, "for an ending"),
        ({"hand": "2C", "unseen": "3C 4C 5C"}, "needs its leader"),
        ({"hand": "2C", "unseen": "3C 4C", "leader": 0}, "need 3 cards"),
        (
            {"hand": "2C", "unseen": "3C 4C 5C 6C", "leader": 0},
            "hold at most 3 cards, and 4 are unseen",
        ),
        ({"hand": "", "unseen": "", "leader": 0}, "no cards"),
    ],
)
def test_an_impossible_history_is_refused_with_the_reason(known, reason):
    with pytest.raises(hl.HeartlessError, match=reason):
        south(**known)


def test_the_seat_that_takes_the_first_trick_must_say_what_the_widow_held():
    hand = "AC 5C 9C 3D 8D KD 4H 9H QH 7S QS AS"
    with pytest.raises(hl.InvalidDeal, match="has taken a widow of 3 cards"):
        south(hand, "heartsette", plays="2C AC 3C 4C")
    view = south(hand, "heartsette", plays="2C AC 3C 4C", widow="2H 3H KS")
    assert not view.unseen & "2H 3H KS"
