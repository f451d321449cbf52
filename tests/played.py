"""Played deals for the review to judge."""

import json
import random

import heartless as hl

# West, last to a trick that holds Q♠, takes it with K♠ though it could duck with 4♠.
BLUNDER = {
    "hands": ["5..2.2", "Q..3.3", "6..4.4", "K4...5"],
    "leader": 0,
    "plays": "5S QS 6S KS 5C 2C 3C 4C 4S 2D 3D 4D",
}


def played(game, seed=1, *, passing=None, bidding=False, **options):
    """The record of a seeded deal, with every move made at random."""
    state = hl.State.random(hl.Rules(game, **options), seed, passing=passing, bidding=bidding)
    chance = random.Random(seed)
    while not state.is_over:
        state.push(chance.choice(state.legal_moves()))
    return state.to_record()


def match_on_its_second_deal():
    match = hl.Match(seed=1)
    for _ in range(80):
        if match.state.is_over:
            match.score_deal()
        match.state.push(match.state.legal_moves()[0])
    return match


def bots_deal():
    """What the examples in C and in Node print: each turn of four bots, and the scores."""
    state, bot, lines = hl.State.random(seed=7, passing=True), hl.Bot(seed=0), []
    while not state.is_over:
        seat, moves = state.turn, []
        for _ in range(3 if state.phase == "passing" else 1):
            moves.append(bot.choose(state.view()))
            state.push(moves[-1])
        lines.append(f"Seat {seat}: {json.dumps(list(map(str, moves)))}")
    return [*lines, f"Scores: {state.scores}"]
