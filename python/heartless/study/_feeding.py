"""Feeding chunks to a cluster: one for each thread, each sized to take about a second."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from typing import Any

import distributed
import pyarrow as pa
from distributed.client import ClosedClientError

from heartless.errors import HeartlessError
from heartless.study._cluster import Backlog, threads_of
from heartless.study._folder import ROWS_IN_A_FILE
from heartless.study._packing import PackedJob
from heartless.study._rows import Item
from heartless.study._versions import check_cluster, check_version, guarded, own_version
from heartless.study._work import Orders, Outcome, forget, work

_LEAST_SECONDS = 1.0
# Chunks grow with the cluster, so that the client and the scheduler never see more than this.
_MOST_CHUNKS_A_SECOND = 50
_SECONDS_BETWEEN_COUNTS = 2
# Giving a deal up wastes the time that it had, so that is only for one far beyond the usual.
_PATIENCE_IN_DEALS = 300
_FADING = 0.9  # Of the weight that earlier chunks have in the estimate of a deal's time.


class Feeder:
    def __init__(
        self,
        client: distributed.Client,
        orders: Orders,
        items: Iterator[Item],
        size: int,
        whole_job: Callable[[], PackedJob],
    ) -> None:
        self._client, self._orders, self._items = client, orders, items
        self._unsent, self._whole_job = size, cache(whole_job)
        self._returned: deque[Item] = deque()
        self._hard: deque[Item] = deque()
        self._flying: dict[Future[Any], distributed.Future[Any]] = {}
        self._backlog = Backlog(client, orders.run)
        self._numbers = count()
        self._deals = self._seconds = 0.0
        self._threads, self._counted_at, self._began = 1, -float("inf"), time.monotonic()

    def results(self) -> Generator[list[pa.Table], None, None]:
        """Rows as they arrive, until every deal has had one."""
        try:
            check_cluster(self._client)
            self._count_threads()
            self._began = time.monotonic()
            self._fill()
            while self._flying:
                landed, _ = wait(self._flying, _SECONDS_BETWEEN_COUNTS, FIRST_COMPLETED)
                outcomes = list(map(self._outcome, landed))
                self._fill()  # Before the rows are written, so that no worker waits for the disk.
                if outcomes:
                    yield [outcome.rows for outcome in outcomes]
        except (CancelledError, ClosedClientError, OSError) as error:
            raise HeartlessError(
                "the scheduler has gone, or cancelled the work: run the study again to go on"
            ) from error
        finally:
            self._clear_up()

    def _count_threads(self) -> None:
        waiting = self._unsent + len(self._returned) + len(self._hard)
        # Until a deal is done, all that is known is how long the first has taken so far.
        so_far = time.monotonic() - self._began
        seconds_each = self._seconds / self._deals if self._deals else so_far
        self._backlog.show(waiting, seconds_each, self._threads)
        self._threads, self._counted_at = threads_of(self._client), time.monotonic()

    def _fill(self) -> None:
        if time.monotonic() - self._counted_at > _SECONDS_BETWEEN_COUNTS:
            self._count_threads()
        seconds = max(_LEAST_SECONDS, self._threads / _MOST_CHUNKS_A_SECOND)
        patience = max(2 * seconds, _PATIENCE_IN_DEALS * self._seconds / (self._deals or 1))
        # With more, one could wait behind a hard deal while another thread has nothing to do.
        while len(self._flying) < self._threads:
            if not (items := self._next_chunk(seconds)):
                return
            key = f"heartless-{self._orders.run}-{next(self._numbers)}"
            chunk = guarded(partial(work, self._orders, items, 2 * seconds, patience))
            task = self._client.submit(chunk, key=key)
            self._flying[_fetched(task)] = task

    def _next_chunk(self, seconds: float) -> list[Item]:
        if self._hard:
            return [self._hard.popleft()]
        waiting = self._unsent + len(self._returned)
        usual = seconds * self._deals / self._seconds if self._seconds else 1
        size = min(
            usual,
            4 * self._deals,  # A few quick deals prove little.
            # Towards the end they shrink, so that all threads finish together.
            max(waiting / (2 * self._threads), usual / 10),
            ROWS_IN_A_FILE,
        )
        size = max(1, int(size))
        items = [self._returned.popleft() for _ in range(min(size, len(self._returned)))]
        fresh = list(islice(self._items, size - len(items)))
        self._unsent -= len(fresh)
        return items + fresh

    def _outcome(self, landed: Future[tuple[str, object, Outcome]]) -> Outcome:
        self._flying.pop(landed).release()  # type: ignore[no-untyped-call]
        try:
            worker, version, outcome = landed.result()
        except distributed.KilledWorker:
            raise HeartlessError(
                "workers died again and again on the same deals, perhaps for want of memory: "
                "see their logs, and run the study again to go on"
            ) from None
        check_version(f"the worker {worker}", version, own_version())
        if outcome.wants_whole_job:
            self._orders = replace(self._orders, own_job=self._whole_job())
        self._returned += outcome.left
        self._hard += outcome.hard
        self._deals = _FADING * self._deals + len(outcome.rows) + len(outcome.hard)
        self._seconds = _FADING * self._seconds + outcome.seconds
        return outcome

    def _clear_up(self) -> None:
        """Leaves a cluster that others share with none of our work, and none of our tables."""
        self._backlog.clear()
        for task in self._flying.values():
            task.release()  # type: ignore[no-untyped-call]
        if self._client.status == "running":
            with suppress(OSError):
                self._client.run(forget, self._orders.run, on_error="ignore")


def _fetched(task: distributed.Future[Any]) -> Future[Any]:
    """In the background: a result that dies with its worker must be made again, and may not be."""

    async def fetch() -> Any:
        return await task

    return asyncio.run_coroutine_threadsafe(fetch(), task.client.loop.asyncio_loop)
