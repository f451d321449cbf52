"""A file that several programs may be working on, none of which writes over another's work."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from heartless._game.checks import file_faults
from heartless._io.atomic import replacing
from heartless.errors import HeartlessError

# A lock that a dead program left behind, even on another computer, lapses after this long.
_SECONDS_OF_LEASE = 5


class ChangedError(HeartlessError):
    """The file is not as it was last seen."""


class SharedFile:
    """It is written only if it is as this object last read or wrote it; at first, if it is new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._digest: bytes | None = None

    @contextmanager
    def reading(self) -> Iterator[BinaryIO]:
        with file_faults(self.path):
            if self.path.exists() and not self.path.is_file():  # To open a pipe is to wait.
                raise HeartlessError(f"{self.path}: it is not a plain file", code="file-error")
            with self.path.open("rb") as file:
                yield file
                file.seek(0)
                self._digest = hashlib.file_digest(file, "sha256").digest()

    def write(self, content: bytes) -> None:
        with file_faults(self.path), self._locked():
            if not self._is_as_seen():
                raise ChangedError(f"{self.path} has been changed by another program")
            with replacing(self.path) as file:
                file.write(content)
            self._digest = hashlib.sha256(content).digest()

    def delete(self) -> None:
        with file_faults(self.path), self._locked() if self.path.is_file() else nullcontext():
            self.path.unlink()

    def _is_as_seen(self) -> bool:
        if self._digest is None:
            return not os.path.lexists(self.path)
        if not self.path.is_file():
            return False
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest() == self._digest

    def _locked(self) -> AbstractContextManager[object]:
        """The lock is a hidden file, which is there only while it is held."""
        from filelock import SoftFileLease  # Here, so that no other command need load it.

        real = Path(os.path.realpath(self.path))
        # Strictly, since the library would make a folder that is missing.
        lock = real.parent.resolve(strict=True) / f".{real.name[:40]}.lock"
        return SoftFileLease(lock, lease_duration=_SECONDS_OF_LEASE, timeout=2 * _SECONDS_OF_LEASE)
