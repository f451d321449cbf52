"""A deal on one line, as in PBN: `N:AQ2.T93..KJ87542 K93.AJ2.QT5.86 ...`."""

import re

from heartless._game.hands import CLEAN_HAND
from heartless._game.seats import seat_name, seat_number
from heartless._game.spelling import HAND_FORM
from heartless._io.seating import LEFT_OUT, Hands, read_named_hand
from heartless.errors import InvalidDeal

DEAL_TAG = re.compile(r'\[\s*deal\s*"([^"]*)"\s*\]', re.IGNORECASE)
CLEAN_DEAL = re.compile(rf"(?:[NESW]:)?{CLEAN_HAND}(?: {CLEAN_HAND}){{2,6}}")

_FIRST_SEAT = re.compile(r"([NESW]|north|east|south|west)\s*:", re.IGNORECASE)
# Where other suits are marked as in `H:`, one `S:` at the start is spades and not South.
_SPADES_FIRST = re.compile(r"S\s*+:(?!\s*+S\s*+:)[^.]*?\b[SHDC]\s*+:", re.IGNORECASE)
_FORM = (
    f"write each hand as {HAND_FORM} with a space between hands, "
    'as in "N:AQ.3.. K.T.9. .A2..4 ..K2.5"'
)


def read_deal_string(text: str) -> Hands:
    """The hands from seat 0 on."""
    if tag := DEAL_TAG.fullmatch(text):
        text = tag[1].strip()
    prefix = None if _SPADES_FIRST.match(text) else _FIRST_SEAT.match(text)
    texts = hand_texts(text[prefix.end() if prefix else 0 :])
    first = seat_number(prefix[1]) or 0 if prefix else 0
    check_count(len(texts))
    hands: Hands = [
        read_named_hand(seat_name((first + at) % len(texts), len(texts)), [hand])
        for at, hand in enumerate(texts)
    ]
    return _from_north(hands, prefix[1]) if prefix else hands


def check_count(hands: int) -> None:
    if not 3 <= hands <= 7:
        raise InvalidDeal(f"a deal has 3 to 7 hands, and this has {hands}: {_FORM}")


def hand_texts(text: str) -> list[str]:
    """The hands of a line. Those without dots hold spaces, so something else must part them."""
    if text.count(".") >= 3:
        words = re.findall(r'[^\s,;|/"]+', text)
        dashes = words[1::2]
        is_dashed = len(dashes) > 1 and len(words) % 2 and set(dashes) == {LEFT_OUT}
        return words[::2] if is_dashed else words
    for separator in ('"[,;\t] *"', r"\|", "\t", "/", ";", ","):
        parts = [part.strip(' "') for part in re.split(separator, text) if part.strip(' "')]
        if 3 <= len(parts) <= 7:
            return parts
    return [text]


def _from_north(hands: Hands, first: str) -> Hands:
    seat = seat_number(first) or 0
    # After N:, three hands of 13 are a deal that lacks West's, not an ending for three.
    if len(hands) == 3 and (seat or all(len(hand or "") == len("...") + 13 for hand in hands)):
        hands = [*hands, None]
    if len(hands) == 4:
        return hands[-seat:] + hands[:-seat]
    if seat:
        raise InvalidDeal(
            f"{first}: names one of four seats, and there are {len(hands)} hands: "
            "list them from seat 0, without a letter"
        )
    return hands
