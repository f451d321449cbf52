"""Seats, cards and games as a player says them."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from heartless import _core
from heartless._game.cards import JOKER, Card, Cards, hand_cards, write_hand
from heartless._game.rules import Rules
from heartless._game.seats import seat_name
from heartless._game.spelling import SYMBOLS

GAME_SUMMARIES = {
    "hearts": "American Hearts: each ♥ 1, Q♠ 13; the moon gives the others 26",
    "basic": "each ♥ 1, Q♠ 13; the moon takes 26 off its shooter",
    "joker": "basic, with the Joker (5) in place of 2♥",
    "omnibus": "basic, with J♦ -10",
    "pink-lady": "basic, with Q♥ 13",
    "spot": "♥ at face value, J Q K 10, A 11; Q♠ nothing",
    "widow": "basic, with a widow for the last trick",
    "heartsette": "basic, with a widow for the first trick",
    "black-maria": "each ♥ 1, Q♠ 13, K♠ 10, A♠ 7; no moon",
    "polignac": "32 cards: J♠ 2, other jacks 1; capot",
    "polignac-queens": "32 cards: Q♠ 2, other queens 1; capot",
    "slobberhannes": "32 cards: Q♣, first and last tricks 1 each, 4 for all",
}

# Controls, halves of surrogate pairs, and what turns the direction of the text that follows.
_UNSAFE_CATEGORIES = ("Cc", "Cs")
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


def seat_title(rules: Rules, seat: int) -> str:
    return seat_name(seat, rules.players).capitalize()


def side_title(rules: Rules, side: Iterable[int]) -> str:
    return listed([seat_title(rules, seat) for seat in side])


def rank_face(card: Card) -> str:
    return "10" if card.rank == "T" else str(card.rank)


def card_face(card: Card) -> str:
    """As in `10♥`, `Joker` or `capot`."""
    if card.suit is None:
        return str(card)
    return "Joker" if card is JOKER else rank_face(card) + SYMBOLS[card.suit]


def as_held(rules: Rules, cards: Iterable[Card]) -> list[Card]:
    """In the order of a diagram: spades first, and each suit from high to low. Bids come last."""
    given = Cards(cards)
    bids = [card for card in reversed(given) if card.suit is None]
    return [*map(Card, hand_cards(write_hand(int(given - bids), rules.ace_high))), *bids]


def card_faces(rules: Rules, cards: Iterable[Card]) -> str:
    return " ".join(map(card_face, as_held(rules, cards)))


def holdings(rules: Rules, hand: Iterable[Card]) -> list[tuple[str, str]]:
    """Each suit's symbol and its ranks."""
    return _core.holdings(rules._core, list(hand))


def hand_line(rules: Rules, hand: Iterable[Card]) -> str:
    """A hand on one line, where there is room to spell out the Joker."""
    return "   ".join(map(" ".join, holdings(rules, hand))).replace(rank_face(JOKER), "Joker")


def cards_by_seat(rules: Rules, leader: int, cards: Iterable[Card], you: int | None = None) -> str:
    seated = ((seat % rules.players, card) for seat, card in enumerate(cards, leader))
    return ", ".join(
        f"{'You' if seat == you else seat_title(rules, seat)} {card_face(card)}"
        for seat, card in seated
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def with_margin(mean: float, margin: float) -> str:
    return f"{mean:z.1f} ± {margin:.1f}"


def setting(value: Any) -> str:
    """An option's value as it is written after `--option KEY=`."""
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)


def game_title(rules: Rules) -> str:
    return rules.game.replace("-", " ").title()


def title(rules: Rules, place: str = "") -> str:
    """The first line of what a command prints. `_io/text/grammar.py` reads it back."""
    options = {"players": rules.players} | rules.options
    parts = [game_title(rules), f"{options.pop('players')} players"]
    parts += [f"{key}={setting(value)}" for key, value in options.items()]
    return ", ".join(parts) + (f" ({place})" if place else "")


def harmless(text: str) -> str:
    """`text` with a blot for each character that would steer a terminal, but for line ends."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(
        each if each == "\n" or _is_harmless(each) else "\ufffd" for each in text.expandtabs()
    )


def _is_harmless(character: str) -> bool:
    return (
        unicodedata.category(character) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(character) not in _UNSAFE_DIRECTIONS
    )


def feat(rules: Rules) -> str:
    """What the slam question asks whether a seat can do."""
    return "take every trick" if rules.slam == "none" else "shoot the moon"
