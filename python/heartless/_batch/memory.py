"""A quick refusal of sizes that cannot fit, where the system would swap or kill the process."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from heartless.errors import HeartlessError

# For less, asking the system would cost more than the allocation.
_WORTH_ASKING = 2**26


def _available_bytes() -> int:
    import psutil  # Here, since most programs never ask for enough to need it.

    held = psutil.Process().memory_info().rss
    return int(
        min([psutil.virtual_memory().available, *(limit - held for limit in _container_limits())])
    )


def _container_limits(root: Path = Path("/")) -> Iterator[int]:
    """Those of this process's control groups on Linux, which psutil does not report."""
    groups = root / "sys/fs/cgroup"
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            own = Path(line.split(":", 2)[-1].lstrip("/"))
            for group in (own, *own.parents):
                for path in (
                    groups / group / "memory.max",
                    groups / "memory" / group / "memory.limit_in_bytes",
                ):
                    with suppress(OSError, ValueError):  # With no limit, the file says "max".
                        yield int(path.read_bytes())


@contextmanager
def room_for(count: int, things: str, bytes_each: int) -> Iterator[None]:
    """Guards a block that allocates `count` things."""
    needed = count * bytes_each

    def refusal(reason: str) -> HeartlessError:
        return HeartlessError(
            f"{count:,} {things} need {needed / 1e9:,.1f} GB of memory, {reason}", code="too-large"
        )

    if needed > _WORTH_ASKING and needed > (available := _available_bytes()):
        raise refusal(f"and at most {max(available, 0) / 1e9:,.1f} GB is available")
    try:
        yield
    except MemoryError:
        raise refusal("which the system refused") from None
