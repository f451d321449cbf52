"""Hands as records write them: spades.hearts.diamonds.clubs."""

from heartless._cards import JOKER, RANKS, SUITS, Card
from heartless._checks import shown
from heartless.errors import InvalidDeal

_PBN_SUITS = SUITS[::-1]
_BITS = {
    suit: {rank: 1 << int(Card(rank + suit)) for rank in RANKS + ("X" if suit == "H" else "")}
    for suit in SUITS
}


def read_hand(text: object) -> int:
    """The bitboard of a hand such as `"AQ2.T93..KJ87542"`."""
    if not isinstance(text, str) or text.count(".") != len(SUITS) - 1:
        raise InvalidDeal(f"{shown(text)} is not written as spades.hearts.diamonds.clubs")
    if "x" in text:
        raise InvalidDeal(f"{shown(text)} has small cards as 'x': give every rank")
    hand = 0
    for suit, holding in zip(_PBN_SUITS, text.split("."), strict=True):
        ranks = "".join(holding.split()).upper().replace("10", "T")
        for rank in "" if ranks == "-" else ranks:
            if rank not in _BITS[suit]:
                why = f"is the Joker, a heart ({JOKER})" if rank == "X" else "is not a rank"
                raise InvalidDeal(f"{rank!r} in {shown(holding)} {why}")
            if hand & _BITS[suit][rank]:
                raise InvalidDeal(f"{rank}{suit} is there twice")
            hand |= _BITS[suit][rank]
    return hand


def write_hand(hand: int, ace_high: bool) -> str:
    """The text of a bitboard, each suit from high to low as the game ranks it."""
    ranking = "AKQJXT98765432" if ace_high else "KQJAT987"
    return ".".join(
        "".join(rank for rank in ranking if hand & _BITS[suit].get(rank, 0)) for suit in _PBN_SUITS
    )
