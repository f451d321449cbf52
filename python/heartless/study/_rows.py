"""One deal's row: each job's answer, and the columns that hold it."""

import json
import time
from typing import Any

import pyarrow as pa

from heartless import _core
from heartless._game.cards import deal_string
from heartless._game.state import State
from heartless._solver import Solver
from heartless.errors import HeartlessError
from heartless.study._own_job import OwnJob, own_columns, with_own_columns
from heartless.study._plan import Plan

# A deal's index, and its line of the spool if it is not dealt from the seed.
Item = tuple[int, bytes | None]
Row = dict[str, Any]

_BOUNDS = [("value", pa.int32()), ("low", pa.int32()), ("high", pa.int32())]
_COLUMNS = [
    ("index", pa.int64()),
    *((name, pa.string()) for name in ("deal", "game", "options", "record")),
    ("side", pa.list_(pa.int8())),
    *_BOUNDS,
    ("timed_out", pa.bool_()),
    ("time_limit", pa.float64()),
    ("nodes", pa.int64()),
    ("seconds", pa.float64()),
    ("error", pa.string()),
]
_ANSWER = ("side", "value", "low", "high", "nodes")
_MORE_COLUMNS = {
    "moves": [("moves", pa.list_(pa.struct([("card", pa.string()), *_BOUNDS])))],
    "slams": [("slams", pa.list_(pa.bool_()))],
    "play": [("scores", pa.list_(pa.int32())), ("played", pa.string())],
    "simulate": [("scores", pa.list_(pa.int32()))],
    "selfish": [("scores", pa.list_(pa.int32()))],
}


def schema(plan: Plan) -> pa.Schema:
    """The user's own job adds whatever columns it likes to these."""
    if plan.is_own:
        return pa.schema(column for column in _COLUMNS if column[0] not in _ANSWER)
    return pa.schema([*_COLUMNS, *_MORE_COLUMNS.get(plan.job, [])])


def table_of(plan: Plan, rows: list[Row]) -> pa.Table:
    return with_own_columns(pa.Table.from_pylist(rows, schema(plan)), rows)


def row_of(plan: Plan, solver: Solver, item: Item, limit: float | None, own: OwnJob | None) -> Row:
    index, line = item
    place, record = (f"deal {index}", None) if line is None else json.loads(line)
    try:
        if isinstance(record, str):
            raise HeartlessError(record)
        state = plan.deal(index) if record is None else State.from_record(record)
        about, start = _description(state), time.perf_counter()
        if own is None:
            found = _answer(plan, solver, state, index, limit)
        else:
            found = {"timed_out": False} | own_columns(own, state, schema(plan).names)
        return {"index": index, "seconds": time.perf_counter() - start} | about | found
    except HeartlessError as error:
        message = f"{place}: {error}".encode(errors="backslashreplace").decode()
        return {"index": index, "timed_out": False, "error": message}


def _description(state: State) -> Row:
    record = state.to_record()
    return {
        "deal": deal_string(record["hands"]),
        "game": record["game"],
        "options": json.dumps(record.get("options", {})),
        "record": json.dumps(record),
    }


def _answer(plan: Plan, solver: Solver, state: State, index: int, limit: float | None) -> Row:
    if plan.job == "simulate":
        if not (scores := plan.simulation.scores(index, solver._core)):
            return {"timed_out": True}
        gap = dict.fromkeys(("value", "low", "high"), scores[1] - scores[0])
        return gap | {"side": plan.side, "scores": scores, "timed_out": False}
    question = {"job": plan.job, "side": plan.side, "cards": plan.cards, "level": plan.level}
    row: Row = _core.answer_job(question, state, index, solver._core, limit)
    return row | {"played": json.dumps(row["played"])} if "played" in row else row
