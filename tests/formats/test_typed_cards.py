import pytest

import heartless as hl
from heartless.formats import parse_cards

HAND = hl.Cards("AS QS 2S TH 9H 3H KC JC")


@pytest.mark.parametrize(
    "text",
    [
        *("QS", "qs", "SQ", "Q♠", "♠Q", "Q♤", "♠\ufe0fq", "Q ♠", "\uff31\uff33"),
        *("queen of spades", "The Queen of Spades", "queen-of-spades", "spade queen"),
    ],
)
def test_each_spelling_of_a_card(text):
    assert hl.Card(text) == "QS"
    assert parse_cards(text) == ["QS"]


@pytest.mark.parametrize(
    "text",
    [
        "10H 6C Joker AS",
        "TH6CXHAS",
        "10h6cJokerAs",
        "H10,C6,HX,SA",
        "♥10 6♣ joker ♠A",
        "ten of hearts, six of clubs, the Joker and the ace of spades.",
        "TH-6C-XH-AS",
    ],
)
def test_a_list_keeps_its_order(text):
    assert parse_cards(text) == ["TH", "6C", "XH", "AS"]


@pytest.mark.parametrize(
    "text",
    [
        "AQ2.T93..KJ",
        "a q 2 . 10 9 3 . none . k j",
        "AQ2.T93.--.KJ",
        "♠AQ2 ♥1093 ♦ ♣KJ",
        "♠AQ2♥1093♦—♣KJ",
        "CKJ HT93 SAQ2",
        "SAQ2HT93DCKJ",
        "SAQ2.HT93.D.CKJ",
        "S-AQ2 H-T93 D- C-KJ",
        "Spades: A, Q, 2; Hearts: 10, 9, 3; Diamonds: void; Clubs: K, J",
        "♠ A-Q-2  ♥ 10-9-3  ♦ -  ♣ K-J",
        "AQ2♠ T93♥ -♦ KJ♣",
        "ace, queen and two of spades, ten, nine, three of hearts, king, jack of clubs",
        "AQ2-T93--KJ",
        "AQ2 - T93 -  - KJ",
        "AQ2 T93 - KJ",
        "AQ2/T93/-/KJ",
        "AQ2,1093,,KJ",
    ],
)
def test_each_spelling_of_a_hand(text):
    assert hl.Cards(parse_cards(text)) == HAND


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("♠AQx ♥T93", "small card"),
        ("AQ2.T9x..KJ", "small card"),
        ("♠AX ♥T93", "small card"),
        ("♥AXX", "small card"),
        ("♠AQ1", "'1' is not a rank"),
        ("AS K QH", "cannot tell the suit of 'K'"),
        ("♠AK 5♦", "cannot tell the suit of '5'"),
        ("AS KH Q", "cannot tell the suit of 'Q'"),
        ("SQ H", "not a card"),
        ("cash", "not a card"),
        ("AK.Q.2.3C", "'C' is not a rank"),
        ("A K Q J", "name each suit"),
        ("AQ2 T93 KJ", "name each suit"),
        ("A-K Q-J T-9 2", "the dashes or the spaces"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(hl.HeartlessError, match=cause):
        parse_cards(text)


def test_ranks_alone_are_a_hand_only_where_a_hand_is_expected():
    with pytest.raises(hl.HeartlessError, match="not a card"):
        hl.Cards("AQ2 T93 - KJ")


def test_a_view_takes_a_hand_in_any_form():
    state = hl.State.random(seed=1)
    typed = state.to_record()["hands"][state.turn]
    assert hl.View("hearts", state.turn, typed).hand == state.hands[state.turn]


@pytest.mark.parametrize(
    "name", ["Black Maria", "BLACK-MARIA", " black_maria ", "BlackMaria", "black\u2013maria"]
)
def test_a_games_name_may_have_any_case_and_spacing(name):
    assert hl.Rules(name) == hl.Rules("black-maria")


def test_options_and_their_choices_may_too():
    typed = {"Bonus Card": "ten of diamonds", "BREAKING": "Hearts or Queen", "no-trick-bonus": 5}
    plain = {"bonus_card": "TD", "breaking": "hearts-or-queen", "no_trick_bonus": 5}
    assert hl.Rules("Omnibus Hearts", **typed) == hl.Rules("omnibus", **plain)
    with pytest.raises(hl.InvalidRules, match="queen is given twice"):
        hl.Rules(queen=5, Queen=6)


@pytest.mark.parametrize(
    ("game", "options", "meant"),
    [
        ("Black Mariah", {}, "black-maria"),
        ("hearts", {"Bonus Crad": "TD"}, "bonus_card"),
        ("hearts", {"slam": "other"}, "others"),
    ],
)
def test_a_near_miss_gets_a_suggestion(game, options, meant):
    with pytest.raises(hl.InvalidRules, match=f"did you mean '{meant}'"):
        hl.Rules(game, **options)


def test_cards_apart_by_slashes_may_each_be_spelled_either_way():
    assert list(map(str, parse_cards("qc/C7 / CT"))) == ["QC", "7C", "TC"]
