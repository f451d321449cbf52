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
        return position.score_of(side)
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
    return any(outcomes) if position.turn in position.game.side_of(seat) else all(outcomes)


def can_slam(position, seat):
    if position.game.name in CAPOT_GAMES:
        return can_force(position, seat, lambda end: end.took_every_trick(seat))
    return can_force(position, seat, lambda end: end.made_slam(seat))


def can_avoid(position, seat, cards):
    return can_force(position, seat, lambda end: end.pile(seat).isdisjoint(cards))


def every_finish(position):
    if position.is_over:
        yield position
    for card in position.legal():
        yield from every_finish(position.after(card))


def claimed_scores(position, seat):
    """The scores that a claim gives, or None if it is not good."""

    def takes_the_rest(end):
        return set(end.winners[len(position.winners) :]) <= position.game.pool_of(seat)

    finishes = every_finish(position)
    if can_force(position, seat, takes_the_rest):
        return next(filter(takes_the_rest, finishes)).scores()
    scores = next(finishes).scores()
    return scores if all(end.scores() == scores for end in finishes) else None


def selfish(position):
    if position.is_over:
        return position.scores()
    outcomes = (selfish(position.after(card)) for card in position.legal())
    return min(outcomes, key=lambda scores: scores[position.turn])  # The first of equals.
