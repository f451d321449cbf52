"""What a study found. A deal that ran out of time counts as anything within its bounds."""

import math
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import pyarrow as pa

from heartless._core import bounded_mean, estimate_of_share, study_title
from heartless._stats import Estimate
from heartless.study._folder import DamagedPart, Folder
from heartless.study._plan import YES_OR_NO_JOBS, Plan

_MOST_ERRORS = 100


class Share(NamedTuple):
    """How many deals are proven to be of some kind, and a 95% interval for the share that is."""

    deals: int
    share: float
    low: float
    high: float


class ComparedChoice(NamedTuple):
    """A choice's mean score, and its difference from that of the first."""

    choice: str
    score: Estimate
    difference: Estimate


@dataclass(frozen=True)
class Report:
    """`mean` is the least and the most that the mean can be: one number twice if all are proven."""

    title: str
    job: str
    deals: int  # In the whole study.
    answered: int  # With a value or bounds, or with a row from the user's own job.
    timed_out: int  # Of those, with something left unproven.
    bad: int
    errors: tuple[str, ...]  # The messages of the first bad deals.
    values: Mapping[int, Share]
    unproven: Share  # The deals that have bounds and no value.
    mean: tuple[float, float] | None
    interval: tuple[float, float] | None
    seconds: float
    damaged: tuple[str, ...] = ()  # Files found so: `run` did them again, `report` left them out.
    choices: tuple[ComparedChoice, ...] = ()  # For the job simulate.

    @property
    def missing(self) -> int:
        """The deals that no run has reached yet."""
        return self.deals - self.answered - self.bad


def report(folder: str | os.PathLike[str]) -> Report:
    """The distribution of `value` in a study, finished or not."""
    source = Folder(folder)
    plan = source.held_plan()
    bounds: Counter[tuple[int, int]] = Counter()
    by_choice: Counter[tuple[int, ...]] = Counter()
    games: set[str] = set()
    errors: list[str] = []
    damaged: list[str] = []
    answered, bad, timed_out, seconds = 0, 0, 0, 0.0
    for part in source.parts():
        try:
            table = source.read(part)
        except DamagedPart:
            damaged.append(source.path_of(part))
            continue
        if table is None:  # It was deleted a moment ago.
            continue
        bounds.update(_bounds_in(table, plan))
        if plan.choices:
            by_choice.update(map(tuple, filter(None, table["scores"].to_pylist())))
        rows = table.select(["game", "timed_out", "seconds", "error"]).to_pydict()
        games.update(filter(None, rows["game"]))
        messages = list(filter(None, rows["error"]))
        errors += messages[: _MOST_ERRORS - len(errors)]
        bad += len(messages)
        answered += len(table) - len(messages)
        timed_out += sum(rows["timed_out"])
        seconds += sum(filter(None, rows["seconds"]))
    unproven = sum(deals for (low, high), deals in bounds.items() if low < high)
    values = {low for low, high in bounds if low == high and isinstance(low, int)}
    if answered and plan.job in YES_OR_NO_JOBS:
        values = {0, 1}  # An answer that never came has an interval too.
    mean, interval = bounded_mean(list(bounds.items())) if bounds else (None, None)
    settings = [f"{name}={value}" for name, value in plan.options.items()]
    return Report(
        study_title(asdict(plan), settings, sorted(games)),
        plan.job,
        plan.count,
        answered,
        timed_out,
        bad,
        tuple(errors),
        {value: _share_of(value, bounds) for value in sorted(values)},
        _share(unproven, unproven, answered),
        mean,
        interval,
        seconds,
        tuple(damaged),
        _compared(plan.choices or [], by_choice),
    )


def _compared(names: list[str], deals: Counter[tuple[int, ...]]) -> tuple[ComparedChoice, ...]:
    """`deals` counts those that had each list of scores."""

    def estimate(values: list[int]) -> Estimate:
        counted = [
            ((each, each), count) for each, count in zip(values, deals.values(), strict=True)
        ]
        (mean, _), interval = bounded_mean(counted)
        return Estimate(mean, *interval or (mean, mean))

    return tuple(
        ComparedChoice(
            name,
            estimate([scores[place] for scores in deals]),
            estimate([scores[place] - scores[0] for scores in deals]),
        )
        for place, name in enumerate(names if deals.total() > 1 else ())
    )


def _bounds_in(table: pa.Table, plan: Plan) -> list[tuple[int, int]]:
    """The user's own job has them if it gives a number as its `value`."""
    if not plan.is_own:
        pairs = zip(table["low"].to_pylist(), table["high"].to_pylist(), strict=True)
        return [pair for pair in pairs if pair[0] is not None]
    values: list[Any] = table["value"].to_pylist() if "value" in table.column_names else []
    numbers: list[Any] = [
        value for value in values if isinstance(value, int | float) and math.isfinite(value)
    ]
    return [(+number, +number) for number in numbers]  # The sign makes a flag a number.


def _share_of(value: int, bounds: Counter[tuple[int, int]]) -> Share:
    possible = sum(deals for (low, high), deals in bounds.items() if low <= value <= high)
    return _share(bounds[value, value], possible, bounds.total())


def _share(proven: int, possible: int, total: int) -> Share:
    if not total:
        return Share(0, 0.0, 0.0, 1.0)
    return Share(proven, *estimate_of_share(proven, possible, total))
