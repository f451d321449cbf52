"""Every deal of games.jsonl, row by row. Bounds are asserted, and no timing is.

Every solve is a call of `hl.solve`: one thread, a cold table of 256 MB, and the line included.
"""

import statistics
from math import inf

import pytest

from deal_sets import assert_agrees, deals_of
from timing import in_d, solve_record, solved_within

pytestmark = pytest.mark.long

LIMIT = 50  # In D: the time limit for one deal.
REQUIRED_WITHIN_LIMIT = 27

# The median that is required, and the goal.
MEDIANS = {
    "hearts": ("1 D", "D / 5"),
    "omnibus": ("1 D", "D / 5"),
    "joker": ("1.5 D", "D / 2"),
    "three-players": ("2 D", "D / 2"),
    "spot": ("4 D", "D"),
    "partners": ("5 D", "D"),
    "black-maria": ("10 D", "D"),
}


@pytest.mark.parametrize("row", MEDIANS)
def test_every_deal(once, report, d, row):
    records = deals_of(row)
    solved = once(lambda: [solve_record(record, time_limit=LIMIT * d) for record in records])
    for (solution, _), record in zip(solved, records, strict=True):
        assert_agrees(solution, record)

    # A deal that was cut off has no time, and must not pass for one that took just the limit.
    middle = statistics.median(inf if each.value is None else seconds for each, seconds in solved)
    measured = "unknown: half or more were cut off" if middle == inf else in_d(middle, d)
    report(f"{row}: median", measured, *MEDIANS[row])
    count = len(records)
    finished, quick = (solved_within(limit * d, solved) for limit in (LIMIT, 10))
    report(f"{row}: within {LIMIT} D", f"{finished} of {count}", str(REQUIRED_WITHIN_LIMIT))
    report(f"{row}: within 10 D", f"{quick} of {count}", "", str(count))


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
        return [solve_record(each, time_limit=LIMIT * d)[1] for each in (record, changed)]

    times = once(lambda: list(map(both_ways, deals_of(row))))
    without, under = map(statistics.median, zip(*times, strict=True))
    settings = ", ".join(f"{name}={value}" for name, value in options.items())
    report(f"{row} with {settings}: median", f"{under / without:.2f}x that without", "2x")
