"""The solver against the baseline, DDS and itself. Values are asserted, and no timing is.

Every solve is a call of `hl.solve`: a cold table of 256 MB, and the line of play included.
"""

import functools
import json
import random
import statistics
import subprocess
import sys

import pytest

import heartless as hl
from deal_sets import DEALS, ENDINGS, assert_agrees, assert_line_reaches_value
from peers import run_baseline
from timing import in_d, solve_record, solved_within, timed

pytestmark = pytest.mark.long

SEED = 2026
LONGEST = 500  # In D: the time limit for one full deal.


def without_slams(record):
    return {**record, "options": {"slam": "none"}}


@functools.cache
def solve_deals(slams, time_limit):
    deals = DEALS if slams else map(without_slams, DEALS)
    return [solve_record(record, time_limit=time_limit) for record in deals]


def hardest_deals(d):
    """Those that were solved, from the most nodes down."""
    solved = zip(solve_deals(True, LONGEST * d), DEALS, strict=True)
    found = [
        (s.nodes, {**deal, "value": s.value}) for (s, _), deal in solved if s.value is not None
    ]
    return [deal for _, deal in sorted(found, key=lambda pair: -pair[0])]


def with_ten_cards(rules, index):
    """A seeded deal, played at random down to ten cards a hand."""
    state, chooser = hl.State.random(rules, SEED, index), random.Random(index)
    while max(map(len, state.hands)) > 10:
        state.push(chooser.choice(state.legal_moves()))
    return state


def seconds_to_solve(state, seat, **limits):
    solution, seconds = timed(hl.solve, state, seat, **limits)
    assert_line_reaches_value(solution, state, [seat])
    return seconds


def test_endings_against_the_baseline(once, report, baseline):
    theirs = run_baseline(baseline, ENDINGS)
    ours = once(lambda: [solve_record(record) for record in ENDINGS])
    values = [record["value"] for record in ENDINGS]
    assert [solution.value for solution, _ in ours] == values == [each.value for each in theirs]
    our_total = sum(seconds for _, seconds in ours)
    their_total = sum(each.seconds for each in theirs)
    measured = f"{their_total / our_total:.0f}x ({our_total:.2f} s against {their_total:.0f} s)"
    report("endings-11 against the baseline", measured)


@pytest.mark.parametrize("slams", [True, False])
def test_full_deals(once, report, d, slams):
    solved = once(lambda: solve_deals(slams, LONGEST * d))
    for (solution, _), record in zip(solved, DEALS, strict=True):
        if slams:
            assert_agrees(solution, record)
        else:
            state = hl.State.from_record(without_slams(record))
            assert_line_reaches_value(solution, state, record["side"])
    times = [seconds for solution, seconds in solved if solution.value is not None]
    middle = statistics.median(seconds for _, seconds in solved)
    work = "deals-13" if slams else "deals-13 without slams"
    report(f"{work}: median", in_d(middle, d))
    report(f"{work}: within 500 D", str(len(times)))
    report(f"{work}: within 100 D", str(solved_within(100 * d, solved)))
    report(f"{work}: within 50 D", str(solved_within(50 * d, solved)))
    report(f"{work}: within 10 D", str(solved_within(10 * d, solved)))
    report(f"{work}: slowest solved", in_d(max(times), d))


def test_hard_deals_on_two_threads(once, report, d):
    """On one deal, threads may happen on a much smaller tree or a larger one, so it takes ten."""

    def gain(record):
        (one, alone), (two, together) = (solve_record(record, threads=n) for n in (1, 2))
        assert one.value == two.value == record["value"]
        return alone / together

    gains = once(lambda: [gain(record) for record in hardest_deals(d)[:10]])
    measured = f"{statistics.median(gains):.2f}x ({min(gains):.2f}x to {max(gains):.2f}x)"
    report("two threads: median of the ten hardest deals", measured)


def test_solve_many_on_two_threads(once, report):
    deals = DEALS[:50]
    states, sides = [hl.State.from_record(deal) for deal in deals], [deal["side"] for deal in deals]
    one, alone = timed(hl.solve_many, states, sides=sides)
    two, together = once(lambda: timed(hl.solve_many, states, sides=sides, threads=2))
    assert one.value.tolist() == two.value.tolist()
    report("two threads: solve_many on 50 deals", f"{alone / together:.2f}x")


def test_slams_of_all_four_seats(once, report, d):
    def ask(record):
        state = hl.State.from_record(record)
        slams, seconds = timed(lambda: [hl.can_slam(state, seat) for seat in range(4)])
        assert set(slams) <= {True, False}
        assert sum(slams) <= 1  # Each would have to be forced against the other.
        assert not slams[record["side"][0]] or record.get("value", 0) == 0
        return seconds

    times = once(lambda: [ask(record) for record in DEALS])
    report("can_slam for four seats: median", in_d(statistics.median(times), d))


@pytest.mark.parametrize("game", ["polignac", "slobberhannes"])
def test_full_deals_of_32_cards(once, report, d, game):
    states = [hl.State.random(game, SEED, index) for index in range(200)]
    times = once(lambda: [seconds_to_solve(state, n % 4) for n, state in enumerate(states)])
    report(f"{game}: median", in_d(statistics.median(times), d))


def test_every_game_at_ten_cards(once, report):
    games = {game: hl.Rules(game) for game in hl.GAMES}
    games |= {f"hearts, {n} players": hl.Rules("hearts", players=n) for n in (3, 5)}

    def seconds_of_each(index):
        """The games take turns, so that a change in the machine's pace reaches them all."""
        problems = [
            (with_ten_cards(rules, index), index % rules.players) for rules in games.values()
        ]
        return [seconds_to_solve(*problem, time_limit=0.5) for problem in problems]

    times = once(lambda: [seconds_of_each(index) for index in range(101)])
    medians = dict(zip(games, map(statistics.median, zip(*times, strict=True)), strict=True))
    for name, seconds in medians.items():
        measured = f"{seconds / medians['hearts']:.2f} of hearts ({seconds * 1e3:.3g} ms)"
        report(f"ten cards, median: {name}", measured)


# The peak is read from /proc, since a child's ru_maxrss starts from its parent's.
MEMORY = """
import json, re, sys
import heartless as hl
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
record, memory_mb = json.loads(sys.argv[1]), int(sys.argv[2])
state = hl.State.from_record(record)
hl.solve(state, record["side"], memory_mb=memory_mb, threads=2, time_limit=15)
print(peak())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("memory_mb", [16, 256])
@pytest.mark.parametrize(("game", "side"), [("black-maria", [0]), ("hearts", [0, 2])], ids=str)
def test_memory(once, require, memory_mb, game, side):
    # A deal that fills the table: long hands, and hardly two cards of the same value.
    values = {
        rank + suit: 1 + (7 * high + 3 * index) % 23
        for high, rank in enumerate("456789TJQKA")
        for index, suit in enumerate("CDHS")
    }
    record = hl.State.random(hl.Rules(game, values=values), SEED).to_record() | {"side": side}
    command = [sys.executable, "-c", MEMORY, json.dumps(record), str(memory_mb)]
    peak = float(once(lambda: subprocess.check_output(command)))
    work, most = f"peak of the process, side {side}, memory_mb={memory_mb}", memory_mb + 64
    require(work, f"{peak:.0f} MB", f"at most {most} MB", peak <= most)
