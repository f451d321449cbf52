"""With few cards left, the bot proves which are beaten."""

import random

import pytest

import heartless as hl
from samples import cases


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize("name", ["free-stops", "last-cards"])
def test_a_card_that_is_never_worse_is_always_found(name, level):
    for seed, case in enumerate(cases(name)):
        view, right = hl.State.from_record(case).view(), hl.Cards(case["right"])
        assert hl.Bot(seed=seed, level=level).choose(view) in right
        assert hl.Bot(seed=seed, samples=1).advise(view)[0].cards[0] in right


def margins(state, seat):
    """The seat's score less the table's mean, after every way to finish."""
    if state.is_over:
        return [state.scores[seat] - sum(state.scores) / len(state.scores)]
    found = []
    for card in state.legal_moves():
        state.push(card)
        found += margins(state, seat)
        state.pop()
    return found


def is_never_worse(card, other, deals, seat):
    for deal in deals:
        ends = []
        for each in (card, other):
            deal.push(each)
            ends.append(margins(deal, seat))
            deal.pop()
        if max(ends[0]) > min(ends[1]):
            return False
    return True


@pytest.mark.parametrize("left", [2, pytest.param(3, marks=pytest.mark.long_search)])
@pytest.mark.parametrize("game", hl.GAMES)
def test_it_never_plays_a_card_that_another_beats_in_every_deal(game, left):
    """With one sample, little but the proof can keep it from such a card."""
    chooser, checked = random.Random(1), 0
    for index in range(60 if left == 2 else 20):
        state = hl.State.random(game, 1, index)
        players = state.rules.players
        place = index % players if left == 2 else players - 1
        while len(state.plays) < (state.rules.hand_size - left) * players + place:
            state.push(chooser.choice(state.legal_moves()))
        view = state.view()
        made = hl.Bot(seed=index, samples=1).choose(view)
        deals = {tuple(deal.hands): deal for deal in view.sample_batch(200, seed=1)}.values()
        for other in view.legal_moves() - made:
            checked += 1
            if is_never_worse(other, made, deals, view.seat):
                assert is_never_worse(made, other, deals, view.seat)
    assert checked > 5


@pytest.mark.timeout(60)
def test_the_proof_gives_up_at_a_large_table():
    """In full it would take minutes, and the test would time out."""
    plays = "2C AS JC AC 6C 7C KC 9S TS 5S 3S 8S JS 7S AD 5D KD 4D JD TD 9D 8D"
    view = hl.View(hl.Rules("spot", players=7), 2, "74.73.5.QJ", dealer=6, leader=0, plays=plays)
    for seed in range(20):
        assert hl.Bot(seed=seed, samples=1).choose(view) in view.legal_moves()


def test_it_allows_for_how_the_others_answer_each_card():
    """The seven is never worse against the same answer, but the jack draws a kinder one."""
    plays = """9D 3D 4D 6D QD 2D 6S 4S AS 4H AH 6H TS JS TC 7C AC QC 5H 2H KH 8S 3C 7S 8C 5C KC 8D
        5D TD 7D AD QS 2S 5S JD 9C 9H 4C JC KD 6C 9S TH 3S 8H"""
    view = hl.View("black-maria", 0, "A.JT9754.KJT976.AT53", dealer=2, leader=0, plays=plays)
    advice = hl.Bot(seed=1, samples=200).advise(view)
    assert advice[0].expected == min(each.expected for each in advice)
