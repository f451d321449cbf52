"""A job that is the user's own function, from a State to a row."""

import json
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa

from heartless._game.cards import Card, Cards
from heartless._game.checks import at, shown
from heartless._game.rules import Rules
from heartless._game.state import State
from heartless.errors import HeartlessError
from heartless.study._fingerprint import hashed

OwnJob = Callable[[State], Mapping[str, Any]]


def name_of(job: object) -> str:
    """As reports show it, and released folders know it. The colon tells it from a built-in job."""
    if isinstance(job, partial):
        given = json.dumps(
            [job.args, dict(sorted(job.keywords.items()))], default=_stand_in, skipkeys=True
        )
        return f"{name_of(job.func)}#{hashed(given)[:8]}"
    named: Any = job if hasattr(job, "__qualname__") else type(job)
    name = f"{named.__module__}:{named.__qualname__}"
    if named.__name__ != "<lambda>":
        return name
    code = named.__code__  # It has no name of its own.
    parts = json.dumps([code.co_code.hex(), code.co_names, code.co_consts], default=_stand_in)
    return f"{name}#{hashed(parts)[:8]}"


def _stand_in(value: object) -> str:
    """Other things may print their address, which changes from run to run."""
    return (
        repr(value)
        if isinstance(value, Rules | Card | Cards | np.generic)
        else type(value).__name__
    )


def own_columns(job: OwnJob, state: State, reserved: list[str]) -> dict[str, Any]:
    """The job's row for the state, in values that Arrow can hold."""
    try:
        row = job(state)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[1:2]
        place = "".join(f" in {frame.name}, line {frame.lineno}" for frame in frames)
        raise HeartlessError(f"{type(error).__name__}{place}: {error}") from None
    if not isinstance(row, Mapping) or not all(isinstance(name, str) for name in row):
        raise HeartlessError(f"a job must return a dict of named columns, not {shown(row)}")
    if taken := [name for name in row if name in reserved]:
        raise HeartlessError(f"the study has a column {taken[0]!r} already: use another name")
    columns = {name: _plain(value) for name, value in row.items()}
    for name, value in columns.items():
        _column(name, [value])
    return columns


def _plain(value: Any) -> Any:
    """A card becomes its index, as in every array."""
    if isinstance(value, Card):
        return int(value)
    if isinstance(value, np.ndarray):
        return value.copy() if value.ndim == 1 else _plain(list(value) if value.ndim else value[()])
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple | Cards) else value


def with_own_columns(table: pa.Table, rows: list[dict[str, Any]]) -> pa.Table:
    for name in sorted({name for row in rows for name in row} - set(table.column_names)):
        given = [row for row in rows if row.get(name) is not None]
        kinds = {type(row[name]).__name__: row["index"] for row in reversed(given)}
        with at(", ".join(f"deal {index} gives {kind}" for kind, index in kinds.items())):
            table = table.append_column(name, _column(name, [row.get(name) for row in rows]))
    return table


def _column(name: str, values: list[Any]) -> pa.Array:
    try:
        return pa.array(values)
    except (pa.ArrowException, OverflowError, ValueError, TypeError) as error:
        raise HeartlessError(f"the job's column {name!r} cannot be stored: {error}") from None


def widened(schema: pa.Schema, other: pa.Schema, fixed: int) -> pa.Schema:
    """One that holds the rows of both. After the first `fixed`, its columns go by name."""
    try:
        fields = list(pa.unify_schemas([schema, other], promote_options="permissive"))
    except pa.ArrowException as error:
        raise HeartlessError(f"the job gives a column values of two kinds: {error}") from None
    return pa.schema([*fields[:fixed], *sorted(fields[fixed:], key=lambda field: field.name)])


def conformed(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """The same rows under a schema that is at least as wide."""
    if table.schema == schema:
        return table
    names = table.column_names
    columns = [table[name] if name in names else pa.nulls(len(table)) for name in schema.names]
    return pa.table(columns, schema.names).cast(schema, safe=False)
