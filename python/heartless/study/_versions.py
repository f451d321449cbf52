"""Every process of a study must run the same heartless, or their rows might differ."""

from functools import cache
from importlib.metadata import version

import distributed

from heartless.errors import HeartlessError


@cache
def own_version() -> str:
    """Clients of every release call this on a cluster by its path, so it never moves."""
    return version("heartless")


def check_version(who: str, theirs: object, ours: str) -> None:
    """`theirs` is a version, or the error that asking for it gave."""
    if theirs != ours:
        has = f"runs heartless {theirs}" if isinstance(theirs, str) else "lacks heartless[study]"
        raise HeartlessError(f"{who} {has}: install heartless[study]=={ours} there, and restart it")


def check_cluster(client: distributed.Client) -> None:
    """Workers that join later check themselves."""
    try:
        theirs = client.run_on_scheduler(own_version)  # type: ignore[no-untyped-call]
    except (ImportError, AttributeError) as error:
        theirs = error
    check_version("the scheduler", theirs, own_version())
    for worker, theirs in client.run(own_version, on_error="return").items():
        if not isinstance(theirs, OSError):  # A worker that has just gone.
            check_version(f"the worker {worker}", theirs, own_version())
