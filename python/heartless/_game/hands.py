"""Hands as records write them: spades.hearts.diamonds.clubs."""

import re
from collections.abc import Iterable

from heartless._game.cards import Card, card_list
from heartless._game.checks import is_collection, shown
from heartless._game.spelling import HAND_FORM, NAMES, RANKS, SYMBOLS, read_hand_cards
from heartless.errors import InvalidDeal

CLEAN_HAND = rf"(?:[{RANKS}]{{0,13}}\.){{3}}[{RANKS}]{{0,13}}"

_CLEAN_HAND = re.compile(CLEAN_HAND)
_BITS = {name: 1 << int(Card(name)) for name in NAMES if len(name) == 2}


def hand_cards(hand: object) -> list[str]:
    """The names in a hand, typed in any form or listed, in the order given."""
    if isinstance(hand, str):
        if not _CLEAN_HAND.fullmatch(hand):
            return read_hand_cards(hand)
        holdings = zip(hand.split("."), SYMBOLS, strict=True)
        return [rank + suit for ranks, suit in holdings for rank in ranks]
    if not is_collection(hand):
        raise InvalidDeal(f"{shown(hand)} is not written as {HAND_FORM}")
    return list(map(str, card_list(hand)))


def bits_of(names: Iterable[str]) -> int:
    bits = 0
    for name in names:
        if name not in _BITS:
            raise InvalidDeal(f"{name} is a bid, not a card")
        if bits & _BITS[name]:
            raise InvalidDeal(f"{name} is there twice")
        bits |= _BITS[name]
    return bits


def dotted(names: Iterable[str]) -> str:
    """The text of some cards, each suit in the order given."""
    holdings = dict.fromkeys(SYMBOLS, "")
    for name in names:
        if name not in _BITS:
            raise InvalidDeal(f"{name} is a bid, not a card")
        holdings[name[1]] += name[0]
    return ".".join(holdings.values())


def in_order(hand: int, ace_high: bool) -> list[str]:
    """The names in a bitboard, spades first and each suit from high to low as the game ranks it."""
    return [name for name, bit in _ORDERS[ace_high] if hand & bit]


def write_hand(hand: int, ace_high: bool) -> str:
    return dotted(in_order(hand, ace_high))


_ORDERS = {
    ace_high: [(rank + suit, _BITS.get(rank + suit, 0)) for suit in SYMBOLS for rank in ranking]
    for ace_high, ranking in ((True, "AKQJXT98765432"), (False, "KQJAT987"))
}
