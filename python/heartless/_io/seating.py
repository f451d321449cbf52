"""From deal strings and named hands to their seats."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from heartless import _core
from heartless._game.cards import CLEAN_HAND, hand_cards
from heartless._game.checks import at
from heartless._game.seats import COMPASS, POINTS, seat_name, seat_number
from heartless._game.spelling import HAND_FORM, SYMBOLS, read_with_small_cards, tidy
from heartless._io.source import Fields
from heartless.errors import HeartlessError, InvalidDeal

LEFT_OUT = "-"
SEAT_KEYS = ("dealer", "leader", "capot", "claimed_by", "turn")  # Those that name one seat.
FROM_ONE = "the seats are numbered from 1 here; flags and answers number them from 0"

# None is a point of the compass that was not named: a hand left out, or a table of three.
Hands = list[str | None]
Label = str | int

MOST_HANDS = 7
LARGEST_HAND = 18
_NUMBERED = re.compile(r"(?:seat|player|hand|p)?[\s_#-]*([0-7])")


def read_label(text: str) -> Label | None:
    """A point of the compass in full, or the number of `Seat 2` or `Player 2`."""
    text = text.strip().lower()
    if numbered := _NUMBERED.fullmatch(text):
        return int(numbered[1])
    point = POINTS.get(re.sub(r"(?:'s)?[\s_]?(?:hand|cards)$", "", text[:20]))
    return None if point is None else COMPASS[point]


def is_name(label: Label | None) -> bool:
    """Whether it is a player's own name, and not a seat's."""
    return isinstance(label, str) and label not in COMPASS


def label_name(label: Label) -> str:
    name = f"seat {label}" if isinstance(label, int) else label
    return name if name.startswith("seat ") else name.capitalize()


def counts_from_one(labels: Iterable[Label]) -> bool:
    return min((label for label in labels if isinstance(label, int)), default=0) == 1


@lru_cache(maxsize=256)
def hand_in(text: str) -> tuple[str, ...] | None:
    """The cards, if that is all that the text is. A small x passes here, to be judged later."""
    with suppress(HeartlessError):
        return tuple((read_with_small_cards if "x" in text else hand_cards)(text))
    return None


def read_named_hand(label: Label, parts: Sequence[object]) -> str:
    """A hand that may be spread over several lines, as a record writes it; or `LEFT_OUT`."""
    text = tidy(parts[0]).strip() if len(parts) == 1 and isinstance(parts[0], str) else ""
    if not parts or text.lower() in ("-", "--", "?", "rest", "the rest"):
        return LEFT_OUT
    with at(f"{label_name(label)}'s hand", InvalidDeal):
        return _core.dotted_in_order(" ".join(card for part in parts for card in hand_cards(part)))


def seated(named: Mapping[Label, str], fields: Fields) -> Fields:
    """`fields` with the hands in the order of their seats, and its own seats counted from 0."""
    numbers = [label for label in named if isinstance(label, int)]
    if not numbers:
        if len(named) < 3:
            missing = " and ".join(name for name in COMPASS if name not in named)
            raise InvalidDeal(f"there is no hand for {missing}: only one hand may be left out")
        return fields | {"hands": [named.get(name) for name in COMPASS]}
    if len(numbers) < len(named):
        raise InvalidDeal("the seats are named both by number and by the compass: use one way")
    first = int(counts_from_one(numbers))
    hands = [named.get(number, LEFT_OUT) for number in range(first, max(numbers) + 1)]
    keys = [key for key in (*SEAT_KEYS, "side") if type(fields.get(key)) is int]
    return fields | {key: fields[key] - first for key in keys} | {"hands": hands}


DEAL_TAG = re.compile(r'\[\s*deal\s*"([^"]*)"\s*\]', re.IGNORECASE)
CLEAN_DEAL = re.compile(rf"(?:[NESW]:)?{CLEAN_HAND}(?: {CLEAN_HAND}){{2,6}}")

_FIRST_SEAT = re.compile(r"([NESW]|north|east|south|west)\s*:", re.IGNORECASE)
# Where other suits are marked as in `H:`, one `S:` at the start is spades and not South.
_SPADES_FIRST = re.compile(r"S\s*+:(?!\s*+S\s*+:)[^.]*?\b[SHDC]\s*+:", re.IGNORECASE)


def read_deal_string(text: str) -> Hands:
    """The hands from seat 0 on."""
    text = tag[1].strip() if (tag := DEAL_TAG.fullmatch(text)) else text
    prefix = None if _SPADES_FIRST.match(text) else _FIRST_SEAT.match(text)
    texts = hand_texts(text[prefix.end() if prefix else 0 :])
    first = seat_number(prefix[1]) or 0 if prefix else 0
    check_count(len(texts))
    hands: Hands = list(texts)
    for place, hand in enumerate(texts) if not CLEAN_DEAL.fullmatch(text) else ():
        hands[place] = read_named_hand(seat_name((first + place) % len(texts), len(texts)), [hand])
    return _from_north(hands, prefix[1]) if prefix else hands


def check_count(hands: int) -> None:
    if not 3 <= hands <= MOST_HANDS:
        form = f'write them as {HAND_FORM}, as in "N:AQ.3.. K.T.9. .A2..4 ..K2.5"'
        raise InvalidDeal(f"a deal has 3 to {MOST_HANDS} hands, and this has {hands}: {form}")


def hand_texts(text: str) -> list[str]:
    """The hands of a line. Those without dots hold spaces, so something else must part them."""
    if text.count(".") >= 3:
        words = re.findall(r'[^\s,;|/"]+', text)
        dashes = words[1::2]
        is_dashed = len(dashes) > 1 and len(words) % 2 and set(dashes) == {LEFT_OUT}
        return words[::2] if is_dashed else words
    for separator in ('"[,;\t] *"', r"\|", "\t", "/", ";", ","):
        parts = [part.strip(' "') for part in re.split(separator, text) if part.strip(' "')]
        if 3 <= len(parts) <= MOST_HANDS:
            return parts
    # Hands that each mark their suits in one order need nothing between them.
    first = re.escape(text[:1]) if text[:1] in SYMBOLS.values() else "$^"
    parts = re.split(rf"\s+(?={first})", text)
    return parts if all(len(set(part) & {*SYMBOLS.values()}) > 1 for part in parts) else [text]


def is_deal_string(text: str) -> bool:
    """Whether its parts are hands, and cannot be the suits or the cards of a single one."""
    hands = hand_texts(text)
    if text.count(".") >= 6:
        return sum(hand.count(".") >= 2 or hand == LEFT_OUT for hand in hands) >= 3
    parts = [hand_in(hand) or () for hand in hands] if len(hands) >= 3 else []
    sizes = list(map(len, parts))
    mixes_suits = any(len({card[1] for card in part}) > 1 for part in parts)
    return sum(sizes) > LARGEST_HAND or (mixes_suits and len(set(sizes)) == 1)


def _from_north(hands: Hands, first: str) -> Hands:
    seat = seat_number(first) or 0
    # After N:, three hands of 13 are a deal that lacks West's, not an ending for three.
    if len(hands) == 3 and (seat or all(len(hand or "") == len("...") + 13 for hand in hands)):
        hands = [*hands, None]
    if len(hands) == 4:
        return hands[-seat:] + hands[:-seat]
    if seat:
        raise InvalidDeal(f"{first}: names one of four seats, and there are {len(hands)} hands")
    return hands
