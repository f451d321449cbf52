"""A folder of release 0.2.0 knows a job only by its name, so its rows must vouch for the job."""

import json
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import pyarrow as pa

from heartless._game.state import State
from heartless.errors import HeartlessError
from heartless.study._folder import DamagedPart, Folder
from heartless.study._own_job import OwnJob, own_columns
from heartless.study._rows import Row, schema

_MOST_ROWS, _MOST_SECONDS = 200, 20
# A row that differs is asked for over a second, in case the job draws lots or notes the time.
_REPEATS, _SECONDS_APART = 20, 0.06
_ANSWERS = {"value", "card", "cards"}  # These must be vouched for, whatever else is.


def check_gives_the_stored_rows(job: OwnJob, folder: Folder) -> None:
    """Refuses a job that gives other rows than the folder has, but for side notes that vary."""
    fixed = schema(folder.held_plan()).names
    columns = set(folder.schema().names) - set(fixed)
    unsteady: set[str] = set()
    suspects: dict[str, int] = {}
    deadline = time.monotonic() + _MOST_SECONDS
    for row in islice(_answered(folder), _MOST_ROWS):
        stored = {name: value for name, value in row.items() if name not in fixed}
        first = _answer(job, row, fixed)
        if new := _differing(first, stored) - unsteady - set(suspects):
            suspects |= dict.fromkeys(new, int(row["index"]))
            for _ in range(_REPEATS):
                time.sleep(_SECONDS_APART)
                again = _answer(job, row, fixed)
                unsteady |= {name for name in new if repr(first.get(name)) != repr(again.get(name))}
        if time.monotonic() > deadline:
            break
    excused = unsteady - _ANSWERS if columns - unsteady else set()
    if other := sorted(set(suspects) - excused):
        name = other[0]
        raise folder.refusal([f"the job now gives deal {suspects[name]} another {name!r}"])


def _answered(folder: Folder) -> Iterator[Row]:
    for part in folder.parts():
        with suppress(DamagedPart):
            if table := folder.read(part):
                yield from (row for row in table.to_pylist() if row["error"] is None)


def _answer(job: OwnJob, row: Row, fixed: list[str]) -> Row:
    try:
        columns = own_columns(job, State.from_record(json.loads(row["record"])), fixed)
    except HeartlessError as error:
        return {"error": str(error)}
    return {name: pa.array([value])[0].as_py() for name, value in columns.items()}


def _differing(one: Row, other: Row) -> set[str]:
    return {name for name in one | other if not _is_same(one.get(name), other.get(name))}


def _is_same(one: Any, other: Any) -> bool:
    """But for rounding, which may differ from one machine to the next."""
    if isinstance(one, dict) and isinstance(other, dict):
        return not _differing(one, other)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_is_same, one, other))
    if isinstance(one, float) and isinstance(other, int | float):
        return math.isclose(one, other, rel_tol=1e-5, abs_tol=1e-7) or repr(one) == repr(other)
    return bool(one == other)
