"""The bot's strength: against OpenSpiel's ISMCTSBot, and against the yardsticks in every game.

    pytest -m long bench/long/test_bot.py -k ismcts
    pytest -m long bench/long/test_bot.py -k yardsticks
    pytest -m long bench/long/test_bot.py -k exploration
    pytest -m long bench/long/test_bot.py -k pair

HEARTLESS_BOT_DEALS sets the number of deals, and HEARTLESS_BOT_SEED the deals themselves.
"""

import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import heartless as hl
from openspiel import EXPLORATION, THEIR_CARDS, Twins, ismcts_bot

pytestmark = pytest.mark.long

REQUIRED_DEALS = 2000
DEALS = int(os.environ.get("HEARTLESS_BOT_DEALS", REQUIRED_DEALS))
SEED = int(os.environ.get("HEARTLESS_BOT_SEED", 900_000))

# A job's deals: whole cycles of the passes and the seats.
CHUNK = 80


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as processes:
        yield processes


def chunks():
    """The seed and the number of deals of each job."""
    starts = range(0, DEALS, CHUNK)
    return [(SEED + start, max(2, min(CHUNK, DEALS - start))) for start in starts]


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


def time_in_hand(ours, theirs):
    """As on a chess clock, what quick moves save of our quarter may go to later ones."""
    allowed = 0.98 * theirs.mean / 4  # The rest is for the overrun of the last moves.
    return min(max(allowed * (ours.moves + 1) - ours.seconds, allowed / 2), 4 * allowed)


def play_ismcts(seed, deals):
    """For each deal the Bot's score and the others' mean; then each side's time a move."""
    rival, our_time, their_time = ismcts_bot(seed, EXPLORATION), Stopwatch(), Stopwatch()
    rows = []
    for index in range(1, deals + 1):
        # An ISMCTSBot makes the very first move, so there is always a time to take a quarter of.
        deal, seat = Twins(seed, index), (index // 4 + 1) % 4
        while not deal.ours.is_over:
            if deal.ours.turn == seat:
                bot = hl.Bot(seed=seed, time_limit=time_in_hand(our_time, their_time))
                deal.push(our_time.timed(bot.choose, deal.ours.view()))
            else:
                deal.push(THEIR_CARDS[their_time.timed(rival.step, deal.their_question())])
        scores = deal.ours.scores
        rows.append((scores[seat], (sum(scores) - scores[seat]) / 3))
    return rows, our_time.mean, their_time.mean


def test_bot_against_ismcts(pyspiel, pool, report):
    jobs = [pool.submit(play_ismcts, *chunk) for chunk in chunks()]
    scores, our_times, their_times = zip(*(job.result() for job in jobs), strict=True)
    lead = hl.Standings(np.concatenate(scores)).difference(1, 0)
    ours, theirs = np.mean(our_times), np.mean(their_times)
    report(f"Bot's lead over 3 ISMCTSBots, {DEALS} deals", f"{lead} points a deal", "3", "5")
    report("  time a move", f"{ours * 1e3:.1f} ms to their {theirs * 1e3:.1f} ms", "a quarter")
    assert ours <= theirs / 4
    assert DEALS < REQUIRED_DEALS or lead.mean >= 3


def test_exploration_constant(pyspiel, report):
    """Prices each constant's cards by the bot's advice, on deals apart from the match's.

    Whole deals would need hours to tell the constants apart.
    """
    constants = [EXPLORATION * factor for factor in (1 / 8, 1 / 2, 1, 2, 8)]
    rivals = [ismcts_bot(1, constant) for constant in constants]
    player, judge = hl.Bot(seed=1, level="easy"), hl.Bot(seed=1, samples=400)
    rows = []
    for index in range(60):
        deal = Twins(1, index)
        while not deal.ours.is_over:
            view = deal.ours.view()
            studied = view.phase == "play" and len(view.plays) % 7 == index % 7
            if studied and len(view.legal_moves()) > 1:
                cost = {advice.cards[0]: advice.cost for advice in judge.advise(view)}
                rows.append([cost[THEIR_CARDS[rival.step(deal.theirs)]] for rival in rivals])
            deal.push(player.choose(view))
    costs, chosen = hl.Standings(np.array(rows)), constants.index(EXPLORATION)
    extras = [costs.difference(column, chosen) for column in range(len(constants))]
    for constant, extra in zip(constants, extras, strict=True):
        report(f"uct_c {constant:g}: cost a card over uct_c {EXPLORATION:g}", str(extra))
    assert all(extra.high >= 0 for extra in extras)


def margins(pool, game, bot, level):
    """The bot's score in each deal, and the mean score of the others, who play at `level`."""
    players = [bot, hl.Bot(seed=SEED, level=level)]
    jobs = [
        pool.submit(hl.arena, players, game, deals=deals, seed=seed, duplicate=False)
        for seed, deals in chunks()
    ]
    return np.concatenate([job.result().scores for job in jobs])


@pytest.mark.parametrize("game", hl.GAMES)
def test_default_level_against_the_yardsticks_and_against_other_budgets(pool, report, game):
    usual = {level: margins(pool, game, hl.Bot(seed=SEED), level) for level in ("random", "simple")}
    leads = {level: hl.Standings(scores).difference(1, 0) for level, scores in usual.items()}
    for level, lead in leads.items():
        report(f"{game}: lead over {level}, {DEALS} deals", str(lead), "above 0")

    # The same deals, seats and opponents, with a tenth of the samples and with ten times as many.
    hasty, slow = (margins(pool, game, hl.Bot(seed=SEED, samples=n), "simple") for n in (3, 300))
    behind = [scores[:, 0] - scores[:, 1] for scores in (hasty, usual["simple"], slow)]
    gains = [hl.Standings(np.column_stack(behind)).difference(n, n + 1) for n in (0, 1)]
    report(f"{game}: gain from 3 to 30, and to 300 samples", "{}, {}".format(*gains), "not below 0")

    if DEALS >= REQUIRED_DEALS:
        assert all(lead.low > 0 for lead in leads.values())
        assert all(gain.high >= 0 for gain in gains)


def for_itself(view):
    """The usual bot, told nothing of the partnership."""
    return hl.Bot(seed=SEED + 1).choose(hl.View.from_record(view.to_record() | {"options": None}))


@pytest.mark.parametrize("partners", ["separate", "pooled"])
def test_a_pair_of_bots_against_a_pair_that_play_for_themselves(pool, report, partners):
    players, rules = [hl.Bot(seed=SEED), for_itself], hl.Rules(partners=partners)
    jobs = [pool.submit(hl.arena, players, rules, deals=n, seed=seed) for seed, n in chunks()]
    lead = hl.Standings(np.concatenate([job.result().scores for job in jobs])).difference(1, 0)
    report(f"{partners}: the pair's lead, {DEALS} deals", f"{lead} points a deal", "above 0")
    assert DEALS < REQUIRED_DEALS or lead.low > 0
