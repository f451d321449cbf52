"""A quick refusal of sizes that cannot fit, where the system would swap or kill the process."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from heartless.errors import HeartlessError

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_ADDRESS_SPACE = 2**47

# For less, asking the system would cost more than the allocation.
_WORTH_ASKING = 2**26


def _available_bytes() -> int:
    limits = [_ADDRESS_SPACE]
    # Windows has no sysconf, and needs none: it never grants memory that it lacks.
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(OSError):
        if found := re.search(rb"MemAvailable: *(\d+) kB", Path("/proc/meminfo").read_bytes()):
            limits.append(int(found[1]) * 1024)
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(path).read_bytes()))
    return min(limit for limit in limits if limit > 0)


@contextmanager
def room_for(count: int, things: str, bytes_each: int) -> Iterator[None]:
    """Guards a block that allocates `count` things."""
    needed = count * bytes_each

    def refusal(reason: str) -> HeartlessError:
        return HeartlessError(f"{count:,} {things} need {needed / 1e9:,.1f} GB of memory, {reason}")

    if needed > _WORTH_ASKING and needed > (available := _available_bytes()):
        raise refusal(f"and at most {available / 1e9:,.1f} GB is available")
    try:
        yield
    except MemoryError:
        raise refusal("which the system refused") from None
