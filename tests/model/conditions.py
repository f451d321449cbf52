"""Whether a hand meets its conditions. A hand is a set of names."""

import operator
import re

SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}
SIGNS = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}


def meets(game, hand, conditions):
    return all(_meets_clause(game, hand, clause.strip()) for clause in conditions.split(","))


def _meets_clause(game, hand, clause):
    if clause.startswith("not "):
        return hand.isdisjoint(clause.split()[1:])
    if length := re.fullmatch(r"([a-z]+)([<>]?=)(\d+)", clause):
        return SIGNS[length[2]](sum(card[1] == SUITS[length[1]] for card in hand), int(length[3]))
    if "." in clause:
        holdings = zip(SUITS.values(), clause.split("."), strict=True)
        return all(_fits(game, hand, suit, holding) for suit, holding in holdings)
    return hand >= set(clause.split())


def _fits(game, hand, suit, holding):
    held = {card for card in hand if card[1] == suit}
    named = {rank + suit for rank in holding if rank not in "x*-"}
    if not named <= held or "*" in holding:
        return named <= held
    are_small = all(game.height(low) < game.height(high) for low in held - named for high in named)
    return are_small and len(held - named) == holding.count("x")
