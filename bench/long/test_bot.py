"""The bot's strength: against OpenSpiel's ISMCTSBot, the plain players, and its own levels."""

from itertools import pairwise

import numpy as np
import pytest

import heartless as hl
from bot_runs import (
    DEALS,
    SEED,
    Stopwatch,
    chunks,
    in_jobs,
    lead_of,
    luck_of,
    mean_of,
    play_out,
    player,
    seated_deals,
)
from openspiel import EXPLORATION, THEIR_CARDS, THEIR_PASSES, Twins, ismcts_bot

pytestmark = pytest.mark.long

LEVELS = ("beginner", "easy", "normal", "strong")


def time_in_hand(ours, theirs):
    """As on a chess clock, what quick moves save of our quarter may go to later ones."""
    allowed = 0.98 * theirs.mean / 4  # The rest is for the overrun of the last moves.
    return min(max(allowed * (ours.moves + 1) - ours.seconds, allowed / 2), 4 * allowed)


def play_ismcts(passes, seed, deals):
    """For each deal the Bot's lead less its luck; then each side's time a move."""
    rival, our_time, their_time = ismcts_bot(seed, EXPLORATION), Stopwatch(), Stopwatch()
    rows = []
    for number in range(deals):
        index = number if passes else len(THEIR_PASSES) * number + THEIR_PASSES.index("none")
        deal = Twins(seed, index)
        # An ISMCTSBot makes the very first move, so there is always a time to take a quarter of.
        seat = (number // 4 + 1) % 4 if number else (deal.ours.turn + 1) % 4
        luck = luck_of(deal.ours, seat)
        while not deal.ours.is_over:
            if deal.ours.turn == seat:
                bot = hl.Bot(seed=seed, time_limit=time_in_hand(our_time, their_time))
                deal.push(our_time.timed(bot.choose, deal.ours.view()))
            else:
                deal.push(THEIR_CARDS[their_time.timed(rival.step, deal.their_question())])
        rows.append(lead_of(deal.ours, seat) - luck)
    return rows, our_time.mean, their_time.mean


@pytest.mark.parametrize("passes", [True, False], ids=["passing", "no_pass"])
def test_bot_against_ismcts(pyspiel, pool, report, require_if_full, passes):
    jobs = [pool.submit(play_ismcts, passes, *chunk) for chunk in chunks()]
    leads, our_times, their_times = zip(*(job.result() for job in jobs), strict=True)
    lead = mean_of(np.concatenate(leads))
    ours, theirs = np.mean(our_times), np.mean(their_times)
    work = f"lead over 3 ISMCTSBots, {DEALS} deals {'with' if passes else 'without'} passing"
    require_if_full(work, f"{lead} points a deal", "at least 2.5", lead.mean >= 2.5)
    report("  time a move", f"{ours * 1e3:.1f} ms to their {theirs * 1e3:.1f} ms")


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
@pytest.mark.parametrize("level", ["random", "simple"])
def test_default_level_against_plain_players(pool, require_if_full, game, level):
    lead = hl.Standings(margins(pool, game, hl.Bot(seed=SEED), level)).difference(1, 0)
    require_if_full(f"{game}: lead over {level}, {DEALS} deals", str(lead), "above 0", lead.low > 0)


def gains(lower, higher, seed, deals):
    """The lead of one seat that plays at the higher level, less its luck; and its time a move."""
    usual, better, rows = player(seed=seed, level=lower), player(seed=seed, level=higher), []
    for state, seat in seated_deals("hearts", seed, deals):
        watch = Stopwatch()

        def timed(state, totals, watch=watch):
            return watch.timed(lambda position: better(position, totals), state)

        luck = luck_of(state, seat)
        lead = lead_of(play_out(state, seat, timed, usual), seat)
        rows.append((lead - luck, watch.seconds, watch.moves))
    return rows


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_against_the_one_below(pool, report, require_if_full, lower, higher):
    leads, seconds, moves = in_jobs(pool, gains, lower, higher).T
    lead, mean = mean_of(leads), seconds.sum() / moves.sum()
    require_if_full(
        f"{higher}: lead over three {lower}, {DEALS} deals", str(lead), "above 0", lead.low > 0
    )
    report("  time a move", f"{mean * 1e3:.2f} ms")


def for_itself(view):
    """The usual bot, told nothing of the partnership."""
    return hl.Bot(seed=SEED + 1).choose(hl.View.from_record(view.to_record() | {"options": None}))


@pytest.mark.parametrize("partners", ["separate", "pooled"])
def test_a_pair_of_bots_against_a_pair_that_play_for_themselves(pool, require_if_full, partners):
    players, rules = [hl.Bot(seed=SEED), for_itself], hl.Rules(partners=partners)
    jobs = [pool.submit(hl.arena, players, rules, deals=n, seed=seed) for seed, n in chunks()]
    lead = hl.Standings(np.concatenate([job.result().scores for job in jobs])).difference(1, 0)
    require_if_full(
        f"{partners}: the pair's lead, {DEALS} deals",
        f"{lead} points a deal",
        "above 0",
        lead.low > 0,
    )
