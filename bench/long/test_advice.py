"""Whether what the bot forecasts comes true: at its own table, and in other bots' games."""

import json
import math

import numpy as np
import pytest

import heartless as hl
from bot_runs import DEALS, SEED, in_jobs, mean_of, play_out, player, seated_deals
from peers import FOLDER

pytestmark = pytest.mark.long

STAGES = {0: "the pass", 1: "trick 1", 5: "trick 5", 9: "trick 9"}
TRICKS = (1, 5, 9)
OTHERS_GAMES = FOLDER.parent.parent / "shared/records/strong-bots.jsonl"
CHANCES = ("queen", "slam", "slam_against")
LEAST_CASES = 200
MOST_BIAS = 0.5  # In points.
MOST_GAP = 7  # In 100.


def forecast(view, move, seed):
    """The advice on the move that is about to be made; for a pass, the best that has its card."""
    advice = hl.Bot(seed=seed + 1, samples=100).advise(view)
    return next((each for each in advice if move in each.cards), advice[0])


def forecasts(in_view, seed, deals):
    """A row for each seat at each stage: the deal, the stage, and what was said and what came."""
    bot, rows, played = player(seed=seed), [], []
    for number, (state, _) in enumerate(seated_deals("hearts", seed, deals)):
        said, earlier = {}, played[max(number - in_view, 0) :]
        while not state.is_over:
            stage = 0 if state.phase == "passing" else len(state.tricks) + 1
            move = bot(state, None)
            if stage in STAGES and (stage, state.turn) not in said:
                said[stage, state.turn] = forecast(state.view().in_match(earlier), move, seed)
            state.push(move)
        played.append(state)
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


def hold_to_what_came(require, name, said, came):
    assert ((said >= 0) & (said <= 1)).all()
    gap = worst_tenth(said, came)
    work = f"chance of {name}: the worst tenth"
    measured = "too few cases" if math.isnan(gap) else f"{gap:.1f} in 100"
    require(work, measured, f"at most {MOST_GAP}", gap <= MOST_GAP)


@pytest.mark.parametrize("in_view", [0, 5])
def test_forecasts_at_its_own_table(pool, report, require_if_full, in_view):
    """Bots of one kind stop more moons than most tables, which only earlier deals can tell it."""
    rows = in_jobs(pool, forecasts, in_view)
    require = require_if_full if in_view else lambda work, measured, *_: report(work, measured)
    for stage, name in STAGES.items():
        deals, gaps = rows[rows[:, 1] == stage][:, [0, 2]].T
        # The four seats of a deal share its luck, so a deal counts once.
        bias = mean_of([gaps[deals == deal].mean() for deal in np.unique(deals)])
        work = f"expected less real score at {name}, {in_view} earlier deals"
        require(work, str(bias), f"within {MOST_BIAS}", abs(bias.mean) <= MOST_BIAS)
    for n, name in enumerate(CHANCES):
        hold_to_what_came(require, name, rows[:, 3 + n], rows[:, 6 + n])


def forecasts_in(records, seed):
    """For each game and trick: expected less real score, and another's moon as said and real."""
    rows = np.zeros((len(records), len(TRICKS), 3))
    for number, record in enumerate(records):
        end = hl.State.from_record(record)
        state = hl.State.from_record(record | {"plays": "", "scores": None})
        for move in end.plays:
            if (trick := len(state.tricks) + 1) in TRICKS:
                advice, seat = forecast(state.view(), move, seed + number), state.turn
                said = advice.expected - end.scores[seat], advice.chances["slam_against"]
                rows[number, TRICKS.index(trick)] += (*said, end.slam_maker not in (None, seat))
            state.push(move)
    return rows / 4


def test_forecasts_of_other_bots_games(pool, require):
    if not OTHERS_GAMES.exists():
        pytest.skip(f"{OTHERS_GAMES.name} is not here")
    records = list(map(json.loads, OTHERS_GAMES.read_text().splitlines()))
    starts = range(0, len(records), 50)
    jobs = [pool.submit(forecasts_in, records[n : n + 50], SEED + n) for n in starts]
    rows = np.concatenate([job.result() for job in jobs])
    for trick, (gaps, said, came) in zip(TRICKS, rows.transpose(1, 2, 0), strict=True):
        bias, ratio = mean_of(gaps), said.sum() / came.sum()
        work = f"others' games, trick {trick}"
        require(f"{work}: expected less real", str(bias), "within 0.3", abs(bias.mean) <= 0.3)
        require(
            f"{work}: moons said over real", f"{ratio:.2f}", "0.75 to 1.33", 0.75 <= ratio <= 1.33
        )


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
                    said.append((state.turn, forecast(match.view(), move, seed)))
                state.push(move)
            play_out(state, None, bot, bot, match.totals)
            match.score_deal()
        rows += [(advice.chances["match"], seat in match.winners) for seat, advice in said]
    return rows


def test_forecasts_of_a_match(pool, require_if_full):
    matches = DEALS // 8  # A match has more than eight deals on average.
    said, came = in_jobs(pool, match_forecasts, deals=matches, size=8).T
    hold_to_what_came(require_if_full, f"the match, in {matches} matches", said, came)
