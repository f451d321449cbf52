"""The rules in plain, slow Python: an oracle that imports nothing from heartless."""

from model.conditions import meets
from model.games import GAMES, Game
from model.position import Position, cards_of, hand_text
from model.search import can_avoid, can_slam, card_values, claimed_scores, perft, selfish, value

__all__ = [
    "GAMES",
    "Game",
    "Position",
    "can_avoid",
    "can_slam",
    "card_values",
    "cards_of",
    "claimed_scores",
    "hand_text",
    "meets",
    "perft",
    "selfish",
    "value",
]
