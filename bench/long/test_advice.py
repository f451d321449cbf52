"""Whether what the bot forecasts comes true, at a table of bots."""

import math

import numpy as np
import pytest

import heartless as hl
from bot_runs import DEALS, IS_FULL, in_jobs, mean_of, play_out, player, seated_deals

pytestmark = pytest.mark.long

STAGES = {0: "the pass", 1: "trick 1", 5: "trick 5", 9: "trick 9"}
CHANCES = ("queen", "slam", "slam_against")
LEAST_CASES = 200


def forecast(state, move, seed, totals=None):
    """The advice on the move that is about to be made; for a pass, the best that has its card."""
    advice = hl.Bot(seed=seed + 1, samples=100).advise(state.view(totals=totals))
    return next((each for each in advice if move in each.cards), advice[0])


def forecasts(seed, deals):
    """A row for each seat at each stage: the deal, the stage, and what was said and what came."""
    bot, rows = player(seed=seed), []
    for number, (state, _) in enumerate(seated_deals("hearts", seed, deals)):
        said = {}
        while not state.is_over:
            stage = 0 if state.phase == "passing" else len(state.tricks) + 1
            move = bot(state, None)
            if stage in STAGES and (stage, state.turn) not in said:
                said[stage, state.turn] = forecast(state, move, seed)
            state.push(move)
        maker = state.slam_maker
        for (stage, seat), advice in said.items():
            came = ("QS" in state.taken[seat], maker == seat, maker not in (None, seat))
            chances = (advice.chances[name] for name in CHANCES)
            rows.append(
                [seed + number, stage, advice.expected - state.scores[seat], *chances, *came]
            )
    return rows


def worst_tenth(said, came):
    """The widest gap between a stated chance and what happened, in points in 100."""
    tenths = np.minimum(said * 10, 9).astype(int)
    full = [tenths == n for n in range(10) if np.sum(tenths == n) >= LEAST_CASES]
    return max(
        (100 * abs(said[each].mean() - came[each].mean()) for each in full), default=math.nan
    )


def test_forecasts_of_a_deal(pool, report):
    rows = in_jobs(pool, forecasts)
    biases = []
    for stage, name in STAGES.items():
        deals, gaps = rows[rows[:, 1] == stage][:, [0, 2]].T
        # The four seats of a deal share its luck, so a deal counts once.
        biases.append(mean_of([gaps[deals == deal].mean() for deal in np.unique(deals)]))
        report(f"expected less real score at {name}", str(biases[-1]), "within 0.5", "0.2")
    gaps = [worst_tenth(rows[:, 3 + n], rows[:, 6 + n]) for n in range(len(CHANCES))]
    for name, gap in zip(CHANCES, gaps, strict=True):
        report(f"chance of {name}: the worst tenth", f"{gap:.1f} in 100", "7", "3")
    assert not IS_FULL or (max(abs(bias.mean) for bias in biases) <= 0.5 and max(gaps) <= 7)


def match_forecasts(seed, matches):
    """Each seat's stated chance at its first card of each deal, and whether it won."""
    bot, rows = player(seed=seed), []
    for number in range(matches):
        match, said = hl.Match(seed=seed + number), []
        while not match.is_over:
            state = match.state
            while len(state.plays) < 4:
                move = bot(state, match.totals)
                if state.phase == "play":
                    said.append((state.turn, forecast(state, move, seed, match.totals)))
                state.push(move)
            play_out(state, None, bot, bot, match.totals)
            match.score_deal()
        rows += [(advice.chances["match"], seat in match.winners) for seat, advice in said]
    return rows


def test_forecasts_of_a_match(pool, report):
    matches = DEALS // 8  # A match has more than eight deals on average.
    gap = worst_tenth(*in_jobs(pool, match_forecasts, deals=matches, size=8).T)
    report(
        f"chance of the match: the worst tenth, {matches} matches", f"{gap:.1f} in 100", "7", "3"
    )
    assert not IS_FULL or gap <= 7
