import pickle

import pytest

import heartless as hl
from heartless._game.options import OPTIONS


@pytest.mark.parametrize(
    ("game", "players", "penalties", "hand_size"),
    [
        ("hearts", 4, 26, 13),
        ("basic", 4, 26, 13),
        ("joker", 4, 30, 13),
        ("omnibus", 4, 26, 13),
        ("pink-lady", 4, 38, 13),
        ("spot", 4, 95, 13),
        ("widow", 4, 26, 12),
        ("heartsette", 4, 26, 12),
        ("black-maria", 3, 43, 17),
        ("polignac", 4, 5, 8),
        ("polignac-queens", 4, 5, 8),
        ("slobberhannes", 4, 1, 8),
    ],
)
def test_each_game_has_its_players_and_penalties(game, players, penalties, hand_size):
    rules = hl.Rules(game)
    assert game in hl.GAMES
    assert (rules.players, rules.hand_size) == (players, hand_size)
    assert sum(value for value in rules.values.values() if value > 0) == penalties


@pytest.mark.parametrize(
    ("game", "players", "passing", "target"),
    [
        ("hearts", 4, "3 left,3 right,3 across,none", 100),
        ("hearts", 3, "3 left,3 right,none", 100),
        ("hearts", 6, "2 left,2 right,none", 100),
        ("spot", 3, "4 left,4 right,2 each,none", 500),
        ("omnibus", 5, "2 left,2 right,none", 100),
        ("black-maria", 7, "3 right", 100),
        ("polignac", 4, "none", 10),
    ],
)
def test_each_game_has_its_passes_and_target(game, players, passing, target):
    rules = hl.Rules(game, players=players)
    assert (",".join(rules.passing), rules.target) == (passing, target)
    assert hl.Rules(game, players=players, passing=passing) == rules


def test_values_override_the_queen_and_the_bonus_card():
    rules = hl.Rules("omnibus", queen=5, values={"QS": 7, "JD": 3})
    assert (rules.queen, rules.values["JD"]) == (7, 3)
    assert (rules.bonus_card, rules.grand_slam) == (None, False)


def test_the_bonus_card_can_be_moved_or_taken_away():
    assert "JD" not in hl.Rules("omnibus", bonus_card="TD").values
    assert hl.Rules("omnibus", bonus_card=None).values == hl.Rules("basic").values


def test_asking_for_a_widow_gives_one():
    assert (hl.Rules("spot").widow, hl.Rules("spot", widow="first").widow_size) == (None, 4)
    assert hl.Rules("spot", players=5, widow="first").widow_size == 2
    assert hl.Rules("widow", widow_size=0).widow is None


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("heart", {}, "did you mean 'hearts'"),
        (None, {}, "no game None"),
        ("hearts", {"bonus": "JD"}, "did you mean 'bonus_card'"),
        ("hearts", {"players": 8}, "from 3 to 7, not 8"),
        ("polignac", {"players": 7}, "from 3 to 6, not 7"),
        ("hearts", {"players": 10**5000}, "players cannot be"),
        ("hearts", {"players": "4"}, "whole number"),
        ("hearts", {"joker": 1}, "true or false"),
        ("hearts", {"slam": "moon"}, "others, self, none"),
        ("polignac", {"joker": True}, "32-card"),
        ("slobberhannes", {"slam": "self"}, "32-card"),
        ("hearts", {"ace_high": False}, "32-card"),
        ("slobberhannes", {"capot_bids": True}, "Polignac"),
        ("hearts", {"count_after_capot": True}, "Polignac"),
        ("polignac", {"capot_bids": False, "count_after_capot": True}, "needs capot_bids"),
        ("joker", {"values": {"2H": 1}}, "2♥, which is not in"),
        ("polignac", {"values": {"XH": 1}}, "Joker, which is not in"),
        ("hearts", {"values": {"capot": 1}}, "capot, which is not in"),
        ("hearts", {"values": {"7C": 51}}, "7♣ must be from -50 to 50"),
        ("hearts", {"values": {"7C": 1, "7c": 2}}, "7C twice"),
        ("hearts", {"values": ["7C"]}, "must map"),
        ("hearts", {"players": 3, "bonus_card": "2D"}, "2♦, which is not in"),
        ("hearts", {"bonus_card": "QS", "queen": 13}, "both give Q♠"),
        ("hearts", {"grand_slam": True}, "needs a bonus_card"),
        ("spot", {"values": dict.fromkeys(range(26, 39), 0)}, "needs a penalty card"),
        ("hearts", {"no_trick_bonus": -5}, "from 0 to 50"),
        ("hearts", {"widow_size": 3}, "uneven deal: 49 cards for 4"),
        ("hearts", {"widow_size": 16}, "from 0 to 12"),
        ("hearts", {"players": 5, "passing": "across"}, "across a table of 5"),
        ("hearts", {"passing": "5 each"}, "13 cannot pass 5 cards to each"),
        ("hearts", {"passing": "3 none"}, "no number"),
        ("hearts", {"passing": []}, "at least one pass"),
        ("hearts", {"target": 0}, "target must be from 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_options_that_make_no_sense_are_refused_with_the_reason(game, options, reason):
    with pytest.raises(hl.InvalidRules, match=reason):
        hl.Rules(game, **options)


def test_rules_that_play_alike_are_equal():
    spelt_out = hl.Rules("Hearts", players=4, slam="others", values={"QS": 13})
    assert (spelt_out, spelt_out.options) == (hl.Rules(), {})
    assert len({hl.Rules(queen=5), hl.Rules(values={"QS": 5}), hl.Rules(), spelt_out}) == 2
    assert hl.Rules(target=50) != hl.Rules()


def test_rules_are_frozen_values():
    rules = hl.Rules("omnibus", players=3, bonus_card=None, values={"7C": 7}, passing="1 left")
    assert pickle.loads(pickle.dumps(rules)) == eval(repr(rules), vars(hl).copy()) == rules
    rules.options["values"]["7C"] = 0
    assert rules.options["values"] == {"7C": 7}
    with pytest.raises(AttributeError):
        rules.players = 5
    with pytest.raises(TypeError):
        rules.values["7C"] = 0


@pytest.mark.parametrize("game", hl.GAMES)
def test_every_option_of_the_table_is_an_attribute_that_can_be_given_back(game):
    rules = hl.Rules(game)
    for name in OPTIONS:
        assert hl.Rules(game, **{name: getattr(rules, name)}) == rules
