"""Seats, cards, games and tricks as a player says them."""

import json
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, Protocol

import heartless as hl

_COMPASS = ("North", "East", "South", "West")
_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Table(Protocol):
    """A state, a view or a match."""

    @property
    def rules(self) -> hl.Rules: ...


def _rules_of(table: Table | hl.Rules) -> hl.Rules:
    return table if isinstance(table, hl.Rules) else table.rules


def seat_name(table: Table | hl.Rules, seat: int) -> str:
    return _COMPASS[seat] if _rules_of(table).players == len(_COMPASS) else f"Seat {seat}"


def side_name(table: Table, side: Sequence[int]) -> str:
    return listed([seat_name(table, seat) for seat in side])


def card_name(card: hl.Card) -> str:
    if card.rank is None or card.suit is None:
        return str(card)
    return "Joker" if card.rank == "X" else card.rank.replace("T", "10") + _SYMBOLS[card.suit]


def in_order(rules: hl.Rules, cards: Iterable[hl.Card]) -> list[hl.Card]:
    """In the diagram's order: spades first, and each suit from high to low."""
    ranking = "AKQJXT98765432" if rules.ace_high else "KQJAT987"
    order = [rank + suit for suit in _SYMBOLS for rank in ranking] + ["capot", "no-bid"]
    return sorted(cards, key=lambda card: order.index(str(card)))


def card_names(table: Table, cards: Iterable[hl.Card]) -> str:
    return " ".join(map(card_name, in_order(table.rules, cards)))


def holdings(rules: hl.Rules, hand: Iterable[hl.Card]) -> str:
    """A hand on one line, suit by suit."""
    cards = in_order(rules, hand)
    suits = []
    for suit, symbol in _SYMBOLS.items():
        ranks = [card_name(card).removesuffix(symbol) for card in cards if card.suit == suit]
        suits.append(f"{symbol} {' '.join(ranks) or '-'}")
    return "   ".join(suits)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def cards_by_seat(table: Table, leader: int, cards: Iterable[hl.Card], you: int = -1) -> str:
    seats = ((leader + order) % table.rules.players for order in count())
    return ", ".join(
        f"{'You' if seat == you else seat_name(table, seat)} {card_name(card)}"
        for card, seat in zip(cards, seats, strict=False)
    )


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def setting(value: Any) -> str:
    """An option's value as it is written after `--option KEY=`."""
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)


def game_name(rules: hl.Rules) -> str:
    return rules.game.replace("-", " ").title()


def title(table: Table | hl.Rules, place: str = "") -> str:
    rules = _rules_of(table)
    options = {"players": rules.players} | rules.options
    parts = [game_name(rules), f"{options.pop('players')} players"]
    parts += [f"{key}={setting(value)}" for key, value in options.items()]
    return ", ".join(parts) + (f" ({place})" if place else "")
