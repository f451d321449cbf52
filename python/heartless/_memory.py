"""A quick refusal of sizes that cannot fit, where the system would swap or kill the process."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from heartless.errors import HeartlessError

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_ADDRESS_SPACE = 2**47


@cache
def _most_bytes() -> int:
    limits = [_ADDRESS_SPACE]
    # Windows has no sysconf, and needs none: it never grants memory that it lacks.
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(path).read_bytes()))
    return min(limit for limit in limits if limit > 0)


@contextmanager
def room_for(count: int, things: str, bytes_each: int) -> Iterator[None]:
    """Guards a block that allocates `count` things."""

    def refusal(reason: str) -> HeartlessError:
        needed = count * bytes_each / 1e9
        return HeartlessError(f"{count:,} {things} need {needed:,.1f} GB of memory, {reason}")

    if count * bytes_each > _most_bytes():
        raise refusal(f"and there are {_most_bytes() / 1e9:,.1f} GB in all")
    try:
        yield
    except MemoryError:
        raise refusal("which the system refused") from None
