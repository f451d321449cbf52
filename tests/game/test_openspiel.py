"""Random play in lockstep with OpenSpiel's `hearts`, under each of its options."""

from itertools import product
from random import Random

import pytest

import heartless as hl
import model
from samples import names

pyspiel = pytest.importorskip("pyspiel")

# OpenSpiel's switches and their defaults.
SWITCHES = {
    "pass_cards": True,
    "no_pts_on_first_trick": True,
    "can_lead_any_club": False,
    "jd_bonus": False,
    "avoid_all_tricks_bonus": False,
    "qs_breaks_hearts": True,
    "must_break_hearts": True,
    "can_lead_hearts_instead_of_qs": False,
}
# Its actions, in order.
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]


def our_options(switches):
    options = {
        "first_trick_penalties": not switches["no_pts_on_first_trick"],
        "opening": "any-club" if switches["can_lead_any_club"] else "lowest-club",
        "no_trick_bonus": 5 if switches["avoid_all_tricks_bonus"] else 0,
        "breaking": "none",
    }
    if switches["must_break_hearts"]:
        options["breaking"] = "hearts-or-queen" if switches["qs_breaks_hearts"] else "hearts"
        options["queen_forced"] = not switches["can_lead_hearts_instead_of_qs"]
    return options | ({"bonus_card": "JD"} if switches["jd_bonus"] else {})


def shuffled_hands(rng):
    """Besides fair deals, ones with a strong hand or long suits, which reach the rarer rules."""
    pack = rng.sample(CARDS, len(CARDS))
    bias = rng.choice(
        [
            lambda card: 0,
            lambda card: CARDS.index(card) + rng.uniform(0, 12),
            lambda card: (card[1] == "H" or card == "QS") + rng.uniform(0, 1.3),
        ]
    )
    pack.sort(key=bias)
    return rng.sample([pack[start : start + 13] for start in range(0, 52, 13)], 4)


def play_in_lockstep(switches, rng):
    theirs = pyspiel.load_game("hearts", switches).new_initial_state()
    direction = rng.choice(theirs.legal_actions())
    theirs.apply_action(direction)
    hands = shuffled_hands(rng)
    for one_round in zip(*hands, strict=True):
        for card in one_round:
            theirs.apply_action(CARDS.index(card))
    record = {"hands": [model.hand_text(model.Game(), hand) for hand in hands], "passes": []}
    for seat in range(4 if direction else 0):
        passed = rng.sample(hands[seat], 3)
        for card in passed:
            theirs.apply_action(CARDS.index(card))
        move = {"from": seat, "to": (seat + direction) % 4, "cards": " ".join(passed)}
        record["passes"].append(move)
    ours = hl.State.from_record(record | {"options": our_options(switches)})
    while not theirs.is_terminal():
        legal = [CARDS[action] for action in theirs.legal_actions()]
        assert (ours.turn, names(ours.legal_moves())) == (theirs.current_player(), set(legal))
        card = rng.choice(legal)
        ours.push(card)
        theirs.apply_action(CARDS.index(card))
    assert ours.is_over
    assert [26 - score for score in ours.scores] == theirs.returns()


def test_every_switch_of_openspiel_is_covered():
    assert pyspiel.load_game("hearts").get_parameters() == SWITCHES


@pytest.mark.parametrize("flipped", ["nothing", *SWITCHES])
def test_legal_cards_and_scores_are_openspiels_with_one_switch_flipped(flipped):
    rng = Random(flipped)
    switches = {name: usual != (name == flipped) for name, usual in SWITCHES.items()}
    for _ in range(60):
        play_in_lockstep(switches, rng)


def test_legal_cards_and_scores_are_openspiels_with_every_mix_of_switches():
    rng = Random(0)
    for mix in product([False, True], repeat=len(SWITCHES)):
        play_in_lockstep(dict(zip(SWITCHES, mix, strict=True)), rng)
