"""The solver's questions, answered by playing every line to its end."""

from math import inf

from model.games import CAPOT_GAMES


def perft(position, depth):
    if depth == 0:
        return 1
    return sum(perft(position.after(card), depth - 1) for card in position.legal())


def value(position, side, floor=-inf, ceiling=inf):
    """Minimax of the side's summed scores, with the textbook's alpha-beta cut and no other."""
    if position.is_over:
        scores = position.scores()
        return sum(scores[seat] for seat in side)
    for card in position.legal():
        outcome = value(position.after(card), side, floor, ceiling)
        if position.turn in side:
            ceiling = min(ceiling, outcome)
        else:
            floor = max(floor, outcome)
        if floor >= ceiling:
            break
    return ceiling if position.turn in side else floor


def card_values(position, side):
    return {card: value(position.after(card), side) for card in position.legal()}


def can_force(position, seat, goal):
    if position.is_over:
        return goal(position)
    outcomes = (can_force(position.after(card), seat, goal) for card in position.legal())
    return any(outcomes) if position.turn == seat else all(outcomes)


def can_slam(position, seat):
    if position.game.name in CAPOT_GAMES:
        return can_force(position, seat, lambda end: end.took_every_trick(seat))
    return can_force(position, seat, lambda end: end.made_slam(seat))


def can_avoid(position, seat, cards):
    return can_force(position, seat, lambda end: end.taken[seat].isdisjoint(cards))


def selfish(position):
    if position.is_over:
        return position.scores()
    outcomes = (selfish(position.after(card)) for card in position.legal())
    return min(outcomes, key=lambda scores: scores[position.turn])  # The first of equals.
