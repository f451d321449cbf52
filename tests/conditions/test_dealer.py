"""Deals by conditions: all that fit, no others, and each as often."""

import math
import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies
from samples import cases, names

GUARDED = {"S": "Qxx.*.*.*", "W": "hearts>=5, not AH"}


def holders(hands, card):
    return (hands >> np.uint64(hl.Card(card))) & np.uint64(1)


def assert_within_chance(hits, tries, chance):
    assert abs(hits - tries * chance) <= 4.5 * math.sqrt(tries * chance * (1 - chance)) + 1


def places_of(state):
    return {str(seat): names(hand) for seat, hand in enumerate(state.hands)} | {
        "widow": names(state.widow)
    }


def all_meet(game, places, wanted):
    return all(model.meets(game, places[place], text) for place, text in wanted.items())


@pytest.mark.parametrize("case", cases("given"), ids=lambda case: f"{case['game']}-{case['given']}")
def test_the_probabilities_and_frequencies_of_the_case_file(case):
    rules = hl.Rules(case["game"], players=case["players"])
    assert hl.probability(rules, case["given"]) == pytest.approx(case["probability"], 1e-11, 0)
    if not case["probability"]:
        with pytest.raises(hl.InvalidDeal, match="no deal meets"):
            hl.State.random(rules, given=case["given"])
        return
    batch = hl.Batch(rules, 40_000, seed=1, given=case["given"])
    seat, card, chance = case["holds"]
    assert_within_chance(int(holders(batch.hands, card)[:, seat].sum()), len(batch), chance)
    game = model.Game(case["game"], players=case["players"])
    assert all(all_meet(game, places_of(state), case["given"]) for state in batch[:50])


def a_clause_that_fits(game, hand, rng):
    suit_name, suit = rng.choice(list(model.conditions.SUITS.items()))
    held = sorted((card for card in hand if card[1] == suit), key=game.height, reverse=True)
    top = rng.randint(0, min(len(held), 1))
    ranks = "".join(card[0] for card in held[:top])
    holding = rng.choice([ranks + "x" * (len(held) - top) or "-", ranks + "*"])
    return rng.choice(
        [
            rng.choice(sorted(hand)),
            "not " + " ".join(rng.sample(sorted(game.pack - hand), 2)),
            f"{suit_name}{rng.choice(['=', '>=', '<='])}{len(held)}",
            ".".join(holding if each == suit else "*" for each in "SHDC"),
        ]
    )


def shuffled(game, rng, cards_each):
    pack = rng.sample(sorted(game.pack), len(game.pack))
    hands = [set(pack[seat * cards_each :][:cards_each]) for seat in range(game.players)]
    widow = set(pack[game.players * cards_each :]) if cards_each == game.hand_size else set()
    return {str(seat): hand for seat, hand in enumerate(hands)} | {"widow": widow}


@pytest.mark.parametrize("is_ending", [False, True])
@given(data=st.data())
@pytest.mark.long_search
def test_the_dealer_agrees_with_plain_rejection(is_ending, data):
    game = data.draw(st.sampled_from(list(hl.GAMES)).flatmap(strategies.games))
    rng, rules = data.draw(strategies.shufflers), hl.Rules(game.name, **game.options)
    size = rng.randint(2, game.hand_size - 1) if is_ending else game.hand_size
    example = {place: hand for place, hand in shuffled(game, rng, size).items() if hand}
    wanted = {
        place: a_clause_that_fits(game, example[place], rng)
        for place in rng.sample(sorted(example), 2)
    }
    tries = [shuffled(game, rng, size) for _ in range(1500)]
    kept = [places for places in tries if all_meet(game, places, wanted)]
    assert_within_chance(len(kept), len(tries), hl.probability(rules, wanted, cards_each=size))

    dealt = [
        places_of(hl.State.random(rules, 1, index, given=wanted, cards_each=size))
        for index in range(300)
    ]
    assert all(all_meet(game, places, wanted) for places in dealt)
    for place in wanted if len(kept) > 30 else ():
        for card in sorted(game.pack):
            ours, theirs = (sum(card in each[place] for each in deals) for deals in (dealt, kept))
            share = (ours + theirs + 1) / (len(dealt) + len(kept) + 2)
            error = math.sqrt(share * (1 - share) * (1 / len(dealt) + 1 / len(kept)))
            assert abs(ours / len(dealt) - theirs / len(kept)) < 5.5 * error


def test_every_deal_that_fits_comes_as_often():
    wanted = {
        "N": "AKQJT98765*.*.-.-",
        "E": "*.AKQJT9876*.*.-, diamonds<=1",
        "S": "-.*.AKQJT987654*.*, hearts<=1",
        "W": "-.-.-.AKQJT98765432",
    }
    ways = round(hl.probability("hearts", wanted) * math.factorial(52) / math.factorial(13) ** 4)
    counts = Counter(map(tuple, hl.Batch("hearts", 200 * ways, 1, given=wanted).hands.tolist()))
    assert len(counts) == ways > 50
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert chi_squared < ways + 4 * math.sqrt(2 * ways)


@pytest.mark.parametrize(
    ("typed", "plainly"),
    [
        ({"south": "q♠ , ,"}, {2: "QS"}),
        ({2: hl.Cards("QS AH")}, {2: "QS, AH"}),
        ({"S": "Hearts ≥ 5"}, {2: "hearts>=5"}),
        ({"S": "hearts>4", "2": "NOT 10h"}, {2: "hearts>=5, not TH"}),
        ({"S": "q10X..*.*"}, {2: "QTx.-.*.*"}),
    ],
)
def test_conditions_as_people_type_them(typed, plainly):
    assert hl.State.random(seed=1, given=typed) == hl.State.random(seed=1, given=plainly)


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"S": "QS, Qx*.*.*.*"}, r"South's 'Qx\*.\*.\*.\*': \* cannot stand beside an x"),
        ({"S": "Qxx.*.*"}, "three dots"),
        ({"S": "trumps>=5"}, "'trumps>=5': write clauses such as"),
        ({"N": "QS, S=5"}, "'S=5': write clauses such as"),
        ({"S": "no hearts"}, "write clauses such as"),
        ({"S": "Qxx..."}, "that is 3 cards"),
        ({"S": "hearts=>5"}, "write a length as in"),
        ({"S": "not"}, "names no card"),
        ({"S": "QZ"}, "South's 'QZ'"),
        ({"S": 5}, "must be text"),
        ({"Z": "QS"}, "each key of given"),
        ("QS", "must map seats"),
        ({"S": "QS," * 101}, "at most 100 clauses"),
        ({"N": "AH, QS", "S": "2C, QS"}, "meets South's 'QS' together with North's 'QS'$"),
        ({"S": "hearts>=14"}, "meets South's 'hearts>=14'$"),
        ({"S": "XH"}, "pack lacks"),
        ({"widow": "QS"}, "has no widow"),
    ],
)
def test_conditions_are_refused_with_the_clause_at_fault(wanted, message):
    for make in (hl.State.random, hl.playouts, hl.Batch):
        with pytest.raises(hl.HeartlessError, match=message):
            make("hearts", 1, given=wanted)


@pytest.mark.long_search
def test_conditions_past_the_limit_of_counting_are_refused():
    lengths = "spades>=1, hearts>=1, diamonds>=1, clubs>=1"
    wanted = {seat: f"{lengths}, not {seat + 3}S {seat + 3}H {seat + 3}D" for seat in range(6)}
    with pytest.raises(hl.HeartlessError) as caught:
        hl.probability(hl.Rules(players=6), wanted)
    assert caught.value.code == "too-large"


def test_no_conditions_leave_the_seeded_deals_as_they_are():
    plain = hl.State.random(seed=7, index=3)
    assert hl.State.random(seed=7, index=3, given={"S": ""}, cards_each=13) == plain
    assert hl.Batch("hearts", 4, 7, given={})[3] == plain
    assert hl.probability("hearts", {}) == 1


def test_a_seed_gives_the_same_deals_in_a_state_a_batch_and_playouts():
    batch = hl.Batch("hearts", 5, 7, given=GUARDED, passing="left")
    copy = pickle.loads(pickle.dumps(batch))
    copy.reset()
    states = [hl.State.random("hearts", 7, n, given=GUARDED, passing="left") for n in range(10)]
    assert [*batch, *copy] == states
    assert states[0].hands[2].dotted() == "Q42.A4.Q854.K973"

    all_hearts = {"S": "-.*.-.-"}
    scores = hl.playouts("hearts", 1000, 7, given=all_hearts, threads=2)
    assert (scores[:, 2] % 26 == 0).all()
    assert (scores == hl.playouts("hearts", 1000, 7, given=all_hearts)).all()
    with pytest.raises(hl.InvalidDeal, match="has its cards already"):
        hl.playouts(states[0], 1, given=GUARDED)


@pytest.mark.parametrize("keywords", [{"auto_reset": True}, {"match": True}])
def test_every_later_deal_of_a_batch_meets_the_conditions(keywords):
    batch = hl.Batch("hearts", 8, 1, given={"N": "AKQJT98.*.*.*"}, passing="none", **keywords)[::2]
    for _ in range(52):
        batch.step(batch.random_actions())
    assert {state.hands[0].dotted().split(".")[0] for state in batch} == {"AKQJT98"}


def test_the_environments_deal_by_conditions():
    rl = pytest.importorskip("heartless.rl")
    env = rl.env(given={"N": "AKQJT98.*.*.*"})
    for seed in (1, None):
        env.reset(seed=seed)
        assert hl.Cards("AKQJT98...") <= env.unwrapped.deal.hands[0]
    envs = rl.vector_env(num_envs=4, given={"N": "QS"})
    observations, _ = envs.reset(seed=1)
    assert observations["observation"][:, hl.Card("QS")].all()


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_random_ending_can_be_played_solved_and_saved(game):
    state = hl.State.random(game, 1, cards_each=3)
    assert [len(hand) for hand in state.hands] == [3] * state.rules.players
    record = state.to_record()
    assert hl.State.from_record(record) == state
    assert hl.solve(state).value == model.value(model.Position.from_record(record), [state.turn])


@pytest.mark.parametrize("cards_each", [0, 14, 2.5, "x"])
def test_an_ending_of_no_possible_size_is_refused(cards_each):
    with pytest.raises(hl.HeartlessError, match="cards_each"):
        hl.State.random(cards_each=cards_each)


@pytest.mark.parametrize("game", hl.GAMES)
def test_a_batch_from_hands_is_that_of_the_same_deals(game):
    start = {"passing": hl.Rules(game).passing, "rotate_dealer": True}
    dealt = hl.Batch(game, 9, 3, **start)
    indexes = [[list(map(int, hand)) for hand in state.hands] for state in dealt]
    for hands in (dealt.hands, dealt.hands.astype(np.int64), indexes):
        assert list(hl.Batch.from_hands(game, hands, **start)) == list(dealt)


def test_hands_that_are_no_deal_are_refused_with_their_row():
    good = hl.Batch("hearts", 3, 1).hands
    twice, short, stray = good.copy(), good.copy(), good.astype(np.int64)
    twice[2, 1] = twice[2, 0]
    short[1, 3] &= short[1, 3] - np.uint64(1)
    stray[0, 0] = -1
    for hands, message in [
        (twice, "row 2: "),
        (short, "row 1: West has 12 cards"),
        (stray, "row 0: .* no card"),
        (good[:, :3], "shape"),
        (good.astype(float), "integers"),
        (np.zeros((2, 4, 13), int), "row 0: a hand has a card twice"),
        (np.full((2, 4, 13), 64), "from 0 to 52"),
    ]:
        with pytest.raises(hl.InvalidDeal, match=message):
            hl.Batch.from_hands("hearts", hands)
