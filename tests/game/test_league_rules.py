"""The options slam_value, sun_value and left_out. The case files hold their scores and values."""

import pickle
from random import Random

import pytest

import heartless as hl
import model
from heartless.formats import read_deals, write_deals

ALL = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
CLUBS, HEARTS = " ".join(ALL[:13]), " ".join(ALL[26:39])

ODD_PACKS = [
    ("hearts", {"left_out": "QS AH KH 2C"}),
    ("hearts", {"players": 3, "left_out": CLUBS}),
    ("hearts", {"players": 3, "left_out": HEARTS, "breaking": "hearts-or-queen"}),
    ("hearts", {"players": 3, "left_out": "", "widow_size": 1}),
    ("black-maria", {"players": 4, "left_out": " ".join(c for c in ALL if c[0] in "23456")}),
    ("joker", {"players": 3, "left_out": "2S"}),
    ("joker", {"players": 3, "left_out": "XH"}),
    ("omnibus", {"players": 3, "left_out": "JD"}),
    ("heartsette", {"left_out": "2C"}),
    ("widow", {"left_out": " ".join(ALL[:12])}),
    ("polignac", {"players": 5, "left_out": "AH JS"}),
    ("slobberhannes", {"players": 3, "left_out": "QC AH"}),
]
each_odd_pack = pytest.mark.parametrize(("game", "options"), ODD_PACKS, ids=str)


def played_out(state, choose):
    while not state.is_over:
        state.push(choose(state))
    return state


def test_a_slam_is_worth_its_cards_and_the_sun_twice_the_slam_unless_told():
    assert (hl.Rules("spot").slam_value, hl.Rules("spot").sun_value) == (95, None)
    assert hl.Rules(sun=True, slam_value=400).sun_value == 800
    assert hl.Rules(sun=True, sun_value=39).slam_value == 26
    assert hl.Rules("black-maria").slam_value is None
    assert hl.Rules(sun=True, slam_value=26, sun_value=52).options == {"sun": True}


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("hearts", {"slam_value": 0}, "slam_value must be from 1 to 500, not 0"),
        ("hearts", {"slam_value": 501}, "slam_value must be from 1 to 500"),
        ("hearts", {"sun": True, "sun_value": 501}, "sun_value must be from 1 to 500"),
        ("black-maria", {"slam_value": 43}, "slam_value is a slam's worth, and these rules have"),
        ("hearts", {"sun_value": 39}, "needs the option sun"),
        ("hearts", {"left_out": "2S"}, "left_out leaves an uneven deal: 51 cards for 4 players"),
        ("heartsette", {"left_out": ""}, "with a widow of 3 cards, leaves an uneven deal"),
        ("widow", {"left_out": " ".join(ALL[:48])}, "too few cards for 4 players"),
        ("hearts", {"left_out": " ".join(ALL[:44])}, "a hand of 2 cannot pass 3 cards"),
        ("polignac", {"players": 3, "left_out": "2C 7C"}, "left_out names 2♣, which is not in"),
        ("hearts", {"players": 3, "left_out": "XH"}, "left_out names the Joker"),
        ("hearts", {"players": 3, "left_out": "capot"}, "left_out"),
        ("hearts", {"players": 3, "left_out": "QS", "queen": 5}, "Q♠, which is not in"),
        ("hearts", {"players": 3, "left_out": "7C", "values": {"7C": 7}}, "7♣, which is not in"),
        ("hearts", {"players": 3, "left_out": "JD", "bonus_card": "JD"}, "J♦, which is not in"),
        ("spot", {"players": 3, "left_out": HEARTS}, "a slam needs a penalty card"),
        ("slobberhannes", {"players": 3, "left_out": "QC 7C", "all_three": "deduct"}, "needs Q♣"),
    ],
)
def test_an_option_that_makes_no_sense_is_refused_with_the_reason(game, options, message):
    with pytest.raises(hl.InvalidRules, match=message):
        hl.Rules(game, **options)


def test_the_cards_left_out_take_the_place_of_the_usual_ones():
    usual, other = hl.Rules(players=3), hl.Rules(players=3, left_out=["2♠"])
    assert (usual.left_out, other.left_out) == (hl.Cards("2D"), hl.Cards("2S"))
    assert (other.pack - usual.pack, usual.pack - other.pack) == (hl.Cards("2D"), hl.Cards("2S"))
    assert hl.Rules(players=3, left_out="2D") == usual


def test_the_two_that_the_joker_replaces_stays_out_whether_or_not_it_is_named():
    assert "2H" not in hl.Rules("joker", players=3, left_out="2S").pack
    assert hl.Rules("joker", left_out="2H") == hl.Rules("joker")


def test_only_a_widow_of_spare_cards_goes_when_none_is_left_over():
    assert hl.Rules("basic", players=3, left_out="2S").widow_size == 0
    assert hl.Rules("widow", left_out="2C 2D 2H 2S").widow_size == 4


def test_a_game_of_52_cards_keeps_its_slams_and_partners_without_its_low_cards():
    rules = hl.Rules(left_out=[card for card in ALL if card[0] in "23456"], partners="pooled")
    assert (len(rules.pack), rules.slam_value) == (32, 21)


@each_odd_pack
def test_the_rules_are_the_models_and_their_attributes_make_them_again(game, options):
    rules, expected = hl.Rules(game, **options), model.Game(game, **options)
    assert set(map(str, rules.pack)) == expected.pack
    assert {str(c): v for c, v in rules.values.items()} == {
        card: value for card, value in expected.values.items() if value
    }
    names = ("players", "left_out", "joker", "widow_size", "queen", "bonus_card", "breaking")
    assert hl.Rules(game, **{name: getattr(rules, name) for name in names}) == rules
    assert pickle.loads(pickle.dumps(rules)) == rules


@each_odd_pack
@pytest.mark.parametrize("level", ["beginner", "normal"])
@pytest.mark.long_search
def test_bots_play_a_deal_that_the_model_scores_alike(game, options, level):
    bot = hl.Bot(seed=1, level=level)
    state = hl.State.random(hl.Rules(game, **options), seed=2, passing="2 left")
    played_out(state, lambda now: bot.choose(now.view()))
    assert state.scores == model.Position.from_record(state.to_record()).scores()


@each_odd_pack
@pytest.mark.parametrize("suffix", ["jsonl", "csv", "pbn"])
def test_a_deal_comes_back_from_a_file(game, options, suffix, tmp_path):
    state, rng = hl.State.random(hl.Rules(game, **options), seed=2), Random(3)
    for _ in range(9):
        state.push(rng.choice(state.legal_moves()))
    write_deals([state], path := tmp_path / f"deals.{suffix}")
    assert [hl.State.from_record(entry.record()) for entry in read_deals(path)] == [state]


@each_odd_pack
def test_a_deal_comes_back_from_its_diagram(game, options):
    state = hl.State.random(hl.Rules(game, **options), seed=2)
    assert hl.State.parse(str(state)) == state


def test_in_a_match_a_slam_is_worth_its_value_either_way():
    rules = hl.Rules("basic", left_out=ALL[:-4], passing="none", slam_value=50, values={"AS": 1})
    for way, scores in (("self", [-50, 0, 0, 0]), ("others", [0, 50, 50, 50])):
        match = hl.Match(rules, seed=1)
        played_out(match.state, lambda now: now.legal_moves()[0])
        assert sorted(match.score_deal(slam=way)) == scores


@pytest.mark.parametrize(("slam_value", "card"), [(1, "2S"), (500, "AS")])
def test_the_bot_stops_a_slam_only_if_it_is_worth_more_than_the_points(slam_value, card):
    # North has every other penalty card. South takes Q♠ with the ace, or ducks and lets it slam.
    taken = [" ".join(c for c in ALL if c[1] == "H"), "", "", ""]
    hands = ["K...A", "Q...2", "A2...", "..32."]
    record = {"hands": hands, "leader": 0, "taken": taken, "plays": "KS QS"}
    state = hl.State.from_record(record | {"options": {"slam_value": slam_value}})
    assert str(hl.solve(state).best) == str(hl.Bot(seed=1).choose(state.view())) == card


def test_the_moons_value_is_pointed_to_the_slams():
    with pytest.raises(hl.InvalidRules, match="did you mean 'slam_value'"):
        hl.Rules(moon_value=50)
