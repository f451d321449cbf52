"""Selfish play remembers positions; it must tell apart all whose futures differ."""

import random

import pytest

import heartless as hl

TRICKS_LEFT = 4
# One penalty card a suit keeps slams within anyone's reach.
FEW_PENALTIES = dict.fromkeys(range(26, 38), 0) | {"AD": 2, "AC": 3, "QS": 0, "AS": 4}


def plain_selfish(state):
    if state.is_over:
        return state.scores
    seat, outcomes = state.turn, []
    for card in state.legal_moves():  # With aces high and no Joker, this is the order of ties.
        state.push(card)
        outcomes.append(plain_selfish(state))
        state.pop()
    return min(outcomes, key=lambda scores: scores[seat])


def late_position(rules, index):
    state = hl.State.random(rules, seed=1, index=index, bidding=rules.capot_bids)
    choose = random.Random(index).choice
    while state.phase == "bidding" or len(state.hands[state.turn]) > TRICKS_LEFT:
        state.push(choose(state.legal_moves()))
    return state


def slam_ending(rules, index):
    """An ending that holds every card with a value."""
    shuffle = random.Random(index).sample
    plain = shuffle(rules.pack - list(rules.values), 3 * TRICKS_LEFT - len(rules.values))
    cards = shuffle([*rules.values, *plain], 3 * TRICKS_LEFT)
    hands = [
        ".".join("".join(c.rank for c in cards[seat::3] if c.suit == suit) for suit in "SHDC")
        for seat in range(3)
    ]
    record = {"game": rules.game, "options": rules.options, "hands": hands}
    return hl.State.from_record(record | {"leader": 0, "broken": False})


@pytest.mark.parametrize(
    ("make", "game", "options"),
    [
        (slam_ending, "basic", {"values": FEW_PENALTIES}),
        (slam_ending, "omnibus", {"values": FEW_PENALTIES, "slam": "others"}),
        (late_position, "slobberhannes", {"ace_high": True, "widow_size": 12}),
        (late_position, "slobberhannes", {"ace_high": True, "widow_size": 12, "no_trick_bonus": 2}),
        (late_position, "polignac-queens", {"widow_size": 12, "count_after_capot": True}),
        (late_position, "polignac-queens", {"widow_size": 12}),
    ],
)
def test_the_memo_changes_no_score(make, game, options):
    rules = hl.Rules(game, players=3, **options)
    for index in range(60):
        state = make(rules, index)
        assert hl.solve_selfish(state, memory_mb=1) == plain_selfish(state), state.to_record()
