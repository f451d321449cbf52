"""The Dask cluster that a study runs on, and starting and stopping its processes cleanly."""

import ctypes
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import resource_tracker
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import cryptography  # noqa: F401  # Dask needs it for TLS, and would miss it only in mid-run.
import dask
import distributed
from dask.system import CPU_COUNT
from distributed.core import Status
from distributed.scheduler import TaskPrefix

from heartless._game.checks import shown
from heartless.errors import HeartlessError

_LOOPBACK = "127.0.0.1"
_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 120
_SECONDS_OF_SILENT_WAITING = 10

_log = logging.getLogger("heartless.study")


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


@contextmanager
def _local_cluster(workers: int) -> Iterator[distributed.LocalCluster]:
    """One on which no other user of this machine can run code, or see any."""
    shared = dask.config.get("temporary-directory", None)
    with TemporaryDirectory(prefix="heartless-", dir=shared, ignore_cleanup_errors=True) as scratch:
        settings = {
            # Dask imports from this folder, and anyone could have made its usual one.
            "temporary-directory": scratch,
            # Even with no dashboard Dask serves HTTP, which asks for no credentials.
            "distributed.scheduler.http.routes": [],
            "distributed.worker.http.routes": [],
            # The profiler takes 3% of each core, and only a dashboard shows what it finds.
            "distributed.worker.profile.enabled": False,
        }
        with dask.config.set(settings):
            cluster = _OwnCluster(  # type: ignore[no-untyped-call]
                n_workers=workers,
                threads_per_worker=1,
                worker_class=ScriptSafeNanny,
                host=_LOOPBACK,
                security=True,  # TLS, with a new key that both ends must have.
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
                silence_logs=logging.CRITICAL,
                config=settings,
            )
        with cluster:
            yield cluster


class _OwnCluster(distributed.LocalCluster):
    """One that a study has started, and to which no worker comes from elsewhere."""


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
    """How many tasks can run at once. If none can, it waits for a worker.

    One may be in a batch queue for hours. It gives up only on workers that came and cannot work.
    """
    began = hoped_at = time.monotonic()
    has_told = False
    while client.status == "running":
        # Unlike `client.nthreads`, this leaves out workers that are paused for want of memory.
        if threads := sum(client.sync(client.scheduler.ncores_running).values()):
            return int(threads)
        now = time.monotonic()
        if not client.nthreads() and not isinstance(client.cluster, _OwnCluster):
            hoped_at = now
            if not has_told and now - began >= _SECONDS_OF_SILENT_WAITING:
                has_told = True
                _log.warning("The cluster has no worker yet. The study waits for one.")
        elif now - hoped_at > _SECONDS_WITHOUT_WORKERS:
            raise HeartlessError(
                f"for {_SECONDS_WITHOUT_WORKERS} seconds the cluster has had no worker that runs, "
                "or none with memory to spare: see to them, and run the study again"
            )
        time.sleep(0.2)
    raise ConnectionError(f"the client is {client.status}")


class Backlog:
    """Shows the scheduler how much work is to come, so that an adaptive cluster grows for it.

    Chunks that were sent early could wait behind a hard deal. So the backlog is of stand-ins, which
    ask for a resource that no worker has: Dask counts them, and never runs them. It wants threads
    enough to end all tasks within the cluster's `target_duration`, and at most one for each task.
    """

    def __init__(self, client: Any, run: str) -> None:
        self._client, self._name = client, f"heartless_backlog_{run}"
        self._stand_ins: list[Any] = []
        self._made = 0

    def show(self, deals: int, seconds_each: float, threads: int) -> None:
        """Two stand-ins for each thread that there is share the time that the deals will take."""
        wanted = min(2 * threads, deals)
        if wanted:
            self._set_duration(deals * seconds_each / wanted)
        if (more := wanted - len(self._stand_ins)) > 0:
            numbers = range(self._made, self._made + more)
            keys = [(self._name, number) for number in numbers]
            self._stand_ins += self._client.map(int, numbers, key=keys, resources={self._name: 1})
            self._made += more
        while len(self._stand_ins) > wanted:
            self._stand_ins.pop().release()

    def clear(self) -> None:
        self.show(0, 0, 0)

    def _set_duration(self, seconds: float) -> None:
        name = self._name

        def on_scheduler(dask_scheduler: Any) -> None:
            """Dask learns how long a kind of task takes by running it, so it must be told."""
            kind = dask_scheduler.task_prefixes.setdefault(name, TaskPrefix(name))
            kind.duration_average = seconds

        self._client.run_on_scheduler(on_scheduler)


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
