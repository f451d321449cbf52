"""Starting and ending processes cleanly, whatever the script, and whenever Ctrl-C comes."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from types import ModuleType

import distributed
from distributed.core import Status

_main_lock = threading.Lock()
_mains: list[ModuleType] = []  # The real main module, then a stand-in for each further hider.


class ScriptSafeNanny(distributed.Nanny):
    """Starts a worker, and again if it dies, without running the user's script in it."""

    async def instantiate(self) -> Status:
        with _main_module_hidden():
            return await super().instantiate()


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new process imports the main module again. Uses may overlap, and end in any order."""
    with _main_lock:
        _mains.append(sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        with _main_lock:
            sys.modules["__main__"] = _mains.pop()


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started here inherit the block, and so print no traceback: the client ends them."""
    if sys.platform == "win32":
        yield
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
