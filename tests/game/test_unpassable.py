"""Cards that may not be passed, wherever a pass is made, read or imagined."""

import math
import pickle
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import heartless as hl

TOP_SPADES = hl.Cards("QS KS AS")
RULES = hl.Rules("hearts", unpassable="QS KS AS")
HANDS = ["AKQ2.32.432.5432", "JT9.654.8765.876", "876.T987.JT9.JT9", "543.AKQJ.AKQ.AKQ"]


def passing(rules=RULES):
    record = {"hands": HANDS, "passing": "left", "options": rules.options}
    return hl.State.from_record(record)


def passed_cards(state):
    return hl.Cards(card for each in state.passes for card in each.cards)


def test_they_are_not_among_the_legal_moves_until_the_play():
    state = passing()
    assert state.legal_moves() == state.view().legal_moves() == state.hands[0] - TOP_SPADES
    while state.phase == "passing":
        state.push(state.legal_moves()[0])
    assert state.hands[0] >= TOP_SPADES


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: passing().push("QS"),
        lambda: passing().pass_cards("N", "2S QS 2H"),
        lambda: hl.Batch.from_states([passing()]).step([int(hl.Card("QS"))]),
        lambda: hl.State.from_record(
            passing().to_record() | {"passes": [{"from": 0, "to": 1, "cards": "2S QS 2H"}]}
        ),
        lambda: hl.View(RULES, "N", HANDS[0], passing="left", passed="QS"),
        lambda: hl.View(
            RULES, "E", HANDS[1], passing="left", passed="JS TS 9S", received="QS 2S 2H"
        ),
    ],
)
def test_passing_one_is_refused_with_its_own_code(attempt):
    with pytest.raises(hl.IllegalMove, match=r"North cannot pass Q♠: .* unpassable") as refusal:
        attempt()
    assert refusal.value.code == "unpassable"


def test_a_seat_that_lacks_one_is_told_only_that():
    with pytest.raises(hl.IllegalMove, match="East does not hold it"):
        passing().pass_cards("E", "QS JS TS")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"unpassable": "TS JS QS KS AS"}, "at most 4 cards, not 5"),
        ({"players": 3, "unpassable": "2D"}, "unpassable names 2♦, which is not in"),
        ({"unpassable": "QS KS", "passing": "4 each"}, "13 cannot pass 12 cards if it holds"),
    ],
)
def test_rules_under_which_some_hand_could_not_pass_are_refused(options, message):
    with pytest.raises(hl.InvalidRules, match=message):
        hl.Rules("hearts", **options)


def test_so_is_such_a_pass_in_one_deal_whatever_its_hands():
    with pytest.raises(hl.InvalidRules, match="unpassable"):
        hl.State.random(RULES, seed=1, passing="11 left")
    passes = [{"from": seat, "to": (seat + 1) % 4, "cards": "", "size": 11} for seat in range(4)]
    with pytest.raises(hl.HeartlessError, match="unpassable"):
        hl.State.from_record({"hands": HANDS, "options": RULES.options, "passes": passes})


def test_a_batch_never_offers_one():
    batch = hl.Batch(RULES, 50, seed=1, passing="10 left")
    while batch[0].phase == "passing":
        assert not batch.legal_mask()[:, list(map(int, TOP_SPADES))].any()
        batch.step(batch.random_actions())
    assert np.array_equal(pickle.loads(pickle.dumps(batch)).hands, batch.hands)


@pytest.mark.parametrize("level", ["random", "simple", "beginner", "easy", "normal"])
def test_no_bot_passes_one_or_advises_it(level):
    state, bot = passing(), hl.Bot(seed=1, level=level)
    if level == "normal":
        advised = hl.Cards({card for each in bot.advise(state.view()) for card in each.moves})
        assert advised <= state.legal_moves()
    while state.phase == "passing":
        state.push(bot.choose(state.view()))
    assert len(passed_cards(state) - TOP_SPADES) == 12


def test_no_sample_has_one_in_a_pass_that_the_seat_did_not_see():
    state = passing()
    for _ in range(14):
        for index in range(20):
            sample = state.view("W").sample(seed=1, index=index)
            assert passed_cards(sample) - TOP_SPADES == passed_cards(sample)
        state.push(state.legal_moves()[0])


def test_every_deal_with_its_passes_is_sampled_as_often():
    pack = ["2C", "3C", "4C", "5C", "6C", "7C", "8C", "QS", "KS"]
    out = hl.Rules().pack - hl.Cards(pack)
    rules = hl.Rules(players=3, left_out=out, unpassable="QS KS", passing="1 left")
    view = hl.View(rules, 0, "2C 3C 4C", passing="1 left", passed="4C", received="5C", leader=0)
    # Seat 1 has 4♣ and two more. Seat 2 has the rest, and got any club of them from seat 1.
    unseen = hl.Cards("6C 7C 8C QS KS")
    ways = {
        int(hl.Cards(two) | hl.Cards("4C")): len(unseen - hl.Cards(two) - hl.Cards("QS KS"))
        for two in combinations(unseen, 2)
    }
    drawn = Counter(view.sample_batch(size := 9000, seed=1).hands[:, 1].tolist())
    assert set(drawn) == set(ways)
    for hand, count in ways.items():
        expected = size * count / sum(ways.values())
        assert drawn[hand] == pytest.approx(expected, abs=4 * math.sqrt(expected))
