"""A view from what a player remembers."""

import pickle
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import strategies

HAND = "QS 4S 2H"
GONE = hl.Rules().pack - HAND - "AS KS 3S 3H 4H 2D 3D 4D 5D"


@pytest.mark.parametrize("game", hl.GAMES)
@given(data=st.data())
def test_a_remembered_position_has_the_moves_and_scores_of_the_real_one(game, data):
    state = data.draw(strategies.whole_deals(game))
    for _ in range(data.draw(st.integers(1, len(state.plays)))):
        state.pop()
    real, players, voids = state.view(), state.rules.players, {}
    for leader, cards, _ in state.tricks:
        for order, card in enumerate(cards):
            if card.suit != cards[0].suit:
                voids.setdefault((leader + order) % players, []).append(cards[0].suit)
    gone = [card for trick in state.tricks for card in trick.cards]
    random.Random(1).shuffle(gone)
    view = hl.View.from_memory(
        state.rules,
        real.seat,
        real.hand,
        gone=gone,
        trick=real.trick,
        voids=voids,
        points=real.scores,
        widow=state.taken[real.seat] - gone,
    )
    assert (view.legal_moves(), view.unseen) == (real.legal_moves(), real.unseen)
    assert (view.scores, view.leader, view.trick) == (real.scores, real.leader, real.trick)
    assert view == pickle.loads(pickle.dumps(view))
    for seat, suits in voids.items():
        assert not any(card.suit in suits for card in view._example().hands[seat])
    assert hl.Bot(seed=1, level="easy").choose(view) in real.legal_moves()


def test_known_voids_are_part_of_the_view_and_of_every_sample():
    def view(**known):
        return hl.View.from_memory("hearts", "S", HAND, gone=GONE, **known)

    assert view(voids={"E": "S"}) != view()
    known = view(voids={"E": "spades", "W": "♠"})
    assert known.sample().hands[0] == hl.Cards("AS KS 3S")


def test_the_points_tell_whether_the_moon_is_still_on():
    def worst(points):
        view = hl.View.from_memory("hearts", "S", HAND, gone=GONE, points=points)
        return hl.playouts(view.sample(seed=2), 500, 1).sum(axis=1).max()

    assert (worst([10, 0, 0, 0]), worst([6, 4, 0, 0])) == (78, 26)


def test_an_x_is_the_lowest_free_card_of_its_suit():
    view = hl.View.from_memory("hearts", "S", "Qxx.Axx.xxx.xxx", gone="2C 4C xC AC", trick="3S")
    assert view.hand == hl.Cards("Q42.A32.432.653")
    assert view.unseen.isdisjoint(["7C"])
    assert hl.View.from_memory("polignac", 0, "Kxxxx.xx.K.").hand == hl.Cards("KT987.87.K.")


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({"gone": GONE - "2C"}, "40 cards have gone in earlier tricks, and 39 are given"),
        ({"gone": GONE | "QS"}, "gone: QS is in hand too"),
        ({"trick": "AS KS 3S 3H"}, "only those played before this seat"),
        ({"trick": "xC"}, "more x's in a suit"),
        ({"points": [1, 0, 0, 0]}, "add up to 1, and the cards gone count 10"),
        ({"points": [11, -1, 0, 0]}, "cannot be shared out"),
        ({"tricks_won": [9, 0, 0, 0]}, "do not add up to the 10"),
        ({"tricks_won": [10, 0, 0, 0]}, "with South winning the last"),
        ({"tricks_won": [1, 0, 9, 0], "points": [5, 0, 5, 0]}, "cannot be shared out"),
        ({"points": [10]}, "each of 4 seats"),
        ({"voids": {"S": "H"}}, "South is said to be void, and holds 2♥"),
        ({"voids": {"N": "S", "E": "S", "W": "S"}}, "no deal fits"),
        ({"voids": {"E": "Z"}}, "does not name suits"),
        ({"voids": {"Q": "D"}}, "must be a seat"),
        ({"voids": "E:D"}, "must map seats to suits"),
        ({"widow": "AS"}, "took in the first trick"),
    ],
)
def test_what_cannot_have_been_is_refused_with_the_reason(known, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        hl.View.from_memory("hearts", "S", HAND, **{"gone": GONE} | known)


def test_the_club_that_opened_the_play_is_no_x_of_the_hand():
    view = hl.View.from_memory("hearts", "S", "Qxx.xxx.xxx.Kxx", gone="...Axxx")
    assert "2C" not in view.hand
    assert hl.View.from_memory("hearts", "S", "Qxx.xxx.xxx.Kxxx", trick="...x").trick == ("2C",)


def remembered(state, *left_out):
    """All that the seat to play can tell of `state`, but for the arguments `left_out`."""
    view, winners = state.view(), [trick.winner for trick in state.tricks]
    gone = [card for trick in state.tricks for card in trick.cards]
    known = {
        "gone": gone,
        "trick": view.trick,
        "widow": state.taken[view.seat] - gone,
        "points": view.scores,
        "tricks_won": list(map(winners.count, range(state.rules.players))),
        "first_trick_winner": winners[0] if winners else None,
        "capot": "none" if state.capot is None else state.capot,
    }
    told = {key: value for key, value in known.items() if key not in left_out}
    return hl.View.from_memory(state.rules, view.seat, view.hand, **told)


def played_until(state, cards_left, seed=1):
    chooser = random.Random(seed)
    while sum(map(len, state.hands)) > cards_left:
        state.push(chooser.choice(state.legal_moves()))
    return state


def best(view, samples=400):
    return hl.Bot(seed=1, samples=samples).advise(view)[0]


def sweep(rules, cards_left):
    """North leads, holds the top cards of every suit, and so wins every trick."""
    state = hl.State.parse(
        "N:AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT98.T98 876.8765.765.765 5432.432.432.432", rules
    )
    return played_until(state, cards_left)


def capot(cards_left):
    hands = ["KQ.KQ.KQ.KQ", "JA.JA.JA.JA", "T9.T9.T9.T9", "87.87.87.87"]
    state = hl.State.from_record({"game": "polignac", "hands": hands, "capot": 0})
    return played_until(state, cards_left)


@pytest.mark.parametrize(
    "rules",
    [
        *map(hl.Rules, hl.GAMES),
        hl.Rules("hearts", no_trick_bonus=5, players=6),
        hl.Rules("heartsette", partners="pooled", no_trick_bonus=5),
        hl.Rules("polignac", count_after_capot=True),
        hl.Rules("slobberhannes", all_three="deduct", widow="first"),
    ],
    ids=repr,
)
def test_at_the_last_card_a_full_memory_foretells_the_real_score(rules):
    for index in range(40):
        state = hl.State.random(rules, 1, index, bidding=rules.capot_bids)
        view = remembered(played_until(state, 1, index))
        assert hl.View.from_record(view.to_record()) == view
        assert best(view, 3).expected == pytest.approx(played_until(state, 0).scores[view.seat])


def test_without_points_the_moon_is_sampled():
    state = sweep(hl.Rules(opening="eldest"), 4)
    assert best(remembered(state)).chances["slam"] == 1
    vague = remembered(state, "points", "tricks_won", "first_trick_winner")
    assert 0.02 < best(vague).chances["slam"] < 0.2
    samples = [vague.sample(seed=1, index=index) for index in range(50)]
    gone = state.taken[0] & state.rules.values
    assert all(hl.Cards(c for pile in each.taken for c in pile) == gone for each in samples)
    assert len({tuple(each.scores) for each in samples}) > 10


def test_the_cards_of_the_only_trick_are_with_the_seat_that_leads_next():
    known = {"gone": "AC KC QS 2C", "trick": "4D"}
    view = hl.View.from_memory("hearts", "S", "432.432.32.6543", **known)
    assert {tuple(view.sample(seed=seed).scores) for seed in range(20)} == {(0, 13, 0, 0)}
    with pytest.raises(hl.InvalidDeal, match="with East winning the last"):
        hl.View.from_memory("hearts", "S", "432.432.32.6543", **known, points=[13, 0, 0, 0])


def test_points_that_a_bonus_card_leaves_in_doubt_are_shared_out_in_every_way():
    hand, unseen = "2S 3S 4S", "AS KS JS TS 9S 8S 7S 6S 5S"
    gone = hl.Rules().pack - hand - unseen
    view = hl.View.from_memory("omnibus", "S", hand, gone=gone, points=[16, 0, 0, 0])
    samples = [view.sample(seed=seed) for seed in range(200)]
    assert {tuple(each.scores) for each in samples} == {(16, 0, 0, 0)}
    assert {each.slam_maker for each in samples} == {0, None}


def test_the_sun_counts_where_it_is_told_and_is_sampled_where_it_is_not():
    state = sweep(hl.Rules("basic", sun=True, opening="eldest"), 4)
    assert best(remembered(state)).expected == -52
    assert -52 < best(remembered(state, "tricks_won")).expected < -26


def test_the_no_trick_bonus_is_sampled_for_a_seat_that_may_have_no_trick():
    known = {"gone": GONE, "trick": "AS KS 3S", "points": [5, 5, 0, 0]}
    rules = hl.Rules(no_trick_bonus=50)

    def score(**more):
        return best(hl.View.from_memory(rules, "S", HAND, **known, **more)).expected

    assert score(tricks_won=[4, 4, 0, 2]) + 5 < score() < score(tricks_won=[4, 3, 1, 2]) - 5


def test_a_capot_counts_for_its_bidder_and_against_the_others():
    assert best(remembered(capot(8))).chances["slam"] == 1
    against = best(remembered(capot(1)))
    assert (against.expected, against.chances["slam_against"]) == (5, 1)
    with pytest.raises(hl.InvalidDeal, match="cannot have a capot"):
        remembered(capot(8)).sample()


SUN, BONUS = hl.Rules(sun=True), hl.Rules(no_trick_bonus=5)
POOLED_BONUS = hl.Rules(no_trick_bonus=5, partners="pooled")


@pytest.mark.parametrize(
    ("rules", "known", "lacking"),
    [
        (SUN, {}, "a sun, and South"),
        (SUN, {"tricks_won": [0, 0, 10, 0]}, "a sun, and South"),
        (SUN, {"tricks_won": [1, 0, 9, 0]}, None),
        (SUN, {"points": [1, 0, 9, 0]}, None),
        (SUN, {"first_trick_winner": "N"}, None),
        (hl.Rules(sun=True, partners="pooled"), {"tricks_won": [1, 0, 9, 0]}, "a sun"),
        (BONUS, {"tricks_won": [3, 3, 4, 0]}, "a no-trick bonus, and West"),
        (BONUS, {"tricks_won": [3, 3, 3, 1]}, None),
        (BONUS, {"points": [5, 0, 0, 5]}, "a no-trick bonus, and East"),
        (BONUS, {"points": [5, 0, 0, 5], "first_trick_winner": "E"}, None),
        (POOLED_BONUS, {"tricks_won": [0, 3, 7, 0]}, None),
        (POOLED_BONUS, {"tricks_won": [3, 0, 7, 0]}, "a no-trick bonus, and East"),
    ],
)
def test_a_sample_is_refused_where_an_ending_could_score_otherwise(rules, known, lacking):
    view = hl.View.from_memory(rules, "S", HAND, gone=GONE, **known)
    for sample in (view.sample, lambda: view.sample_batch(2)[0]):
        if lacking is None:
            assert sample().hands[2] == view.hand
        else:
            with pytest.raises(hl.InvalidDeal, match=f"cannot have {lacking}"):
                sample()


def test_a_moon_that_is_made_leaves_no_bonus_to_stand_in_the_way_of_a_sample():
    gone = hl.Rules().pack - "AC KC QC JC"
    view = hl.View.from_memory(BONUS, "S", "AC", gone=gone, points=[0, 0, 26, 0])
    assert played_until(view.sample(), 0).scores == [26, 26, 0, 26]


def test_slobberhannes_is_sampled_from_memory_only_in_its_first_trick():
    state = hl.State.random("slobberhannes", 1)
    assert remembered(played_until(state, 29)).sample().plays == state.plays
    with pytest.raises(hl.InvalidDeal, match="cannot have the point for the first trick"):
        remembered(played_until(state, 28)).sample()


@pytest.mark.parametrize(
    "rules", [SUN, BONUS, POOLED_BONUS, hl.Rules("omnibus", no_trick_bonus=5)], ids=repr
)
def test_a_sample_that_is_given_at_the_last_card_has_the_real_scores(rules):
    sampled = 0
    for index in range(100):
        state = played_until(hl.State.random(rules, 1, index), 1, index)
        with suppress(hl.InvalidDeal):
            sample = remembered(state).sample(seed=1)
            sampled += 1
            assert played_until(sample, 0).scores == played_until(state, 0).scores
    assert sampled > 50


@pytest.mark.parametrize(
    ("cards_left", "left_out", "code"),
    [
        (31, "capot", "needs-capot"),
        (8, "capot", "needs-capot"),
        (8, "tricks_won", "needs-tricks-won"),
    ],
)
def test_a_capot_that_may_be_under_way_is_asked_about(cards_left, left_out, code):
    for ask in (hl.Bot(seed=1).advise, hl.Bot(seed=1).choose):
        with pytest.raises(hl.HeartlessError, match=left_out) as raised:
            ask(remembered(capot(cards_left), left_out))
        assert raised.value.code == code


def test_once_two_seats_have_points_only_a_no_trick_bonus_makes_the_bid_matter():
    known = {"gone": ".KQJAT987" * 3, "points": [1, 0, 2, 0]}
    assert best(hl.View.from_memory("polignac", "S", "KQ...", **known)).expected == 4
    with pytest.raises(hl.errors.InvalidQuestion, match="bid capot"):
        best(hl.View.from_memory(hl.Rules("polignac", no_trick_bonus=2), "S", "KQ...", **known))


def test_a_widow_that_another_seat_took_counts_for_it():
    rules = hl.Rules("heartsette", opening="eldest", slam="others")
    gone = rules.pack - "3C 4C 5C 6C" - "QS 2H 3H"
    known = {"gone": gone, "trick": "6C 5C 4C", "points": [11, 0, 0, 0]}
    view = hl.View.from_memory(rules, "S", "3C", **known, first_trick_winner="N")
    assert best(view).expected == 26
    assert view.sample().slam_maker == 0
    unknown = best(hl.View.from_memory(rules, "S", "3C", **known))
    assert unknown.chances["slam_against"] == pytest.approx(1 / 3, abs=0.1)


def test_a_widow_that_the_seat_must_have_taken_is_asked_for():
    with pytest.raises(hl.InvalidDeal, match="give the widow") as raised:
        hl.View.from_memory("heartsette", "S", "543.432.432.76", gone="AC 2C 3C 4C")
    assert raised.value.code == "needs-widow"


def test_clubs_below_the_opening_lead_are_in_the_widow():
    view = hl.View.from_memory("widow", "S", "543.432.432.76", gone="AC 5C 3C 4C", points=[0] * 4)
    assert all("2C" in view.sample(seed=seed).widow for seed in range(20))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"gone": str(GONE | "QS")}, "Q♠ cannot be in two of"),
        ({"gone": None, "points": [0] * 4}, "give gone too"),
        ({"passing": "left"}, "give all that were passed"),
        ({"broken": False}, "for an ending"),
        ({"leader": "N"}, "does not fit"),
        ({"capot": "N"}, "cannot be bid"),
    ],
)
def test_the_record_of_a_memory_is_held_to_the_same_rules(keys, cause):
    with pytest.raises(hl.InvalidDeal, match=cause):
        hl.View.from_record({"seat": "S", "hand": HAND, "gone": str(GONE)} | keys)


def test_no_claim_is_accepted_on_one_guess_at_the_past():
    def can_claim(hand, others):
        gone = hl.Rules().pack - hand - others
        known = {"gone": gone, "points": [0, 0, 26, 0]}
        return hl.can_claim(hl.View.from_memory(hl.Rules(sun=True), "S", hand, **known))

    assert can_claim("AC KC", "QC JC TC 9C 8C 7C")
    assert not can_claim("AC 7C", "KC QC JC TC 9C 8C")
