"""Whether a review's verdicts stand, whether it ranks players rightly, and how long it takes.

HEARTLESS_RELEASED names the Python of the installation that a review's time is held against.
"""

import json
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

import heartless as hl
from bot_runs import in_jobs, mean_of, seated_deals
from peers import FOLDER
from released_bot import PYTHON

pytestmark = pytest.mark.long

RECORDS = FOLDER.parent.parent / "shared/records"
LEVELS = ("beginner", "easy", "normal", "strong")
GRAVE = ("mistake", "blunder")

TIMING = """
import json, sys, time, heartless as hl
for line in sys.stdin:
    deal, start = hl.State.from_record(json.loads(line)), time.process_time()
    hl.analysis.review(deal, time_limit=0)
    print(time.process_time() - start, flush=True)
"""


@pytest.fixture(scope="module")
def others_deals():
    """200 deals, spread evenly over two files."""
    if not RECORDS.exists():
        pytest.skip("other people's records are not here")
    files = [RECORDS / f"{name}-bots.jsonl" for name in ("strong", "course")]
    lines = [file.read_text().splitlines() for file in files]
    return [json.loads(own[n * len(own) // 100]) for n in range(100) for own in lines]


def verdicts(record):
    """For each mistake: is it explained, is it grave, and is it so or the same by another seed?"""
    rows = []
    for each in hl.analysis.review(hl.State.from_record(record), time_limit=0).mistakes:
        points = sum(reason.points for reason in each.reasons)
        is_explained = each.reasons[0].code != "other" and abs(points - each.known_cost) < 1e-6
        again = None
        if each.grade in GRAVE:
            again = hl.analysis.judge(each.state.view(each.seat), each.played, seed=1).grade
        rows.append((is_explained, each.grade in GRAVE, again in GRAVE, again == each.grade))
    return rows


def test_verdicts_have_reasons_and_stand_under_another_seed(pool, others_deals, report, require):
    explained, grave, stand, same = np.array(
        [row for rows in pool.map(verdicts, others_deals) for row in rows]
    ).T
    measured = f"{explained.sum()} of {len(explained)}"
    require("mistakes with a reason", measured, "all", explained.all())
    share = stand.sum() / grave.sum()
    require(f"{grave.sum()} grave verdicts: still so", f"{share:.1%}", "90%", share >= 0.9)
    report("with the very same grade", f"{same.sum() / grave.sum():.1%}")


def charges(seed, deals):
    """The points and the accuracy of each level, with all four at one table."""
    rows = []
    for state, shift in seated_deals("hearts", seed, deals):
        bots = [hl.Bot(seed=seed + 1, level=LEVELS[(seat + shift) % 4]) for seat in range(4)]
        while not state.is_over:
            state.push(bots[state.turn].choose(state.view()))
        found = hl.analysis.review(state, time_limit=0)
        seats = [(level - shift) % 4 for level in range(4)]
        costs = [sum(it.known_cost for it in found.mistakes if it.seat == seat) for seat in seats]
        rows.append([costs, [found.accuracy[seat] for seat in seats]])
    return rows


def test_the_levels_are_charged_in_order(pool, report, require):
    points, accuracy = in_jobs(pool, charges, deals=96, size=16).transpose(1, 2, 0)
    for level, lost, marks in zip(LEVELS, points, accuracy, strict=True):
        report(f"{level}: points a deal; accuracy", f"{mean_of(lost)}; {mean_of(marks)}")
    ratio = points[3].mean() / points[1].mean()
    require("points of strong over easy", f"{ratio:.2f}", "under 1/3", ratio < 1 / 3)
    is_ordered = all(weaker < stronger for weaker, stronger in pairwise(accuracy.mean(axis=1)))
    require("accuracy", "in order" if is_ordered else "out of order", "in order", is_ordered)


def test_the_forecast_of_other_bots_deals(others_deals, report):
    said, came = [], []
    for record in others_deals[::2]:
        came += hl.State.from_record(record).scores
        said += hl.analysis.forecast(hl.State.from_record(record | {"plays": ""})).expected
    report("forecast; real score", f"{np.mean(said):.1f}; {np.mean(came):.1f}")
    report("their correlation", f"{np.corrcoef(said, came)[0, 1]:.2f}")


def test_a_review_is_no_slower(others_deals, require):
    """The bot's part, since the solver has its time limit. The two take turns at each deal."""
    if PYTHON is None:
        pytest.skip("HEARTLESS_RELEASED is not set")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    seconds = [0, 0]
    with (
        subprocess.Popen([sys.executable, "-c", TIMING], **pipes) as own,
        subprocess.Popen([PYTHON, "-c", TIMING], **pipes) as other,
    ):
        for record in others_deals[::17]:
            for place, child in enumerate((own, other)):
                print(json.dumps(record), file=child.stdin, flush=True)
                seconds[place] += float(child.stdout.readline())
    ratio = seconds[0] / seconds[1]
    require("a review", f"{ratio:.2f}x ({seconds[0] / 12:.1f} s)", "at most 1x", ratio <= 1)
