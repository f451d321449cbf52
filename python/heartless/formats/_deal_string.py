"""PBN deal strings: `N:AQ2.T93..KJ87542 K93.AJ2.QT5.86 ...`, bare or in a Deal tag."""

import re
from reprlib import Repr

from heartless.errors import InvalidDeal

LEFT_OUT = "-"

_SEAT_LETTERS = "NESW"
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_TAG = re.compile(r'\[\s*deal\s*["“”]([^"“”]*)["“”]\s*\]', re.IGNORECASE)
_FIRST_SEAT = re.compile(r"([NESW])\s*:", re.IGNORECASE)
_FORM = (
    "write each hand as spades.hearts.diamonds.clubs with a space between hands, "
    'as in "N:AQ.3.. K.T.9. .A2..4 ..K2.5", or give a JSON record'
)


def read_hands(text: str) -> list[str]:
    """The hands from seat 0 on, in capitals and with T for 10; `LEFT_OUT` stays as it is."""
    if tag := _TAG.fullmatch(text):
        text = tag[1].strip()
    prefix = _FIRST_SEAT.match(text)
    words = text[prefix.end() if prefix else 0 :].split()
    hands = [word if word == LEFT_OUT else _read_hand(word) for word in words]
    if not 3 <= len(hands) <= 7:
        raise InvalidDeal(f"a deal has 3 to 7 hands, and this has {len(hands)}: {_FORM}")
    if prefix:
        return _from_north(hands, prefix[1].upper())
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) not in (1, len(hands)):
        raise InvalidDeal("cannot tell if these lines are one deal: put its hands on one line")
    return hands


def hand_size(hand: str) -> int:
    return len(hand) - hand.count(".")


def _from_north(hands: list[str], first: str) -> list[str]:
    if len(hands) == 4:
        north = -_SEAT_LETTERS.index(first) % 4
        return hands[north:] + hands[:north]
    if first != "N":
        raise InvalidDeal(
            f"{first}: names one of four seats, and there are {len(hands)} hands: "
            "list them from seat 0, without a letter"
        )
    if [hand_size(hand) for hand in hands] == [13, 13, 13]:
        raise InvalidDeal(
            "West's hand is missing: write - for the rest of the pack, "
            "or drop the N: if this is an ending for three players"
        )
    return hands


def _read_hand(word: str) -> str:
    holdings = word.split(".")
    if len(holdings) != len(_SUITS):
        raise InvalidDeal(f"cannot read {_quoted(word)} as a hand: {_FORM}")
    return ".".join(_read_holding(*pair, word) for pair in zip(holdings, _SUITS, strict=True))


def _read_holding(holding: str, suit: str, hand: str) -> str:
    if holding in ("-", "--"):
        return ""
    ranks = holding.replace("10", "T")
    is_joker = suit == "hearts" and ranks.count("X") == 1
    for rank in ranks:
        if rank in "AKQJTakqjt98765432" or (rank == "X" and is_joker):
            continue
        if rank in "xX":
            raise InvalidDeal(
                f"{rank!r} in {_quoted(hand)} does not say which small card it is: give its rank "
                "(only one capital X, among the hearts, is the Joker)"
            )
        raise InvalidDeal(f"{rank!r} is not a rank, in the {suit} of {_quoted(hand)}")
    return ranks.upper()


def _quoted(word: str) -> str:
    short = Repr()
    short.maxstring = 40
    return short.repr(word)
