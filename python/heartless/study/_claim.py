"""One run's hold on a study's folder: its lock, and a place for its drafts.

Polars refuses a folder that holds any file with content but Parquet files, and would read a draft
that is one. So whatever a kill could leave behind is empty, or lies beside the folder.
"""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

import filelock

from heartless._game.checks import file_faults
from heartless.errors import HeartlessError

_LOCK, _OWNER, _DRAFTS = ".lock", ".owner", ".drafts"
_RELEASED_DRAFT = ".draft"
LEFTOVERS = {_LOCK, _OWNER, _DRAFTS, _RELEASED_DRAFT}

_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)
_SECONDS_TO_TAKE_OVER = 3  # From a dead owner, even one that had not yet written its name.


@contextmanager
def claim(folder: Path) -> Iterator[Path]:
    """Gives the folder for drafts. A run that is killed leaves nothing in the way of the next."""
    with ExitStack() as stack:
        with file_faults(folder):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_lock(folder))
            drafts = _new_drafts(folder.resolve())
        stack.callback(shutil.rmtree, drafts, ignore_errors=True)
        yield drafts


def _lock(folder: Path) -> AbstractContextManager[object]:
    taken = f"another run is writing to {folder}"
    try:
        return filelock.FileLock(folder / _LOCK, fallback_to_soft=False).acquire(blocking=False)
    except filelock.Timeout:
        raise HeartlessError(taken) from None
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
    # The library's own fallback would write the owner's name inside the folder.
    path = _beside(folder.resolve(), _OWNER)
    try:
        return filelock.SoftFileLock(path).acquire(timeout=_SECONDS_TO_TAKE_OVER)
    except filelock.Timeout:
        cure = f"if it was killed on another machine, delete {path}"
        raise HeartlessError(f"{taken}; {cure}") from None


def _new_drafts(folder: Path) -> Path:
    """It is made inside, to inherit who may read it. If it can be moved out, drafts can move in."""
    inside, beside = folder / _DRAFTS, _beside(folder, _DRAFTS)
    (folder / _RELEASED_DRAFT).unlink(missing_ok=True)
    for stale in (inside, beside):
        shutil.rmtree(stale, ignore_errors=True)
    inside.mkdir(folder.stat().st_mode)
    with suppress(OSError):
        return inside.rename(beside)
    return inside


def _beside(folder: Path, name: str) -> Path:
    """Or inside it, if it is a disk of its own or its parent is closed."""
    if os.path.ismount(folder) or not os.access(folder.parent, os.W_OK):
        return folder / name
    return folder.with_name(f".{folder.name}{name}")
