"""The Dask cluster that a study runs on."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import distributed
from dask.system import CPU_COUNT

from heartless._game.checks import shown
from heartless.errors import HeartlessError
from heartless.study._spawning import ScriptSafeNanny, children_deaf_to_ctrl_c, ctrl_c_put_off

_LOOPBACK = "127.0.0.1"
_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 120


@contextmanager
def connected(scheduler: object, workers: int | None) -> Iterator[distributed.Client]:
    """A client: the one given, one for the address given, or one for new workers here."""
    if isinstance(scheduler, distributed.Client):
        yield scheduler
        return
    stack = ExitStack()
    try:
        if scheduler is None:
            with ctrl_c_put_off(), children_deaf_to_ctrl_c():
                scheduler = stack.enter_context(_local_cluster(workers or CPU_COUNT))
        yield stack.enter_context(_client_of(scheduler))
    finally:
        with ctrl_c_put_off():
            stack.close()


def _local_cluster(workers: int) -> distributed.LocalCluster:
    return distributed.LocalCluster(  # type: ignore[no-untyped-call]
        n_workers=workers,
        threads_per_worker=1,
        worker_class=ScriptSafeNanny,
        host=_LOOPBACK,
        dashboard_address=None,
        # Even with no dashboard, the scheduler serves HTTP, by default on every interface.
        scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
        silence_logs=logging.CRITICAL,
        # The profiler takes 3% of each core, and only a dashboard shows what it finds.
        config={"distributed.worker.profile.enabled": False},
    )


class _Client(distributed.Client):
    def start(self, **keywords: Any) -> None:
        """Dask leaves a client open if it fails to start, and Python then hangs as it exits."""
        try:
            super().start(**keywords)  # type: ignore[no-untyped-call]
        except BaseException:
            with ctrl_c_put_off():
                self.close()  # type: ignore[no-untyped-call]
            raise


def _client_of(scheduler: object) -> distributed.Client:
    try:
        return _Client(  # type: ignore[no-untyped-call]
            scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False
        )
    except (OSError, ValueError, RuntimeError) as error:
        raise HeartlessError(
            f"cannot reach a Dask scheduler at {shown(scheduler)}: {error}"
        ) from None


def threads_of(client: Any) -> int:
    """How many tasks can run at once. If none can, it waits a while for a worker."""
    deadline = time.monotonic() + _SECONDS_WITHOUT_WORKERS
    while client.status == "running":
        # Unlike `client.nthreads`, this leaves out workers that are paused for want of memory.
        if threads := sum(client.sync(client.scheduler.ncores_running).values()):
            return int(threads)
        if time.monotonic() > deadline:
            raise HeartlessError(
                f"for {_SECONDS_WITHOUT_WORKERS} seconds the cluster has had no worker, or none "
                "with memory to spare: start one with `dask worker`, and run the study again"
            )
        time.sleep(0.2)
    raise ConnectionError(f"the client is {client.status}")
