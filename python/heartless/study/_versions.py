"""Every process of a study must run the same heartless, or their rows might differ."""

import pickle
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.metadata import version
from typing import Any

import distributed

from heartless.errors import HeartlessError


@cache
def own_version() -> str:
    """Clients of every release call this on a cluster by its path, so it never moves."""
    return version("heartless")


def check_version(who: str, theirs: object, ours: str) -> None:
    """`theirs` is a version, or the error that asking for it gave."""
    if theirs != ours:
        has = f"runs heartless {theirs}" if isinstance(theirs, str) else "cannot load studies"
        raise HeartlessError(
            f"{who} {has}: install heartless {ours} there with its extra `study`, from the same "
            "checkout or wheel as here, and restart it"
        )


def guarded(task: Callable[[], Any]) -> Callable[[], tuple[str, object, Any]]:
    """A task that gives the worker's address, its version, and a result if that is ours.

    A worker that cannot unpickle a task shuts down without a word. So this one is sent as code that
    needs no heartless, and it unpickles the real task only where all is well.
    """
    ours, sealed = own_version(), pickle.dumps(task)

    def check_and_run():  # type: ignore[no-untyped-def]  # Annotations would be sent along too.
        address = distributed.get_worker().address
        try:
            theirs = import_module("heartless.study._versions").own_version()
        except ImportError:
            theirs = None
        return address, theirs, pickle.loads(sealed)() if theirs == ours else None

    return check_and_run


def check_cluster(client: distributed.Client) -> None:
    """Workers that join later are checked by `guarded` tasks."""
    try:
        theirs = client.run_on_scheduler(own_version)  # type: ignore[no-untyped-call]
    except (ImportError, AttributeError) as error:
        theirs = error
    check_version("the scheduler", theirs, own_version())
    for worker, theirs in client.run(own_version, on_error="return").items():
        if not isinstance(theirs, OSError):  # A worker that has just gone.
            check_version(f"the worker {worker}", theirs, own_version())
