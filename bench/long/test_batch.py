"""Playouts, Batch and State against OpenSpiel and against themselves."""

import subprocess
import sys
import timeit

import numpy as np
import pytest

import heartless as hl
import openspiel
from heartless import _core
from workloads import CARDS, SEED, assert_hearts_scores, playing_out, pushing, stepping

pytestmark = pytest.mark.long

ROWS = 4096


def best_seconds(work, rounds=7):
    return min(timeit.repeat(work, number=1, repeat=rounds))


@pytest.fixture
def measure(benchmark):
    """The result and the best time of the work that the test is about."""

    def run(work, rounds=7):
        return benchmark.pedantic(work, rounds=rounds), benchmark.stats["min"]

    return run


def per_card(seconds):
    return f"{seconds * 1e9:.1f} ns a card"


def test_playouts_against_openspiel(measure, report, pyspiel):
    peer = openspiel.playing_out(2000)
    scores, seconds = measure(playing_out("hearts", 500_000))
    assert_hearts_scores(scores, 500_000)
    ours, theirs = seconds / 500_000, best_seconds(peer) / 2000
    report("playouts against evaluate_bots", f"{theirs / ours:.0f}x")
    report("  deals a second, ours and theirs", f"{1 / ours:,.0f} and {1 / theirs:,.0f}")
    report("  ours", per_card(ours / CARDS))


def test_batch_against_openspiel(measure, report, pyspiel):
    peer = openspiel.stepping(500)
    (rewards, _), seconds = measure(stepping(ROWS, 10 * CARDS))
    assert_hearts_scores(-rewards, ROWS)
    ours, theirs = seconds / (10 * ROWS), best_seconds(peer) / 500
    report("Batch mask, action and step, with dealing", f"{theirs / ours:.0f}x")
    report("  deals a second, ours and theirs", f"{1 / ours:,.0f} and {1 / theirs:,.0f}")
    report("  ours", per_card(ours / CARDS))


def test_state_against_openspiel(measure, report, pyspiel):
    deals = 1000
    states, ours = measure(pushing(deals))
    assert_hearts_scores([state.scores for state in states], deals)
    theirs = best_seconds(openspiel.pushing(deals))
    report("State legal_moves and push", f"{theirs / ours:.1f}x")
    report("  ours", f"{ours / deals / CARDS * 1e9:.0f} ns a card")


@pytest.mark.parametrize(("wide", "narrow"), [("avx2", "portable"), ("avx512", "avx2")])
def test_wider_kernels_against_narrower(measure, report, wide, narrow):
    if wide not in _core.kernel_names():
        pytest.skip(f"this processor lacks {wide}")
    work = playing_out("hearts", 100_000)
    usual = _core.use_kernels(wide)
    try:
        scores, fast = measure(playing_out("hearts", 100_000))
        _core.use_kernels(narrow)
        slow = best_seconds(work)
        assert np.array_equal(work(), scores)
    finally:
        _core.use_kernels(usual)
    report(f"playouts, {wide} against {narrow}", f"{slow / fast:.1f}x")
    report(f"  {narrow}", per_card(slow / 100_000 / CARDS))


def test_two_threads(measure, report):
    scores, two = measure(playing_out("hearts", 2_000_000, threads=2))
    alone = playing_out("hearts", 2_000_000)
    one = best_seconds(alone)
    assert np.array_equal(alone(), scores)
    report("playouts, two threads against one", f"{one / two:.2f}x")


@pytest.mark.parametrize("game", [game for game in hl.GAMES if game != "hearts"])
def test_cost_of_a_card_against_hearts(measure, report, game):
    rules = hl.Rules(game)
    scores, seconds = measure(playing_out(game, 100_000))
    assert np.array_equal(scores[:100], hl.playouts(game, 100, SEED))
    cost = seconds / (rules.players * rules.hand_size)
    hearts = best_seconds(playing_out("hearts", 100_000)) / CARDS
    report(f"playouts, a card of {game} against hearts", f"{cost / hearts:.2f}x")


def megabytes_for(call):
    """How far `call` raises the peak memory of a new process. It needs Linux."""
    code = f"""
import heartless as hl
def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
hl.Batch, hl.playouts
before = peak()
{call}
print(peak() - before)
"""
    return int(subprocess.check_output([sys.executable, "-c", code])) / 1e6


def test_playouts_grow_linearly(measure, report):
    small = best_seconds(lambda: hl.playouts("hearts", 10**6, 7), 3)
    scores, large = measure(lambda: hl.playouts("hearts", 10**7, 7), 3)
    assert_hearts_scores(scores, 10**7)
    report("1 and 10 million playouts", f"{small:.2f} and {large:.2f} s")


def test_a_batch_grows_linearly(measure, report):
    small = best_seconds(stepping(10**5), 3)
    (rewards, _), large = measure(stepping(10**6), 3)
    assert_hearts_scores(-rewards, 10**6)
    report("a deal in 100,000 and a million rows", f"{small:.2f} and {large:.2f} s")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("call", "most"), [("playouts", 10**7), ("Batch", 10**6)])
def test_memory_grows_linearly(require, call, most):
    small, large = (megabytes_for(f"hl.{call}('hearts', {size})") for size in (most // 10, most))
    work = f"{call} of {most // 10:,} and {most:,}"
    require(work, f"{small:.0f} and {large:.0f} MB", "at most 12x", large <= 12 * small)
