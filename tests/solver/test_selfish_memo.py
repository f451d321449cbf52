"""Selfish play remembers positions; it must tell apart all whose futures differ."""

import random

import pytest

import heartless as hl

HAND_SIZE = 6
# One penalty card a suit keeps slams within anyone's reach.
FEW_PENALTIES = dict.fromkeys(range(26, 38), 0) | {"AD": 2, "AC": 3, "QS": 0, "AS": 4}


def plain_selfish(state, cards):
    """No memo for the next `cards` cards, and a fresh one for each line after them."""
    if cards == 0:
        return hl.solve_selfish(state, memory_mb=1)
    seat, outcomes = state.turn, []
    for card in state.legal_moves():  # With aces high and no Joker, this is the order of ties.
        state.push(card)
        outcomes.append(plain_selfish(state, cards - 1))
        state.pop()
    return min(outcomes, key=lambda scores: scores[seat])


def small_deal(rules, index):
    state = hl.State.random(rules, seed=1, index=index, bidding=rules.capot_bids)
    choose = random.Random(index).choice
    while state.phase == "bidding":
        state.push(choose(state.legal_moves()))
    return state


def slam_ending(rules, index):
    """An ending that holds every card with a value."""
    shuffle = random.Random(index).sample
    plain = shuffle(rules.pack - list(rules.values), 3 * HAND_SIZE - len(rules.values))
    cards = shuffle([*rules.values, *plain], 3 * HAND_SIZE)
    hands = [
        ".".join("".join(c.rank for c in cards[seat::3] if c.suit == suit) for suit in "SHDC")
        for seat in range(3)
    ]
    record = {"game": rules.game, "options": rules.options, "hands": hands}
    return hl.State.from_record(record | {"leader": 0, "broken": False})


@pytest.mark.long_search
@pytest.mark.parametrize(
    ("make", "game", "options"),
    [
        (slam_ending, "basic", {"values": FEW_PENALTIES}),
        (slam_ending, "omnibus", {"values": FEW_PENALTIES, "slam": "others"}),
        (small_deal, "slobberhannes", {"ace_high": True, "widow_size": 12}),
        (small_deal, "slobberhannes", {"ace_high": True, "widow_size": 12, "no_trick_bonus": 2}),
        (small_deal, "polignac-queens", {"widow_size": 12, "count_after_capot": True}),
        (small_deal, "polignac-queens", {"widow_size": 12}),
    ],
)
def test_the_memo_changes_no_score(make, game, options):
    rules = hl.Rules(game, players=3, **options)
    for index in range(10):
        state = make(rules, index)
        assert hl.solve_selfish(state, memory_mb=1) == plain_selfish(state, 6), state.to_record()
