"""A real Dask scheduler and its workers, as processes on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import distributed

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(is_so, seconds=60):
    deadline = time.monotonic() + seconds
    while not (answer := is_so()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return answer


class Cluster:
    """Each process has a folder of its own, so no worker can lean on the client's files."""

    def __init__(self, folder):
        self._folder = folder
        self._processes = []
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", card)
        wait_until(lambda: card.exists() and card.read_text().endswith("}"))
        self.address = json.loads(card.read_text())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def add_workers(self, count, *flags, env=None):
        wanted = len(self.client.nthreads()) + count
        flags = (self.address, "--nthreads", "1", "--no-nanny", *flags)
        workers = [self._start("worker", *flags, env=env) for _ in range(count)]
        wait_until(lambda: len(self.client.nthreads()) == wanted)
        return workers

    def kill(self, worker):
        wanted = len(self.client.nthreads()) - 1
        worker.kill()
        wait_until(lambda: len(self.client.nthreads()) == wanted)

    @contextmanager
    def frozen(self):
        """Even when idle, each process takes a few percent of a core."""
        for process in self._processes:
            process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            for process in self._processes:
                process.send_signal(signal.SIGCONT)

    def _start(self, role, *flags, env=None):
        folder = self._folder / f"{role}{len(self._processes)}"
        folder.mkdir()
        self._processes.append(
            subprocess.Popen(
                [sys.executable, "-m", "dask", role, *LOOPBACK, *flags],
                cwd=folder,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)} | (env or {}),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        )
        return self._processes[-1]

    def close(self):
        self.client.close()
        for process in self._processes:
            process.kill()
            process.wait()
