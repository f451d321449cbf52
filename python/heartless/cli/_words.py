"""Seats, cards, games and tricks as a player says them."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import heartless as hl

_COMPASS = ("North", "East", "South", "West")
_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def seat_name(state: hl.State, seat: int) -> str:
    return _COMPASS[seat] if len(state.hands) == len(_COMPASS) else f"Seat {seat}"


def side_name(state: hl.State, side: Sequence[int]) -> str:
    return listed([seat_name(state, seat) for seat in side])


def card_name(card: hl.Card) -> str:
    rank, suit = str(card)[0], str(card)[1]
    return "Joker" if rank == "X" else rank.replace("T", "10") + _SYMBOLS[suit]


def card_names(state: hl.State, cards: Iterable[hl.Card]) -> str:
    """In the diagram's order: spades first, and each suit from high to low."""
    ranking = "AKQJXT98765432" if state.rules.ace_high else "KQJAT987"
    ordered = sorted(cards, key=lambda c: ("SHDC".index(str(c)[1]), ranking.index(str(c)[0])))
    return " ".join(map(card_name, ordered))


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def setting(value: Any) -> str:
    """An option's value as it is written after `--option KEY=`."""
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)


def game_name(rules: hl.Rules) -> str:
    return rules.game.replace("-", " ").title()


def title(state: hl.State, place: str = "") -> str:
    options = {"players": state.rules.players} | state.rules.options
    parts = [game_name(state.rules), f"{options.pop('players')} players"]
    parts += [f"{key}={setting(value)}" for key, value in options.items()]
    return ", ".join(parts) + (f" ({place})" if place else "")
