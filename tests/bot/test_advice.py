"""What advice says beside the best move: chances, beliefs, and the price of a user's own choice."""

import pickle

import numpy as np
import pytest

import heartless as hl

HAND = "QS KS 2H 3H 4H 6H 2D 3D 5D 9D 3C 4C 8C"
PASSER = hl.View("hearts", 0, HAND, passing="left")
BOT = hl.Bot(seed=1, samples=60)
EASY = hl.Bot(seed=1, level="easy")


def played_on(state, cards, bot=EASY):
    while len(state.plays) < cards:
        state.push(bot.choose(state.view()))
    return state


def test_the_chances_are_exact_where_every_deal_agrees():
    hearts = " ".join(rank + "H" for rank in "3456789TJQ")
    known = {"leader": "N", "unseen": "KH AD 2C 3C 4C 5C", "taken": [f"QS {hearts}", "", "", ""]}
    view = hl.View("hearts", "W", "AH 2H", **known, plays="KH 2C 3C", totals=[99, 80, 80, 10])
    [stop] = BOT.advise(view, choices=["AH"])
    assert stop.chances == {"queen": 0, "slam": 0, "slam_against": 0, "match": 1}


def test_a_hand_of_top_cards_is_told_its_moon_and_the_others_theirs():
    state = hl.State.parse("N:AKQ.AKQJT9.AK.AK JT98.87.QJT.QJT2 765.654.987.9876 432.32.65432.543")
    best = BOT.advise(played_on(state, 3).view())[0]
    assert min(best.chances["slam"], best.chances["queen"]) > 0.9
    assert best.chances["match"] > 0.4
    late = BOT.advise(played_on(state, 45, BOT).view())[0]
    assert (late.chances["queen"], late.chances["slam"]) == (0, 0)
    assert late.chances["slam_against"] > 0.5


@pytest.mark.parametrize("game", ["hearts", "spot", "black-maria", "polignac"])
def test_the_chance_of_the_match_falls_as_the_seat_falls_behind(game):
    state = played_on(hl.State.random(game, 1), 2)
    rules, chances = state.rules, []
    for own in (0, 0.3, 0.6, 0.9):
        shares = [own if seat == state.turn else 0.5 for seat in range(rules.players)]
        view = state.view(totals=[int(share * rules.target) for share in shares])
        chances.append(BOT.advise(view)[0].chances["match"])
    assert 1 > chances[0] > chances[1] > chances[2] > chances[3] > 0


def test_far_from_the_target_it_is_readier_to_give_the_queen_to_the_low_scorer():
    state = hl.State.parse("N:...A32 2.3..K 3.4..Q Q4.2..", leader="N", plays="AC KC QC")

    def cost_of_keeping_her(totals):
        kept, thrown = (BOT.advise(state.view(totals=totals), choices=[c])[0] for c in ("4S", "QS"))
        return kept.cost - thrown.cost

    assert cost_of_keeping_her([0, 40, 40, 10]) > 1.3 * cost_of_keeping_her([40, 0, 40, 10]) > 0


@pytest.mark.long_search
def test_a_pass_of_ones_own_is_priced_against_the_best():
    poor, liked = BOT.advise(PASSER, choices=["2H 2D 3C"]), BOT.advise(PASSER)
    assert [each.cards for each in poor] == [hl.Cards("2H 2D 3C")]
    assert poor[0].cost > 1
    assert poor[0].expected > liked[0].expected
    assert BOT.advise(PASSER, choices=[liked[0].cards])[0].cards == liked[0].cards
    assert BOT.advise(PASSER, choices=[]) == []


def test_a_pass_to_several_seats_is_priced_in_the_order_given():
    state = hl.State.random(hl.Rules("basic", players=3), 1, passing="each")
    cards = list(state.view().hand[-4:])
    both = BOT.advise(state.view(), choices=[cards, cards[::-1]])
    assert [each.cards for each in both] == [hl.Cards(cards)] * 2
    assert {each.moves for each in both} == {tuple(cards), (*cards[2:], *cards[:2])}
    assert both[0].expected != both[1].expected


def test_it_weighs_who_gets_which_card_of_a_pass():
    advice = BOT.advise(hl.State.random(seed=1, passing="each").view())
    assert (
        len({each.moves for each in advice}) == len(advice) > len({each.cards for each in advice})
    )


def test_it_plays_as_it_advises_where_a_seat_has_played_the_higher_of_equal_cards():
    """East threw K♦ and then Q♦, which once made the belief rule out its ace."""
    plays = """2C JC TC 9C 5C KD QC AC JS 3S TS 7S 8S 4S 6S 2S 9S 5H 5S KS JH TH 7H 3H KC 7C 6C QD
        AH 2H 8H TD 9H KH 9D 8D 4C 3C 7D"""
    told = {"passing": "across", "passed": "7H 8H 5H", "received": "9H JH AH", "plays": plays}
    view = hl.View("hearts", "W", "AKQ72.Q875.J.KQ9", **told)
    assert BOT.beliefs(view)[1, int(hl.Card("AD"))] > 1 / 3
    costs = {each.cards[0]: each.cost for each in hl.Bot(seed=9, samples=2000).advise(view)}
    assert max(costs[hl.Bot(seed=seed).choose(view)] for seed in range(10)) < 0.5


@pytest.mark.parametrize(
    ("view", "choices", "code"),
    [
        (PASSER, ["QS KS"], "wrong-pass-size"),
        (PASSER, ["QS KS AS"], "not-in-hand"),
        (PASSER, "QS KS 8C", "invalid-question"),
        (hl.View("hearts", 1, HAND, plays="2C"), ["QS"], "must-follow-suit"),
        (hl.View("hearts", 1, HAND, plays="2C"), ["3C 4C"], "invalid-question"),
    ],
)
def test_a_choice_that_the_rules_forbid_is_refused(view, choices, code):
    with pytest.raises(hl.HeartlessError) as raised:
        BOT.advise(view, choices=choices)
    assert raised.value.code == code


def test_advice_pickles_with_its_chances():
    advice = BOT.advise(PASSER)[0]
    assert pickle.loads(pickle.dumps(advice)).chances == advice.chances


@pytest.mark.long_search
@pytest.mark.parametrize("game", hl.GAMES)
def test_beliefs_place_every_card_once_and_fill_every_hand(game):
    state = played_on(hl.Match(game, seed=1).state, 14)
    for seat in range(state.rules.players):
        view = state.view(seat)
        beliefs = BOT.beliefs(view)
        assert beliefs.shape == (state.rules.players + 1, 53)
        assert beliefs[:-1].sum(axis=1) == pytest.approx(list(map(len, state.hands)))
        held = view.unseen | view.hand
        assert beliefs.sum(axis=0) == pytest.approx([int(hl.Card(n) in held) for n in range(53)])
        for other, hand in enumerate(state.hands):
            assert all(beliefs[other, int(card)] > 0 for card in hand)
    assert np.array_equal(beliefs, BOT.beliefs(view.sample(seed=1).view(seat)))


@pytest.mark.long_search
def test_beliefs_know_more_than_the_rules_alone_tell():
    believed, uniform = [], []
    for index in range(30):
        state = played_on(hl.State.random(seed=1, index=index, passing="left"), 20)
        view = state.view()
        beliefs, samples = BOT.beliefs(view), list(view.sample_batch(30, seed=1))
        for seat, hand in enumerate(state.hands):
            for card in hand & view.unseen:
                believed.append(beliefs[seat, int(card)])
                uniform.append(np.mean([card in deal.hands[seat] for deal in samples]))
    assert np.mean(believed) > np.mean(uniform) + 0.03


@pytest.mark.long_search
def test_beliefs_hold_whichever_of_equal_cards_the_others_play():
    def highest_equal(view):
        card = EASY.choose(view)
        live = view.unseen | view.hand | hl.Cards(view.trick)
        for above in (each for each in live.suit(card.suit) if each > card):
            if above not in view.legal_moves() or "QS" in (card, above):
                break
            card = above
        return card

    believed, uniform = [], []
    for index in range(20):
        state = hl.State.random(seed=2, index=index)
        while len(state.plays) < 24:
            state.push(highest_equal(state.view()))
        view = state.view()
        beliefs, samples = BOT.beliefs(view), list(view.sample_batch(60, seed=1))
        for seat, hand in enumerate(state.hands):
            for card in hand & view.unseen:
                believed.append((1 - beliefs[seat, int(card)]) ** 2)
                uniform.append(np.mean([card not in deal.hands[seat] for deal in samples]) ** 2)
    assert np.mean(believed) < 0.95 * np.mean(uniform)


def test_a_card_that_has_been_passed_lies_with_its_receiver_before_it_arrives():
    state = hl.State.random(seed=7, passing="left")
    state.pass_cards(2, "KS AD QC")
    assert list(BOT.beliefs(state.view(2))[:, int(hl.Card("KS"))]) == [0, 0, 0, 1, 0]


def test_a_moon_does_not_make_it_take_a_match_of_fixed_length_for_lost():
    rules, hand = hl.Rules("hearts", length=4), "K76543.82.AJ.Q84"
    view = hl.View(rules, "S", hand, plays="2C 7C AC", totals=[0, 26, 26, 26])
    assert 0.03 < BOT.advise(view)[0].chances["match"] < 0.25


@pytest.mark.parametrize(
    ("word", "bid"), [("Yes", "capot"), ("pass", "no-bid"), ("capot", "capot")]
)
def test_a_bid_is_priced_by_the_words_that_players_use(word, bid):
    view = hl.State.random("polignac", seed=1, bidding=True).view()
    assert BOT.advise(view, choices=[word])[0].moves == (hl.Card(bid),)
    with pytest.raises(hl.errors.InvalidQuestion, match="capot or no-bid"):
        BOT.advise(view, choices=["maybe"])


@pytest.mark.long_search
def test_the_stated_error_is_the_spread_over_seeds():
    stated, real = [], []
    for deal in range(8):
        view = played_on(hl.State.random(seed=deal, passing=True), 24 + deal).view()
        card = view.legal_moves()[0]
        found = [hl.Bot(seed=n, samples=32).advise(view, choices=[card])[0] for n in range(60)]
        stated.append(np.mean([each.error**2 for each in found]))
        real.append(np.var([each.expected for each in found], ddof=1))
    assert sum(real) == pytest.approx(sum(stated), rel=0.2)


@pytest.mark.parametrize("game", ["polignac", "polignac-queens"])
def test_a_certain_capot_is_told_to_its_bidder_and_to_the_others(game):
    top, next_two = ("KQ", "JA") if game == "polignac" else ("AK", "QJ")
    hands = [".".join([ranks] * 4) for ranks in (top, next_two, "T9", "87")]
    state = hl.State.from_record({"game": game, "hands": hands, "bids": ""})
    bids = {each.moves[0]: each.chances["slam"] for each in BOT.advise(state.view())}
    assert bids == {"capot": 1, "no-bid": 0}
    state.push("capot")
    assert {each.chances["slam"] for each in BOT.advise(state.view())} == {1}
    while len(state.plays) < 31:
        state.push(state.legal_moves()[0])
    [last] = BOT.advise(state.view())
    assert (last.chances["slam"], last.chances["slam_against"], last.takes) == (0, 1, {})


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (hl.Rules("hearts"), "QS"),
        (hl.Rules("hearts", queen=0), ""),
        (hl.Rules("hearts", values={"7C": 7}), "QS 7C"),
        (hl.Rules("joker"), "QS XH"),
        (hl.Rules("omnibus", bonus_card="TD"), "QS TD"),
        (hl.Rules("pink-lady"), "QS QH"),
        (hl.Rules("spot"), "AH KH QH JH"),
        (hl.Rules("black-maria"), "QS KS AS"),
        (hl.Rules("polignac"), "JS JH JD JC"),
        (hl.Rules("slobberhannes"), "QC"),
    ],
    ids=repr,
)
def test_advice_follows_the_cards_that_count_most(rules, cards):
    state = hl.State.random(rules, 1, passing=True)
    assert list(BOT.advise(state.view())[0].takes) == cards.split()


def test_the_chance_of_taking_a_card_is_exact_where_every_deal_agrees():
    state = hl.State.parse("N:2..J. 3..3. 4..4. ..A2.", "omnibus", leader="N", plays="JD 3D 4D")
    assert {each.moves[0]: each.takes for each in BOT.advise(state.view())} == {
        "AD": {"JD": 1},
        "2D": {"JD": 0},
    }
