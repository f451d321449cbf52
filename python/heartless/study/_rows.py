"""One deal's row: each job's answer, and the columns that hold it."""

import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import pyarrow as pa

from heartless._bot import Bot
from heartless._game.cards import deal_string
from heartless._game.rules import side_of, side_score, whole_side
from heartless._game.seats import read_side
from heartless._game.state import State
from heartless._solver import Solution, Solver
from heartless.errors import HeartlessError, InvalidQuestion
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
}


def schema(plan: Plan) -> pa.Schema:
    """The user's own job adds whatever columns it likes to these."""
    if plan.is_own:
        return pa.schema(column for column in _COLUMNS if column[0] not in _ANSWER)
    return pa.schema([*_COLUMNS, *_MORE_COLUMNS.get(plan.job, [])])


def table_of(plan: Plan, rows: list[Row]) -> pa.Table:
    return with_own_columns(pa.Table.from_pylist(rows, schema(plan)), rows)


class _Question(NamedTuple):
    plan: Plan
    solver: Solver
    state: State
    side: list[int]
    seed: int  # For the bots.
    deadline: float | None

    def time_left(self) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - time.perf_counter())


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
    side = _side(plan, state)
    deadline = None if limit is None else time.perf_counter() + limit
    found = _JOBS[plan.job](_Question(plan, solver, state, side, index, deadline))
    return {"side": side, "timed_out": found["value"] is None} | found


def _side(plan: Plan, state: State) -> list[int]:
    rules = state.rules
    if plan.side is not None:
        seats = read_side(plan.side, rules.players, InvalidQuestion)
    elif plan.job == "slams":
        seats = list(range(rules.players))
    elif state.side is not None:
        seats = state.side
    elif state.turn is None:
        raise InvalidQuestion(
            "the deal is over, so no seat is to play: name a side", code="deal-over"
        )
    else:
        seats = [state.turn] if plan.job == "avoid" else list(side_of(rules, state.turn))
    if plan.job == "slams":  # Each seat is asked about in turn.
        return sorted(seats)
    if plan.job == "avoid" and len(seats) > 1 and rules.partners != "pooled":
        raise InvalidQuestion("the job avoid is for one seat, not a partnership")
    return list(whole_side(rules, seats))


def _bounds(low: int, high: int) -> Row:
    return {"value": low if low == high else None, "low": low, "high": high}


def _yes_or_no(is_so: bool | None) -> Row:
    return _bounds(int(is_so is True), int(is_so is not False))


def _value(question: _Question) -> Row:
    _, solver, state, side, *_ = question
    low, high, _line, nodes = solver._core.value(state, side, question.time_left())
    return _bounds(low, high) | {"nodes": nodes}


def _moves(question: _Question) -> Row:
    _, solver, state, side, *_ = question
    moves: dict[Any, Solution] = solver.solve_moves(state, side, time_limit=question.time_left())
    if not moves:
        return _value(question) | {"moves": []}
    best = min if state.turn in side else max
    found = moves.values()
    return _bounds(best(each.low for each in found), best(each.high for each in found)) | {
        "moves": [
            {"card": str(card)} | _bounds(each.low, each.high) for card, each in moves.items()
        ],
        "timed_out": any(each.value is None for each in found),
        "nodes": sum(each.nodes for each in found),
    }


def _slams(question: _Question) -> Row:
    _, solver, state, side, *_ = question
    slams = [solver.can_slam(state, seat, time_limit=question.time_left()) for seat in side]
    is_on = any(slams) or (None if None in slams else False)
    return _yes_or_no(is_on) | {"slams": slams, "timed_out": None in slams}


def _avoid(question: _Question) -> Row:
    plan, solver, state, side, *_ = question
    can = solver.can_avoid(state, side[0], plan.cards or (), time_limit=question.time_left())
    return _yes_or_no(can)


def _play(question: _Question) -> Row:
    state, bot = question.state.copy(), Bot(seed=question.seed, level=question.plan.level or "")
    while not state.is_over:
        state.push(bot.choose(state.view()))
    score = side_score(state.rules, state.scores, question.side)
    return _bounds(score, score) | {"scores": state.scores, "played": json.dumps(state.to_record())}


_JOBS: dict[str, Callable[[_Question], Row]] = {
    "value": _value,
    "moves": _moves,
    "slams": _slams,
    "avoid": _avoid,
    "play": _play,
}
