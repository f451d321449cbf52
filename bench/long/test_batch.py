"""Playouts, Batch and State against OpenSpiel and against themselves. No timing is asserted."""

import subprocess
import sys
import timeit

import pytest

import heartless as hl
import openspiel
from heartless import _core
from workloads import CARDS, playing_out, pushing, stepping

pytestmark = pytest.mark.long

ROWS = 4096
NOMINAL_GHZ = 2.25


def best_seconds(work, rounds=7):
    return min(timeit.repeat(work, number=1, repeat=rounds))


@pytest.fixture
def measure(benchmark):
    """The best time of the work that the test is about; what it is compared with is timed alike."""

    def seconds(work, rounds=7):
        benchmark.pedantic(work, rounds=rounds)
        return benchmark.stats["min"]

    return seconds


def per_card(seconds):
    return f"{seconds * 1e9:.1f} ns a card, {seconds * 1e9 * NOMINAL_GHZ:.1f} cycles"


def test_playouts_against_openspiel(measure, report, pyspiel):
    peer = openspiel.playing_out(2000)
    ours, theirs = measure(playing_out("hearts", 500_000)) / 500_000, best_seconds(peer) / 2000
    report("playouts against evaluate_bots", f"{theirs / ours:.0f}x", "100x", "250x")
    report("  deals a second, ours and theirs", f"{1 / ours:,.0f} and {1 / theirs:,.0f}")
    report(f"  ours, at {NOMINAL_GHZ} GHz", per_card(ours / CARDS))


def test_batch_against_openspiel(measure, report, pyspiel):
    peer = openspiel.stepping(500)
    ours, theirs = measure(stepping(ROWS, 10 * CARDS)) / (10 * ROWS), best_seconds(peer) / 500
    report("Batch mask, action and step, with dealing", f"{theirs / ours:.0f}x", "30x", "100x")
    report("  deals a second, ours and theirs", f"{1 / ours:,.0f} and {1 / theirs:,.0f}")
    report(f"  ours, at {NOMINAL_GHZ} GHz", per_card(ours / CARDS))


def test_state_against_openspiel(measure, report, pyspiel):
    deals = 1000
    ours, theirs = measure(pushing(deals)), best_seconds(openspiel.pushing(deals))
    report("State legal_moves and push", f"{theirs / ours:.1f}x", "1x", "2x")
    report("  ours", f"{ours / deals / CARDS * 1e9:.0f} ns a card")


@pytest.mark.parametrize(
    ("wide", "narrow", "target"), [("avx2", "portable", "2x"), ("avx512", "avx2", "")]
)
def test_wider_kernels_against_narrower(measure, report, wide, narrow, target):
    if wide not in _core.kernel_names():
        pytest.skip(f"this processor lacks {wide}")
    work = playing_out("hearts", 100_000)
    usual = _core.use_kernels(wide)
    try:
        fast = measure(work)
        _core.use_kernels(narrow)
        slow = best_seconds(work)
    finally:
        _core.use_kernels(usual)
    report(f"playouts, {wide} against {narrow}", f"{slow / fast:.1f}x", target)
    report(f"  {narrow}, at {NOMINAL_GHZ} GHz", per_card(slow / 100_000 / CARDS))


def test_two_threads(measure, report):
    two = measure(playing_out("hearts", 2_000_000, threads=2))
    one = best_seconds(playing_out("hearts", 2_000_000))
    report("playouts, two threads against one", f"{one / two:.2f}x", "1.8x")


@pytest.mark.parametrize("game", [game for game in hl.GAMES if game != "hearts"])
def test_cost_of_a_card_against_hearts(measure, report, game):
    rules = hl.Rules(game)
    cost = measure(playing_out(game, 100_000)) / (rules.players * rules.hand_size)
    hearts = best_seconds(playing_out("hearts", 100_000)) / CARDS
    report(f"playouts, a card of {game} against hearts", f"{cost / hearts:.2f}x", "at most 3x")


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
    large = measure(lambda: hl.playouts("hearts", 10**7, 7), 3)
    report("1 and 10 million playouts", f"{small:.2f} and {large:.2f} s", "linear")


def test_a_batch_grows_linearly(measure, report):
    small, large = best_seconds(stepping(10**5), 3), measure(stepping(10**6), 3)
    report("a deal in 100,000 and a million rows", f"{small:.2f} and {large:.2f} s", "linear")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("call", "most"), [("playouts", 10**7), ("Batch", 10**6)])
def test_memory_grows_linearly(report, call, most):
    small, large = (megabytes_for(f"hl.{call}('hearts', {size})") for size in (most // 10, most))
    report(f"{call} of {most // 10:,} and {most:,}", f"{small:.0f} and {large:.0f} MB", "linear")
