"""What a worker does with a chunk of deals."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import distributed
import pyarrow as pa

from heartless._solver import Solver
from heartless.errors import HeartlessError
from heartless.study._packing import PackedJob, unpacked
from heartless.study._plan import Plan
from heartless.study._rows import Item, Row, row_of, table_of

_MEGABYTE = 1 << 20
# Dask starts to spill at 60% of a worker's limit, and pauses the worker at 80%.
_SPILLING, _PAUSING = 0.6, 0.8
_OVERHEAD_MB = 16  # What a solver with a small table takes beside it.
_SECONDS_BETWEEN_LOOKS = 0.5

# For each run and thread, a solver whose memory is already mapped.
_solvers: dict[tuple[str, int], Solver] = {}


@dataclass(frozen=True)
class Orders:
    """What every chunk of one run shares."""

    run: str
    plan: Plan
    time_limit: float | None
    memory_mb: int
    own_job: PackedJob | None


class Outcome(NamedTuple):
    rows: pa.Table
    seconds: float
    left: list[Item]  # Not reached in the time.
    hard: list[Item]  # Given up, to be done alone.
    wants_whole_job: bool = False


def work(orders: Orders, items: list[Item], seconds: float, patience: float) -> Outcome:
    """Starts no deal after `seconds`, and gives one up after `patience` if others wait on it."""
    worker = distributed.get_worker()
    own = unpacked(orders.own_job, worker.address) if orders.own_job else None
    if orders.own_job and own is None:
        return Outcome(table_of(orders.plan, []), 0, items, [], wants_whole_job=True)
    limit, is_alone = orders.time_limit, len(items) == 1
    is_hurried = not is_alone and (limit is None or limit > patience)
    start = time.perf_counter()
    rows: list[Row] = []
    hard: list[Item] = []
    with _solver(orders, worker) as solver:
        for item in items:
            row = row_of(orders.plan, solver, item, patience if is_hurried else limit, own)
            if row["timed_out"] and is_hurried:
                hard.append(item)
            else:
                rows.append(row | {"time_limit": limit})
            if time.perf_counter() - start > seconds:
                break
    table = table_of(orders.plan, rows)
    return Outcome(table, time.perf_counter() - start, items[len(rows) + len(hard) :], hard)


def forget(run: str) -> None:
    for key in [key for key in list(_solvers) if key[0] == run]:
        _solvers.pop(key, None)


@contextmanager
def _solver(orders: Orders, worker: Any) -> Iterator[Solver]:
    """This thread's solver. Dask cannot stop a task that is cancelled, so a watcher does."""
    key, task = (orders.run, threading.get_ident()), worker.get_current_task()
    for stale in [other for other in list(_solvers) if other[1] == key[1] and other != key]:
        _solvers.pop(stale, None)
    solver = _solvers.get(key) or Solver(memory_mb=_table_mb(orders.memory_mb, worker))
    _solvers[key] = solver
    is_done, is_cancelled = threading.Event(), threading.Event()

    def watch() -> None:
        while not is_done.wait(_SECONDS_BETWEEN_LOOKS):
            is_closing = worker.status.name.startswith("clos")
            if is_closing or getattr(worker.state.tasks.get(task), "state", "") == "cancelled":
                is_cancelled.set()
                forget(orders.run)
                solver._core.abandon()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield solver
    finally:
        is_done.set()
        watcher.join()
    if is_cancelled.is_set():
        raise distributed.Reschedule  # Dask may want the task again; its answers are not true.


def _table_mb(wanted: int, worker: Any) -> int:
    limit = worker.memory_manager.memory_limit
    if not limit:
        return wanted
    used = _memory_before_any_table(worker)
    if used > _PAUSING * limit:  # It would stop for good, and keep its chunks.
        least = 2 * used // _MEGABYTE
        raise HeartlessError(f"the worker {worker.address} needs a --memory-limit of {least}MiB")
    spare = (_SPILLING * limit - used) / _MEGABYTE
    return max(1, min(wanted, int(spare / worker.state.nthreads) - _OVERHEAD_MB))


@cache
def _memory_before_any_table(worker: Any) -> int:
    pa.array([0])  # This loads pandas, if it is installed.
    return int(worker.monitor.get_process_memory())
