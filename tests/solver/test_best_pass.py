"""The best pass with open hands, against solving every pass."""

import random
from itertools import combinations, permutations

import pytest

import heartless as hl

LOW_CARDS = " ".join(rank + suit for rank in "2345678" for suit in "SHDC")
SHORT_GAMES = [
    ("hearts", {}),
    ("hearts", {"players": 3, "unpassable": "QS"}),
    ("hearts", {"partners": "pooled"}),
    ("hearts", {"partners": "separate", "sun": True}),
    ("omnibus", {}),
    ("spot", {}),
    ("black-maria", {}),
    ("widow", {}),
]


def last_to_pass(rules, index, passing="2 left", seat=1):
    state = hl.State.random(rules, seed=1, index=index, passing=passing)
    for other in set(state.waiting) - {seat}:
        hand = list(state.hands[other] - rules.unpassable)
        state.pass_cards(other, random.Random(index).sample(hand, 2 if passing == "2 left" else 3))
    return state


def after(state, seat, cards):
    state = state.copy()
    state.pass_cards(seat, cards)
    return state


def assert_is_best(state, seat, passes):
    side = [seat] if state.rules.partners == "none" else [seat, (seat + 2) % 4]
    found = hl.solve_pass(state, seat)
    assert found.value == min(hl.solve(after(state, seat, each), side).value for each in passes)
    end = after(state, seat, found.moves)
    assert hl.solve(end, side).value == found.value
    for card in found.line:
        end.push(card)
    assert end.is_over
    assert hl.solve(end, side).value == found.value


@pytest.mark.parametrize(("game", "options"), SHORT_GAMES)
def test_no_pass_is_better(game, options):
    rules = hl.Rules(game, left_out=LOW_CARDS, passing=["2 left"], **options)
    for index in range(4):
        state = last_to_pass(rules, index)
        assert_is_best(state, 1, combinations(state.legal_moves(), 2))


def test_the_opening_lead_may_go_to_any_receiver_of_the_pass():
    low_cards = " ".join(rank + suit for rank in "23456789TJ" for suit in "SHD")
    rules = hl.Rules(left_out=low_cards + " AC KC", passing=["2 left"])
    for index in range(40):
        state = last_to_pass(rules, index, passing="1 each")
        assert_is_best(state, 1, permutations(state.legal_moves(), 3))


def test_a_pass_to_several_seats_says_who_gets_which_card_and_may_have_been_begun():
    state = last_to_pass(hl.Rules(left_out=LOW_CARDS), 0, passing="1 each")
    assert_is_best(state, 1, permutations(state.legal_moves(), 3))
    state.push(state.legal_moves()[0])
    assert_is_best(state, 1, permutations(state.legal_moves(), 2))


def test_out_of_time_the_bounds_hold_the_value_and_the_pass_keeps_the_ceiling():
    state = last_to_pass(hl.Rules(), 0, passing="left")
    found = hl.solve_pass(state, time_limit=0)
    assert (found.value, found.low, len(found.cards), found.line) == (None, 0, 3, ())
    assert hl.solve(after(state, 1, found.cards), 1).value <= found.high


@pytest.mark.parametrize(
    ("state", "seat", "message"),
    [
        (hl.State.random(seed=1), 0, "no seat has cards to pass"),
        (hl.State.random(seed=1, passing="left"), 0, "East has yet to pass"),
        (last_to_pass(hl.Rules(), 0), 2, "South has passed already"),
        (last_to_pass(hl.Rules(), 0), 4, "from 0 to 3"),
    ],
)
def test_it_is_only_for_the_last_seat_to_pass(state, seat, message):
    with pytest.raises(hl.InvalidQuestion, match=message):
        hl.solve_pass(state, seat)
