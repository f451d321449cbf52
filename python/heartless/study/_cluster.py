"""The Dask cluster that a study runs on, and starting and stopping its processes cleanly."""

import ctypes
import logging
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import resource_tracker
from types import ModuleType
from typing import Any

import distributed
from dask.system import CPU_COUNT
from distributed.core import Status

from heartless._game import shown
from heartless.errors import HeartlessError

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


class Backlog:
    """Shows the scheduler how much work is to come, so that an adaptive cluster grows for it.

    Chunks that were sent early could wait behind a hard deal. So the backlog is of stand-ins, which
    ask for a resource that no worker has: Dask counts them, and never runs them.
    """

    # Dask takes a task of unknown length for half a second, and wants a thread for each 5 seconds.
    _SECONDS_EACH = 0.5
    _FOR_A_THREAD = 10

    def __init__(self, client: Any, run: str) -> None:
        self._client, self._run = client, run
        self._stand_ins: list[Any] = []
        self._made = 0

    def show(self, deals: int, seconds_each: float, threads: int) -> None:
        """It asks for at most twice the threads that there are, and never more than one a deal."""
        most = self._FOR_A_THREAD * min(2 * threads, deals)
        wanted = min(most, max(1, math.ceil(deals * seconds_each / self._SECONDS_EACH)))
        if (more := wanted - len(self._stand_ins)) > 0:
            numbers = range(self._made, self._made + more)
            keys = [(f"heartless_backlog-{self._run}", number) for number in numbers]
            self._stand_ins += self._client.map(int, numbers, key=keys, resources={self._run: 1})
            self._made += more
        while len(self._stand_ins) > wanted:
            self._stand_ins.pop().release()

    def clear(self) -> None:
        self.show(0, 0, 0)


_spawn_lock = threading.Lock()
# For each worker that is being started, the main module and the variables as they were before.
_borrowed: list[tuple[ModuleType, dict[str, str | None]]] = []


class ScriptSafeNanny(distributed.Nanny):
    """Starts a worker, and again if it dies, without running the user's script in it."""

    async def instantiate(self) -> Status:
        with _spawning([*self.pre_spawn_env, "__DASK_PARENT_PID"]):
            return await super().instantiate()


@contextmanager
def _spawning(variables: Iterable[str]) -> Iterator[None]:
    """Hides the main module, which a new process would run again, and then leaves all as it was.

    Dask sets `variables`, such as OMP_NUM_THREADS, in this process for the worker to inherit. Uses
    may overlap, and end in any order: the last to end puts back what the first found.
    """
    with _spawn_lock:
        _borrowed.append((sys.modules["__main__"], {name: os.getenv(name) for name in variables}))
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        with _spawn_lock:
            sys.modules["__main__"], before = _borrowed.pop()
            for name, value in before.items():
                if value is None:
                    os.environ.pop(name, None)
                else:
                    os.environ[name] = value


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started here inherit the block, and so print no traceback: the client ends them."""
    if sys.platform == "win32":
        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        try:
            yield
        finally:
            ignore_ctrl_c(False)
        return
    resource_tracker.ensure_running()  # Starting it lifts the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """Until the end of the block. A signal mask is not enough: any other thread would take it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if pressed:
            signal.raise_signal(signal.SIGINT)
