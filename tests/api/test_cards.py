import copy
import itertools
import pickle
import random

import numpy as np
import pytest

import heartless as hl


@pytest.mark.parametrize(
    ("name", "index"),
    [
        ("2C", 0),
        ("AC", 12),
        ("2D", 13),
        ("TH", 34),
        ("QS", 49),
        ("XH", 52),
        ("no-bid", 53),
        ("capot", 54),
    ],
)
def test_index_is_thirteen_times_suit_plus_rank(name, index):
    assert int(hl.Card(name)) == index
    assert str(hl.Card(index)) == name
    assert int(hl.Cards([name])) == 1 << index


@pytest.mark.parametrize(
    "spelling", ["TH", "th", " 10H ", "10♥", "♥T", "H10", "T♥\ufe0f", np.int8(34)]
)
def test_every_spelling_gives_the_one_card(spelling):
    assert hl.Card(spelling) is hl.Card(34)


@pytest.mark.parametrize(
    "bad", ["", "1H", "QQ", "XS", "xH", "QS KS", -1, 55, True, 1.0, None, b"QS"]
)
def test_what_is_not_a_card_is_refused(bad):
    with pytest.raises(hl.HeartlessError, match="is not a card"):
        hl.Card(bad)
    assert bad not in hl.Cards(range(55))


def test_a_card_stands_in_for_its_name():
    assert {hl.Card("QS"): 13}["QS"] == 13
    assert hl.Card("QS") != "KS"
    assert f"{hl.Card('QS'):>3}" == " QS"


def test_rank_and_suit():
    parts = [(card.rank, card.suit) for card in hl.Cards("TD XH capot")]
    assert parts == [("T", "D"), ("X", "H"), (None, None)]


def test_cards_are_a_sequence_in_order_of_index():
    cards = hl.Cards("QS, 2C XH TH 2C")
    assert list(cards) == ["2C", "TH", "QS", "XH"] == sorted(cards)
    assert (len(cards), cards[1], cards[-1], cards[1:3]) == (4, "TH", "XH", ("TH", "QS"))
    assert random.Random(1).choice(cards) == random.Random(1).choice(list(cards))
    assert hl.Cards(random.sample(cards, 4)) == cards


@pytest.mark.parametrize("place", [2, -3, 2**70, -(2**63)])
def test_a_place_outside_the_cards_is_an_index_error(place):
    with pytest.raises(IndexError):
        hl.Cards("2C 3C")[place]


def test_cards_are_a_set():
    cards = hl.Cards("2C 3C")
    assert cards | "4C" == {"2C", "3C", "4C"}
    assert cards & ["3C", "4C"] == {"3C"}
    assert cards ^ hl.Cards("3C 4C") == {"2C", "4C"}
    assert cards - hl.Card("2C") == {"3C"}
    assert {"2C", "4C"} - cards == {"4C"}
    assert hl.Cards() < hl.Cards("2C") < cards
    assert not hl.Cards()
    assert hash(cards) == hash(frozenset({"2C", "3C"}))


def test_an_endless_list_of_cards_is_refused():
    with pytest.raises(hl.HeartlessError, match="more than 200 cards"):
        hl.Cards(itertools.repeat("2C"))


@pytest.mark.parametrize("value", [hl.Card("XH"), hl.Cards("2C QS no-bid"), hl.Cards()], ids=repr)
def test_cards_are_immutable_values(value):
    assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert eval(repr(value), vars(hl).copy()) == value
    with pytest.raises(AttributeError):
        value._index = 3


def test_a_notebook_shows_red_suits_in_red():
    assert hl.Cards("2D QS")._repr_html_() == '<span style="color: #d22">2♦</span> <span>Q♠</span>'


def test_cards_come_back_from_their_bits():
    assert hl.Cards.from_bits(1 << 52 | 1 << 49 | 1) == hl.Cards("2C QS XH")
    batch = hl.Batch("hearts", 1, seed=7)
    assert tuple(map(hl.Cards.from_bits, batch.hands[0])) == batch[0].hands


@pytest.mark.parametrize("bits", [-1, 1 << 55, 1.0, "1", True, None])
def test_what_is_no_bitboard_is_refused(bits):
    with pytest.raises(hl.HeartlessError, match="bits must be a whole number"):
        hl.Cards.from_bits(bits)


def test_a_hand_gives_its_suits_its_shape_and_its_dotted_form():
    hand = hl.Cards("2S QS AS 3H 9H TH JC KC")
    assert hand.suit("S") == hand.suit("♠") == hand.suit("spades") == hl.Cards("AS QS 2S")
    assert (hand.suit("d"), hand.shape, hand.dotted()) == (hl.Cards(), (3, 3, 0, 2), "AQ2.T93..KJ")
    assert (hl.Cards().shape, hl.Cards().dotted()) == ((0, 0, 0, 0), "...")


def test_the_joker_is_a_heart_between_ten_and_jack():
    hand = hl.Cards("TH XH JH 2C")
    assert (hand.shape, hand.dotted()) == ((0, 3, 0, 1), ".JXT..2")
    assert hand.suit("H") == hl.Cards("TH JH XH")
    assert hl.Cards(hand.dotted()) == hand


@pytest.mark.parametrize("suit", ["", "SH", "trumps", 3, None])
def test_a_suit_must_be_named(suit):
    with pytest.raises(hl.HeartlessError, match="suit"):
        hl.Cards("QS").suit(suit)


def test_a_bid_has_no_place_in_a_dotted_hand():
    with pytest.raises(hl.HeartlessError, match="capot is a bid"):
        hl.Cards("capot").dotted()
