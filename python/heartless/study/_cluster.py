"""The Dask cluster that a study runs on."""

import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from multiprocessing import resource_tracker
from types import ModuleType

import distributed
from dask.system import CPU_COUNT

from heartless._checks import shown
from heartless.errors import HeartlessError
from heartless.study._work import check_version, own_version

_LOOPBACK = "127.0.0.1"
_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 120


@contextmanager
def connected(scheduler: object, workers: int | None) -> Iterator[distributed.Client]:
    """A client: the one given, one for the address given, or one for new workers here."""
    with ExitStack() as stack:
        if isinstance(scheduler, distributed.Client):
            client = scheduler
        else:
            address = scheduler or stack.enter_context(_local_cluster(workers or CPU_COUNT))
            try:
                client = distributed.Client(  # type: ignore[no-untyped-call]
                    address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
                )
            except (OSError, ValueError, RuntimeError) as error:
                raise HeartlessError(
                    f"cannot reach a Dask scheduler at {shown(address)}: {error}"
                ) from None
            stack.enter_context(client)
        yield client


@contextmanager
def _local_cluster(workers: int) -> Iterator[distributed.LocalCluster]:
    with ExitStack() as stack:
        with _ctrl_c_held_back(), _main_module_hidden():
            cluster = distributed.LocalCluster(  # type: ignore[no-untyped-call]
                n_workers=workers,
                threads_per_worker=1,
                host=_LOOPBACK,
                dashboard_address=None,
                # Even with no dashboard, the scheduler serves HTTP, by default on every interface.
                scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
                silence_logs=logging.CRITICAL,
            )
            stack.enter_context(cluster)
        yield cluster


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new process imports the main module again, which would run a plain script a second time."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers started here never see Ctrl-C, and so print no traceback: the client ends them."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it lifts the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def threads_of(client: distributed.Client) -> int:
    """How many tasks can run at once. If none can, it waits a while for a worker."""
    deadline = time.monotonic() + _SECONDS_WITHOUT_WORKERS
    while not (threads := sum(client.nthreads().values())):  # type: ignore[no-untyped-call]
        if time.monotonic() > deadline:
            raise HeartlessError(
                f"the cluster has had no worker for {_SECONDS_WITHOUT_WORKERS} seconds: "
                "start one with `dask worker`, and run the study again"
            )
        time.sleep(0.2)
    return int(threads)


def check_versions(client: distributed.Client) -> None:
    """The question is put by a function that every Python has. Later workers check themselves."""
    for worker, theirs in client.run(version, "heartless", on_error="return").items():
        if not isinstance(theirs, OSError):  # A worker that has just gone.
            check_version(worker, theirs, own_version())
