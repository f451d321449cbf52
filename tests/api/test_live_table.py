"""What an app needs: seats that pass in any order, and claims."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import strategies

every_game = pytest.mark.parametrize("game", hl.GAMES)


def at_the_deal(state):
    return strategies.every_point_of(state)[-1]


def own_pass(state, seat):
    return [card for each in state.passes if each.giver == seat for card in each.cards]


@pytest.mark.long_search
@every_game
@given(data=st.data())
def test_a_deal_is_the_same_with_its_passes_made_in_any_order(game, data):
    whole = data.draw(strategies.whole_deals(game).filter(lambda state: state.passes))
    state, seats = at_the_deal(whole), range(whole.rules.players)
    dealt, waiting = state.hands, list(seats)
    for seat in data.draw(st.permutations(seats)):
        assert state.waiting == waiting
        for other in seats:
            view = state.view(other)
            assert not view.received
            assert view.hand <= dealt[other]
            assert view.sample(seed=1).view(other) == hl.View.from_record(view.to_record()) == view
        assert state == pickle.loads(pickle.dumps(state)) == hl.Batch.from_states([state])[0]
        state.pass_cards(seat, own_pass(whole, seat))
        waiting.remove(seat)
    assert state.waiting == []
    for move in [*whole.to_record().get("bids", "").split(), *whole.plays]:
        state.push(move)
    assert state == whole
    assert np.array_equal(*hl.Batch.from_states([state, whole]).observe(0))


def test_push_goes_on_in_turn_past_the_seats_that_have_passed():
    state = hl.State.random("hearts", 7, passing="left")
    state.pass_cards("E", state.hands[1][:3])
    batch, turns = hl.Batch.from_states([state]), []
    while state.phase == "passing":
        turns.append(state.turn)
        batch.step([state.legal_moves()[0]])
        state.push(state.legal_moves()[0])
    assert turns == [0, 0, 0, 2, 2, 2, 3, 3, 3]
    assert batch[0] == state


def test_pop_takes_back_the_last_card_passed_and_the_rest_of_a_pass_can_follow():
    state = hl.State.random("hearts", 7, passing="left")
    state.pass_cards("W", "QS 9S 2C")
    assert (state.pop(), state.waiting) == ("2C", [0, 1, 2, 3])
    state.pass_cards("W", "KC")
    assert (state.passes, state.waiting) == ((hl.Pass(3, 0, hl.Cards("QS 9S KC")),), [0, 1, 2])


@pytest.mark.parametrize(
    ("seat", "cards", "code"),
    [
        ("S", "KS 8H", "wrong-pass-size"),
        ("S", "KS 8H 2H AD", "wrong-pass-size"),
        ("S", "", "wrong-pass-size"),
        ("S", "KS 8H KS", "already-passed"),
        ("S", "KS 8H AS", "not-in-hand"),
        ("S", "KS 8H QS", "not-in-hand"),  # West has passed it, which South must not learn.
        ("S", "KS 8H XH", "not-in-pack"),
        ("S", "KS 8H ZZ", "not-a-card"),
        ("S", "KS 8H capot", "not-a-card"),
        ("W", "KC KD QD", "nothing-to-pass"),
        (4, "KS 8H 2H", "not-a-seat"),
    ],
)
def test_a_refused_pass_has_a_code_and_changes_nothing(seat, cards, code):
    state = hl.State.random("hearts", 7, passing="left")
    state.pass_cards("W", "QS 9S 2C")
    before = state.to_record()
    with pytest.raises(hl.IllegalMove) as refusal:
        state.pass_cards(seat, cards)
    assert (refusal.value.code, state.to_record()) == (code, before)


def test_cards_are_passed_only_in_the_passing():
    with pytest.raises(hl.IllegalMove) as refusal:
        hl.State.random("hearts", 7).pass_cards("S", "KS 8H 2H")
    assert refusal.value.code == "passing-not-open"


def test_a_partner_helps_a_claim_and_under_pooled_its_tricks_count():
    def is_good(partners, deal):
        state = hl.State.parse(deal, hl.Rules(partners=partners), leader="N")
        try:
            return hl.claim(state, "N").is_over
        except hl.IllegalMove:
            return False

    # South can duck under the king, or overtake it; and must win the second trick of the other.
    ducks, overtakes = "N:.K..A .3..2 .A4.. .6..3", "N:.K2.. .Q3.. .A4.. .65.."
    assert [is_good(each, ducks) for each in ("none", "separate", "pooled")] == [False, True, True]
    assert [is_good(each, overtakes) for each in ("separate", "pooled")] == [False, True]


def test_a_bad_claim_comes_with_a_defence():
    state = hl.State.parse("N:.A2.. .K3.. .Q4.. .J5..", leader="N")
    with pytest.raises(hl.IllegalMove, match="North cannot claim the rest") as refusal:
        hl.claim(state, "N")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.defence[:2], len(error.defence)) == ("bad-claim", ("AH", "3H"), 8)


@pytest.mark.parametrize(
    ("state", "code"),
    [
        (hl.State.random(passing="left"), "not-in-play"),
        (hl.State.parse("A... K... Q...", leader=0, plays="AS KS QS"), "deal-over"),
    ],
)
def test_a_claim_is_made_in_the_play(state, code):
    with pytest.raises(hl.IllegalMove) as refusal:
        hl.claim(state, 0)
    assert refusal.value.code == code


def test_a_whole_deal_that_is_decided_is_claimed_by_any_seat():
    deal = "N:...AKQJT98765432 AKQJT.AKQJ.AKQJ. 9876.T9876.T987. 5432.5432.65432."
    state = hl.State.parse(deal, hl.Rules(sun=True))
    assert hl.claim(state, "W").scores == [0, 52, 52, 52]
