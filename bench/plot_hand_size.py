"""Plots the median time of a solve against hand size: python bench/plot_hand_size.py OUT.svg"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import matplotlib.pyplot as plt

import heartless as hl
from peers import build_baseline, run_baseline

SIZES = range(6, 14)
DEALS = 9
BASELINE_SECONDS = 8


def problem(size, index):
    """Random cards of a seeded deal. An ending lacks 2♥, since the baseline's have no slams."""
    chooser = random.Random(index)
    pack = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
    if size < 13:
        pack.remove("2H")
    cards = chooser.sample(pack, 4 * size)
    hands = [
        ".".join("".join(card[0] for card in cards[seat::4] if card[1] == suit) for suit in "SHDC")
        for seat in range(4)
    ]
    record = {"hands": hands, "side": [chooser.randrange(4)]}
    return record if size == 13 else {**record, "leader": chooser.randrange(4)}


def our_seconds(record):
    state = hl.State.from_record(record)
    start = time.perf_counter()
    hl.solve(state, record["side"])
    return time.perf_counter() - start


def baseline_seconds(program, record):
    try:
        return run_baseline(program, [record], BASELINE_SECONDS)[0].seconds
    except subprocess.TimeoutExpired:
        return BASELINE_SECONDS


def main(path):
    problems = [[problem(size, index) for index in range(DEALS)] for size in SIZES]
    ours = [statistics.median(map(our_seconds, each)) for each in problems]
    with tempfile.TemporaryDirectory() as folder:
        program = build_baseline(Path(folder))
        theirs = [
            statistics.median(baseline_seconds(program, r) for r in each) for each in problems
        ]

    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(6.4, 3.8), layout="constrained")
    axes.axhline(BASELINE_SECONDS, color="0.7", linestyle=":", label="the baseline's time limit")
    axes.semilogy(SIZES, theirs, "s--", color="0.35", label="baseline")
    axes.semilogy(SIZES, ours, "o-", color="#b3202c", label="heartless")
    axes.set(xlabel="cards in each hand", ylabel=f"seconds, median of {DEALS} deals")
    axes.grid(alpha=0.25)
    axes.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main(sys.argv[1])
