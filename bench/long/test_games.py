"""Full deals of each game, row by row. Bounds are asserted, and no timing is.

Every solve is a call of `hl.solve`: one thread, a cold table of 256 MB, and the line included.
"""

import statistics
from math import inf

import pytest

import heartless as hl
from deal_sets import assert_agrees, assert_line_reaches_value, deals_of, fresh_deals, rotated
from heartless.analysis import summarize
from timing import in_d, solve_record, solved_within, timed

pytestmark = pytest.mark.long

LIMIT = 100  # In D: the time limit for one deal.
ROWS = ("hearts", "omnibus", "joker", "three-players", "spot", "partners", "black-maria")


@pytest.mark.parametrize("row", ROWS)
def test_known_deals(once, d, row):
    records = deals_of(row)
    solved = once(lambda: [solve_record(record, time_limit=LIMIT * d) for record in records])
    for (solution, _), record in zip(solved, records, strict=True):
        assert_agrees(solution, record)


@pytest.mark.parametrize("row", ROWS)
def test_fresh_deals(once, report, d, row):
    records = fresh_deals(row)
    solved = once(lambda: [solve_record(record, time_limit=LIMIT * d) for record in records])

    # The hardest deals are the least tested. Where the seats sit cannot change a value.
    slowest = sorted(zip(solved, records, strict=True), key=lambda each: each[0][1])[-20:]
    for (solution, _), record in slowest:
        assert_line_reaches_value(solution, hl.State.from_record(record), record["side"])
        again, _ = solve_record(rotated(record), time_limit=LIMIT * d)
        assert_agrees(again, {"low": solution.low, "high": solution.high})

    # A deal that was cut off has no time, and must not pass for one that took just the limit.
    middle = statistics.median(inf if each.value is None else seconds for each, seconds in solved)
    measured = "unknown: half or more were cut off" if middle == inf else in_d(middle, d)
    report(f"{row}: median", measured)
    times = [seconds for _, seconds in solved]
    report(f"{row}: mean, of at most {LIMIT} D each", in_d(statistics.mean(times), d))
    for limit in (10, LIMIT):
        report(f"{row}: within {limit} D", f"{solved_within(limit * d, solved)} of {len(solved)}")


def test_the_whole_answer(once, report, d):
    states = [hl.State.random(seed=2028, index=index) for index in range(200)]
    found = once(lambda: [[timed(summarize, state, threads=n) for n in (1, 2)] for state in states])
    for (alone, _), (together, _) in found:
        assert alone.is_complete
        assert [side.score for side in alone.sides] == [side.score for side in together.sides]
    one, two = (statistics.mean(each[index][1] for each in found) for index in (0, 1))
    report("summarize on two threads: mean", f"{in_d(two, d)}, {one / two:.2f}x one thread")


HOUSE_RULES = [
    ("partners", {"partners": "pooled"}),
    ("partners", {"sun": True}),
    ("partners", {"partners": "pooled", "sun": True}),
    ("hearts", {"sun": True}),
    ("omnibus", {"sun": True}),
]


@pytest.mark.parametrize(("row", "options"), HOUSE_RULES, ids=str)
def test_house_rules(once, report, d, row, options):
    """The same deals and side with and without, in turn, so that both meet the same machine."""

    def both_ways(record):
        changed = record | {"options": record.get("options", {}) | options}
        (usual, without), (found, under) = (
            solve_record(each, time_limit=LIMIT * d) for each in (record, changed)
        )
        assert_agrees(usual, record)
        assert_line_reaches_value(found, hl.State.from_record(changed), record["side"])
        return without, under

    times = once(lambda: list(map(both_ways, deals_of(row))))
    without, under = map(statistics.median, zip(*times, strict=True))
    settings = ", ".join(f"{name}={value}" for name, value in options.items())
    report(f"{row} with {settings}: median", f"{under / without:.2f}x that without")
