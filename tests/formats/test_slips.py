"""Random endings, typed in many ways. An ending has no pack to check its hands against."""

import random
from contextlib import suppress
from itertools import product

import pytest

import heartless as hl
from heartless.formats import parse_deal

NAMES = ("Ann", "Ed", "Chas", "Jo", "Dad", "Kat", "Sid")
PACK = [rank + suit for suit in "SHDC" for rank in "AKQJT98765432"]


def holdings(hand):
    return ["".join(rank for rank, suit in hand if suit == each) for each in "SHDC"]


HANDS = {
    "dots": lambda hand: ".".join(holdings(hand)),
    "cards": " ".join,
    "symbols": lambda hand: " ".join(map("{}{}".format, "♠♥♦♣", holdings(hand))),
    "slashes": lambda hand: "/".join(ranks or "-" for ranks in holdings(hand)),
}
DEALS = {
    "rows": "\n".join,
    "seats": lambda hands: "\n".join(f"Seat {at} {hand}" for at, hand in enumerate(hands)),
    "names": lambda hands: "\n".join(map("{}: {}".format, NAMES, hands)),
    "table": lambda hands: "\n".join(
        [";".join(f"Player {at + 1}" for at in range(len(hands))), ";".join(hands)]
    ),
}


def hands_in(text):
    return list(hl.State.parse(text, leader=0).hands)


@pytest.mark.parametrize(("hand_form", "deal_form"), list(product(HANDS, DEALS)))
def test_an_ending_is_read_and_a_slip_changes_no_other_hand(hand_form, deal_form):
    chance = random.Random(1)
    for _ in range(20):
        players, size = chance.randint(3, 7), chance.randint(2, 4)
        cards = chance.sample(PACK, players * size)
        hands = [cards[seat::players] for seat in range(players)]
        text = DEALS[deal_form](list(map(HANDS[hand_form], hands)))
        meant = list(map(hl.Cards, hands))
        assert list(map(hl.Cards, parse_deal(text)["hands"])) == meant
        for _ in range(5):
            at = chance.randrange(len(text))
            slipped = text[:at] + chance.choice(["", *"zO1.,- ?"]) + text[at + 1 :]
            with suppress(hl.HeartlessError):
                found = hands_in(slipped)
                assert len(found) == players, slipped
                assert sum(hand not in meant for hand in found) <= 1, slipped
