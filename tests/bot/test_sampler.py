"""Samples are the deals that fit a view: all of them, no others, and each as often."""

import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import heartless as hl
import model
import strategies


def replayed_by_model(sample, options):
    record = sample.to_record()
    position = model.Position.from_record(record | {"plays": "", "options": options})
    for card in record.get("plays", "").split():
        assert card in position.legal()
        position = position.after(card)
    return position


@pytest.mark.parametrize("name", hl.GAMES)
@given(data=st.data())
def test_every_sampled_deal_replays_its_history_legally(name, data):
    record = data.draw(strategies.deals(name) | strategies.endings(name))
    plays = record["plays"].split()
    plays = plays[: data.draw(st.integers(0, len(plays)))]
    state = hl.State.from_record(record | {"plays": " ".join(plays)})
    view = state.view(data.draw(st.integers(0, state.rules.players - 1)))
    for index in range(2):
        sample = view.sample(seed=1, index=index)
        assert sample.view(view.seat) == view
        assert (sample.tricks, sample.trick) == (state.tricks, state.trick)
        assert (sample.turn, sample.hands[view.seat]) == (state.turn, state.hands[view.seat])
        assert replayed_by_model(sample, record["options"]).is_over == state.is_over


@pytest.mark.parametrize(("players", "passing"), [(4, "across"), (3, "each"), (7, "right")])
def test_samples_keep_the_seats_passes_at_every_move(players, passing):
    state = hl.State.random(hl.Rules("widow", players=players), seed=2, passing=passing)
    bot = hl.Bot(seed=1, level="random")

    def passes(any_state, seat):
        ends = ("from",) if state.phase == "passing" else ("from", "to")
        passes = any_state.to_record().get("passes", [])
        own = [each for each in passes if any(each[end] == seat for end in ends)]
        return [(each["from"], each["to"], hl.Cards(each["cards"])) for each in own]

    while not state.is_over:
        for seat in (0, players - 1):
            sample = state.view(seat).sample(seed=3)
            assert passes(sample, seat) == passes(state, seat)
            assert (sample.phase, sample.hands[seat]) == (state.phase, state.hands[seat])
        state.push(bot.choose(state.view()))


def assert_uniform(counts, outcomes):
    """Chi-squared, within four standard deviations of its mean."""
    assert set(counts) == set(outcomes)
    each, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared <= freedom + 4 * math.sqrt(2 * freedom) + 4


def shares(cards, sizes):
    if not sizes:
        yield ()
        return
    for first in map(hl.Cards, combinations(cards, sizes[0])):
        yield from ((first, *rest) for rest in shares(cards - first, sizes[1:]))


def deals_that_fit(state, seat):
    """By brute force: share out the unseen cards in every way, and keep what can be replayed."""
    start = state.copy()
    for _ in state.view(seat).plays:
        start.pop()
    others = [other for other in range(state.rules.players) if other != seat]
    sizes = [len(state.hands[other]) for other in others]
    game = model.Game(state.rules.game, **state.rules.options)
    for share in shares(state.view(seat).unseen, sizes):
        hands = list(start.hands)
        for other, cards in zip(others, share, strict=True):
            hands[other] = (start.hands[other] - state.hands[other]) | cards
        record = state.to_record() | {"hands": [model.hand_text(game, map(str, h)) for h in hands]}
        record.pop("widow", None)
        try:
            fit = hl.State.from_record(record)
        except hl.HeartlessError:
            continue
        if fit.tricks == state.tricks:
            yield fit.hands


@pytest.mark.long_search
@pytest.mark.parametrize(
    ("rules", "unplayed"),
    [
        (hl.Rules("hearts"), 10),
        (hl.Rules("joker", players=5, opening="any-club"), 5),
        (hl.Rules("heartsette", players=3, opening="any-club"), 6),
        (hl.Rules("polignac", players=6), 7),
    ],
    ids=repr,
)
def test_samples_are_uniform_over_the_deals_that_brute_force_finds(rules, unplayed):
    bot, fits = hl.Bot(seed=1, level="random"), 0
    for index in range(4):
        state = hl.State.random(rules, seed=4, index=index)
        while sum(map(len, state.hands)) > unplayed:
            state.push(bot.choose(state.view()))
        outcomes = list(deals_that_fit(state, state.turn))
        rows = state.view().sample_batch(30 * len(outcomes), seed=index).hands.tolist()
        assert_uniform(Counter(map(tuple, rows)), [tuple(map(int, fit)) for fit in outcomes])
        fits += len(outcomes)
    assert fits > 20


def samples(view, size=200):
    return [view.sample(seed=5, index=index) for index in range(size)]


def test_a_heart_led_unbroken_shows_a_hand_of_hearts():
    hand = "2C 3C 4C 5C 6C 2D 3D 4D 5D 2S 3S 4S 5S"
    view = hl.View("hearts", "N", hand, plays="2C AC 7C 8C 2H")
    assert {sample.hands[1] for sample in samples(view)} == {
        hl.Cards(cards) for cards in combinations([rank + "H" for rank in "3456789TJQKA"], 11)
    }


def test_a_penalty_on_the_first_trick_shows_a_hand_of_penalties():
    view = hl.View("hearts", "N", "2C 3C 4C 5C 6C 2D 3D 4D 5D 2S 3S 4S 2H", plays="2C QS")
    assert {sample.hands[1] for sample in samples(view, 5)} == {
        hl.Cards(rank + "H" for rank in "3456789TJQKA")
    }


def test_clubs_below_the_opening_lead_lie_in_the_widow():
    view = hl.View("widow", "E", "9C 2D 3D 4D 5D 2H 3H 4H 2S 3S 4S 5S", plays="4C")
    assert all(sample.widow >= hl.Cards("2C 3C") for sample in samples(view))


def test_the_seat_on_lead_holds_the_lowest_club_that_is_not_in_the_widow():
    view = hl.View("widow", "E", "4C 2D 3D 4D 5D 2H 3H 4H 2S 3S 4S 5S", leader="N")
    # 2♣ has 12 places with North. Or it has 4 in the widow, and 3♣ has 12 of 39 with North.
    share = (4 * 12 / 39) / (12 + 4 * 12 / 39)
    drawn = samples(view, 3000)
    assert {sample.leader for sample in drawn} == {0}
    found = sum("2C" in sample.widow for sample in drawn) / len(drawn)
    assert found == pytest.approx(share, abs=4 * math.sqrt(share * (1 - share) / len(drawn)))


def test_a_batch_holds_the_samples_of_its_seed_in_order():
    view = hl.State.random(seed=6).view()
    rows = view.sample_batch(5, seed=5).hands.tolist()
    assert rows == [list(map(int, sample.hands)) for sample in samples(view, 5)]
    assert view.sample(seed=6) != view.sample(seed=5)
