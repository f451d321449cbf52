"""A study as training data."""

import json
import os
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from heartless._game.cards import CARDS, Card
from heartless._game.checks import hint, shown
from heartless._game.state import State
from heartless._game.view import View
from heartless.errors import HeartlessError, InvalidQuestion
from heartless.study._folder import Folder
from heartless.study._plan import Plan
from heartless.study._rows import schema


class Arrays(NamedTuple):
    """A row for each deal that has a label, in the order of `indexes`."""

    observations: NDArray[np.uint8]
    labels: NDArray[Any]
    masks: NDArray[np.bool_]  # The observer's legal moves.
    indexes: NDArray[np.int64]


def arrays(folder: str | os.PathLike[str], label: str | None = None) -> Arrays:
    """Each deal of a study as a seat observes it, with its answer from the column `label`.

    The observer is the seat to move, or else the first of the side that was asked about. The label
    is by default `moves` for that job, as each card's value or NaN, and otherwise `value`.
    """
    source = Folder(folder)
    plan = source.held_plan()
    name = _read_label(label, plan, source.schema())
    parts = []
    for part in source.parts():
        if (table := source.read(part)) is not None:
            table = table.filter(pc.and_(table[name].is_valid(), table["error"].is_null()))
            parts += [_arrays_of(table, plan, name)] if len(table) else []
    if not parts:
        raise HeartlessError(f"no deal in {source.path} has a {name!r} yet")
    if len({part.observations.shape[1] for part in parts}) > 1:
        raise _mixed_tables()
    if len({part.labels.shape[1:] for part in parts}) > 1:
        raise _ragged(name)
    return Arrays(*map(np.concatenate, zip(*parts, strict=True)))


def _read_label(label: object, plan: Plan, columns: pa.Schema) -> str:
    if label is None:
        own = [name for name in columns.names if name not in schema(plan).names]
        if len(own) > 1 and "value" not in own:
            raise InvalidQuestion(f"name the column that is the label: one of {', '.join(own)}")
        label = "moves" if plan.job == "moves" else own[0] if len(own) == 1 else "value"
    if label not in columns.names:
        raise InvalidQuestion(f"there is no column {shown(label)}: {hint(label, columns.names)}")
    return str(label)


def _arrays_of(table: pa.Table, plan: Plan, label: str) -> Arrays:
    is_by_card = plan.job == label == "moves"
    has_side = not (plan.is_own or is_by_card)
    sides = table["side"].to_pylist() if has_side else [None] * len(table)
    views = list(map(_view_of, table["record"].to_pylist(), sides))
    if len({view.rules.players for view in views}) > 1:
        raise _mixed_tables()
    return Arrays(
        np.array([view.observe() for view in views]),
        _by_card(table[label]) if is_by_card else _dense(table[label].combine_chunks(), label),
        np.array([view.legal_mask() for view in views]),
        table["index"].to_numpy(),
    )


def _view_of(record: str, side: list[int] | None) -> View:
    state = State.from_record(json.loads(record))
    return state.view(side[0] if side and state.turn not in side else state.turn or 0)


def _by_card(column: pa.ChunkedArray) -> NDArray[np.float32]:
    values = np.full((len(column), len(CARDS)), np.nan, np.float32)
    for row, moves in enumerate(column.to_pylist()):
        for move in moves:
            values[row, int(Card(move["card"]))] = move["value"]  # numpy stores None as NaN.
    return values


def _dense(column: pa.Array, name: str) -> NDArray[Any]:
    """Each level of lists becomes an axis."""
    if not pa.types.is_list(column.type):
        return np.asarray(column.to_numpy(zero_copy_only=False))
    lengths = pc.list_value_length(column).unique().to_pylist()
    if len(lengths) > 1 or None in lengths:
        raise _ragged(name)
    items = _dense(column.flatten(), name)
    return items.reshape(len(column), *(lengths or [0]), *items.shape[1:])


def _mixed_tables() -> HeartlessError:
    return HeartlessError("the deals differ in their number of seats, and so would observations")


def _ragged(name: str) -> HeartlessError:
    return HeartlessError(f"the lists in the column {name!r} differ in length")
