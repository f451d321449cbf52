"""A study's folder. Each file holds a fixed range of indexes, and is only ever replaced whole.

So at any moment, and after any fault, no deal is there twice.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import locket
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from heartless._game import file_faults
from heartless._io.atomic import replacing
from heartless.errors import HeartlessError
from heartless.study._plan import Plan
from heartless.study._rows import schema

FORMAT_VERSION = 1

# Each chunk that arrives rewrites a file, so files are small.
ROWS_IN_A_FILE = 2000

_PLAN = "study.parquet"  # No rows: only the columns, and the plan in its metadata.
_LOCK = ".lock"  # Empty, since Polars refuses a folder with any other file that is not Parquet.
_DRAFT = ".draft"
_VERSION_KEY, _PLAN_KEY = b"heartless.format", b"heartless.study"


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(os.path.expanduser(path))  # As pandas does.

    def plan(self) -> Plan | None:
        """That of the study that is there, or None if the folder is new or empty."""
        with file_faults(self.path):
            names = set(os.listdir(self.path)) if self.path.exists() else set()
        if _PLAN not in names:
            if names - {_LOCK, _DRAFT, ".DS_Store"}:
                raise HeartlessError(f"{self.path} holds other files, and no study")
            return None
        content = _content(self.path / _PLAN)
        try:
            metadata = pq.read_schema(content).metadata
            version, plan = int(metadata[_VERSION_KEY]), json.loads(metadata[_PLAN_KEY])
            if version <= FORMAT_VERSION:
                return Plan(**plan)
        except (OSError, ValueError, TypeError, KeyError):
            raise HeartlessError(f"{self.path / _PLAN} is damaged, or not a study's") from None
        raise HeartlessError(
            f"{self.path} is in format {version}: upgrade heartless to open it", code="newer-format"
        )

    @contextmanager
    def claimed(self, plan: Plan) -> Iterator[None]:
        """The folder is this run's alone. The system frees the lock if the run is killed."""
        self._check_is_for(plan)
        try:
            with file_faults(self.path):
                self.path.mkdir(parents=True, exist_ok=True)
                lock = locket.lock_file(str(self.path.resolve() / _LOCK), timeout=0)
                lock.acquire()
        except locket.LockError:
            raise HeartlessError(f"another run is writing to {self.path}") from None
        try:
            (self.path / _DRAFT).unlink(missing_ok=True)
            if not self._check_is_for(plan):
                self._replace(_PLAN, schema(plan.job).empty_table(), {_PLAN_KEY: plan.to_json()})
            yield
        finally:
            lock.release()

    def _check_is_for(self, plan: Plan) -> bool:
        held = self.plan()
        if held and (differences := plan.differences(held)):
            raise HeartlessError(
                f"{self.path} holds a different study ({'; '.join(differences)}): "
                "give another folder"
            )
        return held is not None

    def parts(self) -> list[int]:
        names = (re.fullmatch(r"part-(\d{7})\.parquet", name) for name in os.listdir(self.path))
        return sorted(int(name[1]) for name in names if name)

    def read(self, part: int, columns: list[str] | None = None) -> pa.Table | None:
        path = self.path / _part_name(part)
        if not path.exists():
            return None
        content = _content(path)
        try:
            with pq.ParquetFile(content, page_checksum_verification=True) as file:
                return file.read(columns, use_threads=False)
        except (OSError, pa.ArrowException):
            raise HeartlessError(
                f"{path} cannot be read: delete it, and the next run does its deals again"
            ) from None

    def add(self, rows: pa.Table) -> None:
        """Each row takes the place of any that has its index."""
        parts = pc.divide(rows["index"], ROWS_IN_A_FILE)
        for part in pc.unique(parts).to_pylist():
            table = rows.filter(pc.equal(parts, part))
            if (held := self.read(part)) is not None:
                kept = held.filter(pc.invert(pc.is_in(held["index"], table["index"])))
                table = pa.concat_tables([kept.cast(table.schema), table])
            self._replace(_part_name(part), table.sort_by("index"), {})

    def _replace(self, name: str, table: pa.Table, metadata: dict[bytes, str]) -> None:
        content = pa.BufferOutputStream()
        table = table.replace_schema_metadata(metadata | {_VERSION_KEY: str(FORMAT_VERSION)})
        pq.write_table(table, content, use_dictionary=["game", "options"], write_page_checksum=True)
        try:
            with replacing(self.path / name, _DRAFT) as file:
                file.write(content.getvalue())
        except OSError as error:
            cause = f"{self.path / name}: {error.strerror or error}; run the study again to go on"
            raise OSError(error.errno, cause) from None


def holds_study(folder: Path) -> bool:
    return os.path.exists(folder / _PLAN)


def _part_name(part: int) -> str:
    return f"part-{part:07}.parquet"


def _content(path: Path) -> pa.BufferReader:
    """Arrow cannot open every path that Python can."""
    with file_faults(path):
        return pa.BufferReader(path.read_bytes())
