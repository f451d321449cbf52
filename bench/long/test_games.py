"""Every deal of games.jsonl, row by row. Bounds are asserted, and no timing is.

Every solve is a call of `hl.solve`: one thread, a cold table of 256 MB, and the line included.
"""

import statistics
from math import inf

import pytest

import heartless as hl
from deal_sets import assert_agrees, assert_line_reaches_value, deals_of
from timing import in_d, solve_record, solved_within

pytestmark = pytest.mark.long

LIMIT = 50  # In D: the time limit for one deal.
ROWS = ("hearts", "omnibus", "joker", "three-players", "spot", "partners", "black-maria")


@pytest.mark.parametrize("row", ROWS)
def test_every_deal(once, report, d, row):
    records = deals_of(row)
    solved = once(lambda: [solve_record(record, time_limit=LIMIT * d) for record in records])
    for (solution, _), record in zip(solved, records, strict=True):
        assert_agrees(solution, record)

    # A deal that was cut off has no time, and must not pass for one that took just the limit.
    middle = statistics.median(inf if each.value is None else seconds for each, seconds in solved)
    measured = "unknown: half or more were cut off" if middle == inf else in_d(middle, d)
    report(f"{row}: median", measured)
    count = len(records)
    finished, quick = (solved_within(limit * d, solved) for limit in (LIMIT, 10))
    report(f"{row}: within {LIMIT} D", f"{finished} of {count}")
    report(f"{row}: within 10 D", f"{quick} of {count}")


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
