"""Lines that hold a whole deal."""

import re

from heartless._io.deal_string import hand_texts
from heartless._io.text.card_like import is_card_like, listed_cards
from heartless._io.text.line import Kind, Line

NUMBERED_DEAL = r"(?:board|deal|game|problem|puzzle|ending|round|no)\.? ?#?\d+"

_LARGEST_HAND = 18
_BEFORE_DEAL = re.compile(
    rf"(?:(?:{NUMBERED_DEAL}|deal|pbn)[\s:.,;)-]+|\d+(?:[\s:,;)]+|\.\s+))(?=\S)", re.IGNORECASE
)


def deal_line(bare: str) -> Line | None:
    if bare.count(".") >= 6:
        heading = _BEFORE_DEAL.match(bare)
        bare = bare[heading.end() if heading else 0 :].strip('",; ')
        hands = [word for word in hand_texts(bare) if word.count(".") >= 2 or word == "-"]
        is_deal = len(hands) >= 3 and is_card_like(bare)
    else:
        hands = hand_texts(bare)
        is_deal = _are_hands([listed_cards(hand) or [] for hand in hands])
    return Line(Kind.DEAL, bare) if is_deal and len(hands) >= 3 else None


def _are_hands(parts: list[list[str]]) -> bool:
    """Whether the parts of a line cannot be the suits or the cards of a single hand."""
    sizes = list(map(len, parts))
    mixes_suits = any(len({card[1] for card in part}) > 1 for part in parts)
    return sum(sizes) > _LARGEST_HAND or (mixes_suits and len(set(sizes)) == 1)
