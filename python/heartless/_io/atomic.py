"""Writing a file all or nothing, so that a crash or a full disk leaves the last version whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

_SECONDS_FOR_READERS = 2


@contextmanager
def replacing(target: str | os.PathLike[str], draft_path: Path | None = None) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `target` if the block ends without an error.

    It is a draft until then, by default in the same folder. Faults are raised as OSError.
    """
    if os.path.exists(target) and not os.path.isfile(target):
        with open(target, "wb") as file:  # A device or a pipe cannot be replaced.
            yield file
        return
    path = Path(os.path.realpath(target))
    draft = Path(draft_path or path.with_name(f".heartless-{os.urandom(8).hex()}"))
    # On Windows a mode only makes a file read-only, and such a draft could not be removed.
    old = path.stat() if path.exists() and sys.platform != "win32" else None
    # The draft is made with the old mode, since not every file system lets a mode be changed.
    opener = partial(os.open, mode=stat.S_IMODE(old.st_mode) if old else 0o666)
    try:
        nameless = _nameless_file(draft.parent, opener)
        with nameless or open(draft, "wb", opener=opener) as file:
            if old:
                _keep_readers(old, file.fileno())
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless:
                # Any src_dir_fd makes Python call linkat, which alone can follow this link.
                os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
        _put_in_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _keep_readers(old: os.stat_result, draft: int) -> None:
    """Give the draft the old file's group and mode where that is allowed, and no new reader."""
    with suppress(OSError):
        os.fchown(draft, -1, old.st_gid)
    mode = stat.S_IMODE(old.st_mode)
    if os.fstat(draft).st_gid != old.st_gid and not mode & stat.S_IROTH:
        mode &= ~stat.S_IRWXG
    with suppress(OSError):
        os.fchmod(draft, mode)
    if os.fstat(draft).st_mode & ~mode & (stat.S_IRGRP | stat.S_IROTH):
        raise PermissionError(errno.EPERM, "a new file in its place could be read by more people")


def _put_in_place(draft: Path, path: Path) -> None:
    """Windows replaces no file that is open, if only for a moment, as by a virus scanner."""
    deadline = time.monotonic() + _SECONDS_FOR_READERS
    while True:
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if sys.platform != "win32":
                raise
            if time.monotonic() > deadline:
                cause = "it is read-only, or another program has it open"
                raise PermissionError(errno.EACCES, cause) from error
        time.sleep(0.02)


def _nameless_file(folder: Path, opener: Callable[[Path, int], int]) -> BinaryIO | None:
    """Where Linux allows, a draft has no name until it is whole, so readers never meet it."""
    with suppress(AttributeError, OSError):
        if os.path.isdir("/proc/self/fd"):
            return open(opener(folder, os.O_TMPFILE | os.O_WRONLY), "wb")
    return None
