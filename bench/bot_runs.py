"""What the long runs of the bot share: their deals, and how those are split into jobs.

HEARTLESS_BOT_DEALS sets the number of deals, and HEARTLESS_BOT_SEED the deals themselves.
"""

import os
import time

import numpy as np

import heartless as hl

_REQUIRED_DEALS = 2000
DEALS = int(os.environ.get("HEARTLESS_BOT_DEALS", _REQUIRED_DEALS))
IS_FULL = DEALS >= _REQUIRED_DEALS
SEED = int(os.environ.get("HEARTLESS_BOT_SEED", 900_000))

# A job's deals: whole cycles of the passes and the seats.
CHUNK = 80

LUCK_PLAYS = 24


class Stopwatch:
    """The mean time of a player's moves, forced ones included."""

    def __init__(self):
        self.seconds = 0.0
        self.moves = 0

    def timed(self, choose, position):
        start = time.perf_counter()
        move = choose(position)
        self.seconds += time.perf_counter() - start
        self.moves += 1
        return move

    @property
    def mean(self):
        return self.seconds / self.moves


def chunks(deals=DEALS, size=CHUNK):
    """The seed and the number of deals of each job."""
    return [(SEED + start, max(2, min(size, deals - start))) for start in range(0, deals, size)]


def in_jobs(pool, work, *arguments, deals=DEALS, size=CHUNK):
    """The rows that `work(*arguments, seed, deals)` gives for every job, as one array."""
    jobs = [pool.submit(work, *arguments, *chunk) for chunk in chunks(deals, size)]
    return np.concatenate([job.result() for job in jobs])


def seated_deals(game, seed, deals):
    """Each deal, dealt and passed as in a match, and a seat. Every seat gets every kind of pass."""
    rules = game if isinstance(game, hl.Rules) else hl.Rules(game)
    for number in range(deals):
        passing = rules.passing[number % len(rules.passing)]
        setup = {"dealer": number % rules.players, "passing": passing, "bidding": rules.capot_bids}
        yield hl.State.random(rules, seed, number, **setup), number // rules.players % rules.players


def player(**arguments):
    """The bot, as a function of a state and the totals."""
    bot = hl.Bot(**arguments)
    return lambda state, totals: bot.choose(state.view(totals=totals))


def play_out(state, seat, one, others, totals=None):
    while not state.is_over:
        state.push((one if state.turn == seat else others)(state, totals))
    return state


def lead_of(state, seat):
    """The others' mean score in a finished deal, less the seat's."""
    scores = state.scores
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]


def luck_of(state, seat):
    """The lead that the seat's cards give it when equal bots play them.

    Over the seats it is nothing on average. So to take it from a lead leaves the mean as it is, and
    narrows the interval.
    """
    bots = (player(seed=seed, level="easy") for seed in range(LUCK_PLAYS))
    return np.mean([lead_of(play_out(state.copy(), seat, bot, bot), seat) for bot in bots])


def mean_of(values):
    return hl.Standings(np.asarray(values, float).reshape(-1, 1)).means[0]
