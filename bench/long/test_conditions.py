"""Dealing by conditions against plain dealing and endplay, and a simulation against a bare loop."""

import timeit
from statistics import fmean

import pytest

import heartless as hl
from heartless.analysis import simulate
from workloads import SEED

pytestmark = pytest.mark.long

ROWS = 4096
GUARDED = {"S": "Qxx.*.*.*"}
CONDITIONS = {
    "one card": {"S": "QS"},
    "a guarded queen": GUARDED,
    "two hands": GUARDED | {"W": "hearts>=5, not AH"},
    "every length of four hands": dict.fromkeys(
        "NESW", "spades>=2, hearts>=2, diamonds>=2, clubs>=2"
    ),
    "three long suits": {"N": "hearts>=9", "E": "spades>=9", "S": "clubs>=9"},
}


def best_seconds(work, rounds=15):
    return min(timeit.repeat(work, number=1, repeat=rounds))


def seconds_a_deal(given):
    return best_seconds(hl.Batch("hearts", ROWS, SEED, given=given).reset, 50) / ROWS


@pytest.mark.parametrize("name", CONDITIONS)
def test_against_plain_dealing(require, report, name):
    given = CONDITIONS[name]
    ours, plain = seconds_a_deal(given), seconds_a_deal(None)
    work = f"{name}, one deal in {1 / hl.probability('hearts', given):,.0f}"
    require(work, f"{ours / plain:.1f}x ({ours * 1e9:.0f} ns)", "at most 5x", ours <= 5 * plain)
    setting_up = best_seconds(lambda: hl.Batch("hearts", 0, given=given), 3)
    report("  setting up", f"{setting_up * 1e3:.2f} ms")


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::UserWarning")  # Of its parser.
def test_against_endplay(require, endplay):
    """It is given the queen as a card dealt beforehand, which is its quickest way."""
    from endplay.dealer import generate_deals
    from endplay.types import Deal, Rank

    def is_guarded(deal):
        spades = deal.south.spades
        return len(spades) == 3 and Rank.RA not in spades and Rank.RK not in spades

    def has_five_hearts(deal):
        return len(deal.west.hearts) >= 5 and Rank.RA not in deal.west.hearts

    queen = Deal("S:Q... ... ... ...")
    for name, tests in [
        ("one card", []),
        ("a guarded queen", [is_guarded]),
        ("two hands", [is_guarded, has_five_hearts]),
    ]:
        deals = generate_deals(*tests, predeal=queen, produce=601, seed=SEED)
        next(deals)  # Its setting up is left out, as ours is.
        theirs = timeit.timeit(deals.__next__, number=600) / 600
        ratio = theirs / seconds_a_deal(CONDITIONS[name])
        require(f"{name}, against endplay", f"{ratio:,.0f}x", "100x", ratio >= 100)


def test_from_hands(require):
    hands = hl.Batch("hearts", 100_000, SEED).hands
    own = best_seconds(lambda: hl.Batch.from_hands("hearts", hands))
    ratio = own / best_seconds(lambda: hl.Batch("hearts", len(hands), SEED))
    require("from_hands against the native dealer", f"{ratio:.2f}x", "at most 2x", ratio <= 2)


def queen_question(**keywords):
    return simulate("hearts", GUARDED, choices=["pass QS", "keep QS"], **keywords)


def test_a_simulation_against_a_bare_loop(require, report):
    def bare_loop():
        bot = hl.Bot(level="easy", seed=SEED)
        for _ in range(2):
            batch = hl.Batch("hearts", 10_000, SEED, given=GUARDED, passing="left")
            while not batch.is_over.all():
                batch.step(bot.choose_batch(batch))

    ours = best_seconds(lambda: queen_question(seed=SEED, threads=1), 3)
    ratio = ours / best_seconds(bare_loop, 3)
    measured = f"{ratio:.2f}x ({ours:.2f} s)"
    require("10,000 deals of two choices, against a Batch", measured, "at most 1.3x", ratio <= 1.3)
    both = best_seconds(lambda: queen_question(seed=SEED, threads=2), 3)
    report("  two threads against one", f"{ours / both:.2f}x")


def test_the_intervals_hold_the_difference_of_a_large_run(require):
    truth = queen_question(deals=400_000, seed=0).choices[1].difference.mean
    for deals in (30, 200):
        gaps = [queen_question(deals=deals, seed=n).choices[1].difference for n in range(1, 1001)]
        held = fmean(gap.low <= truth <= gap.high for gap in gaps)
        work = f"1,000 intervals from {deals} deals"
        require(work, f"{held:.1%}", "93% to 97%", 0.93 <= held <= 0.97)
