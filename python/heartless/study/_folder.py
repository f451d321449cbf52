"""A study's folder. Each file holds a fixed range of indexes, and is only ever replaced whole.

So at any moment, and after any fault, no deal is there twice.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from heartless._game.checks import file_faults
from heartless._io.atomic import replacing
from heartless.errors import HeartlessError
from heartless.study._claim import LEFTOVERS, claim
from heartless.study._own_job import conformed, widened
from heartless.study._plan import Plan
from heartless.study._rows import schema

FORMAT_VERSION = 1

# Each chunk that arrives rewrites a file, so files are small.
ROWS_IN_A_FILE = 2000

_PLAN = "study.parquet"  # No rows: only the columns, and the plan in its metadata.
_VERSION_KEY, _PLAN_KEY = b"heartless.format", b"heartless.study"
_MARK_KEY = b"heartless.job"


class DamagedPart(HeartlessError):
    """A file of rows that is not as it was written."""


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(os.path.expanduser(path))  # As pandas does.

    def held_plan(self) -> Plan:
        if (plan := self.plan()) is None:
            raise HeartlessError(f"there is no study in {self.path}")
        return plan

    def schema(self) -> pa.Schema:
        """The columns of every file. Under the user's own job, they grow as rows come."""
        return pq.read_schema(_content(self.path / _PLAN)).remove_metadata()

    def plan(self) -> Plan | None:
        """That of the study that is there, or None if the folder is new or empty."""
        with file_faults(self.path):
            names = set(os.listdir(self.path)) if self.path.exists() else set()
        if _PLAN not in names:
            if names - {*LEFTOVERS, ".DS_Store"}:
                raise HeartlessError(f"{self.path} holds other files, and no study")
            return None
        content = _content(self.path / _PLAN)
        try:
            metadata = pq.read_schema(content).metadata
            version, plan = int(metadata[_VERSION_KEY]), json.loads(metadata[_PLAN_KEY])
            if version <= FORMAT_VERSION:
                return Plan(**plan, mark=json.loads(metadata.get(_MARK_KEY, "null")))
        except (OSError, ValueError, TypeError, KeyError):
            raise HeartlessError(f"{self.path / _PLAN} is damaged, or not a study's") from None
        raise HeartlessError(
            f"{self.path} is in format {version}: upgrade heartless to open it", code="newer-format"
        )

    @contextmanager
    def claimed(self, plan: Plan) -> Iterator[None]:
        """The folder is this run's alone, and only now can it be written to."""
        self.check_is_for(plan)
        with claim(self.path) as self._drafts:
            if (held := self.check_is_for(plan)) is None:
                self._write_plan(plan, schema(plan))
            elif held.count < plan.count or held.mark != plan.mark:
                self._write_plan(plan, self.schema())
            yield

    def _write_plan(self, plan: Plan, columns: pa.Schema) -> None:
        mark = {_MARK_KEY: json.dumps(plan.mark)} if plan.mark else {}
        self._replace(_PLAN, columns.empty_table(), {_PLAN_KEY: plan.to_json()} | mark)

    def check_is_for(self, plan: Plan) -> Plan | None:
        """Gives the plan that is there already, if any."""
        held = self.plan()
        if held and (differences := plan.differences(held)):
            raise self.refusal(differences)
        return held

    def refusal(self, differences: list[str]) -> HeartlessError:
        return HeartlessError(
            f"{self.path} holds a different study ({'; '.join(differences)}): give another folder"
        )

    def parts(self) -> list[int]:
        names = (re.fullmatch(r"part-(\d{7})\.parquet", name) for name in os.listdir(self.path))
        return sorted(int(name[1]) for name in names if name)

    def read(self, part: int, *, mend: bool = False) -> pa.Table | None:
        """Every column is read, even by a caller that needs few, since damage may lie in any.

        With `mend`, a file that an interrupted `_widen` left behind is written again.
        """
        path = self.path / _part_name(part)
        if not path.exists():
            return None
        content, plan, columns = _content(path), self.held_plan(), self.schema()
        if (stored := _sound_rows(content, part, plan, columns)) is None:
            cure = "run the study again, and it does those deals again"
            raise DamagedPart(f"{path} is damaged: {cure}")
        table = conformed(stored, columns)
        if mend and stored.schema != columns:
            self._replace(path.name, table, {})
        return table

    def remove(self, part: int) -> None:
        with file_faults(path := self.path_of(part)):
            os.unlink(path)

    def path_of(self, part: int) -> str:
        return str(self.path / _part_name(part))

    def add(self, tables: list[pa.Table]) -> None:
        """Each row takes the place of any that has its index."""
        columns = self._widen([table.schema for table in tables])
        rows = pa.concat_tables(conformed(table, columns) for table in tables)
        parts = pc.divide(rows["index"], ROWS_IN_A_FILE)
        for part in pc.unique(parts).to_pylist():
            table = rows.filter(pc.equal(parts, part))
            if (held := self.read(part)) is not None:
                kept = held.filter(pc.invert(pc.is_in(held["index"], table["index"])))
                table = pa.concat_tables([kept, table])
            self._replace(_part_name(part), table.sort_by("index"), {})

    def _widen(self, schemas: list[pa.Schema]) -> pa.Schema:
        """Makes room in every file for new columns and wider types, as readers of Parquet need."""
        plan, held = self.held_plan(), self.schema()
        columns = held
        for other in schemas:
            columns = widened(columns, other, len(schema(plan)))
        if columns != held:
            self._write_plan(plan, columns)
            for part in self.parts():
                self._replace(_part_name(part), self.read(part), {})
        return columns

    def _replace(self, name: str, table: pa.Table, metadata: dict[bytes, str]) -> None:
        content = pa.BufferOutputStream()
        table = table.replace_schema_metadata(metadata | {_VERSION_KEY: str(FORMAT_VERSION)})
        try:
            repeated = ["game", "options"]
            pq.write_table(table, content, use_dictionary=repeated, write_page_checksum=True)
        except pa.ArrowNotImplementedError as error:
            raise HeartlessError(f"the job's columns cannot be stored: {error}") from None
        try:
            with replacing(self.path / name, self._drafts / "draft") as file:
                file.write(content.getvalue())
        except OSError as error:
            cause = f"{self.path / name}: {error.strerror or error}; run the study again to go on"
            raise OSError(error.errno, cause) from None


def _sound_rows(
    content: pa.BufferReader, part: int, plan: Plan, columns: pa.Schema
) -> pa.Table | None:
    """Checksums cover the values. This covers the rest: the columns, and which deals these are."""
    fixed, first = schema(plan), part * ROWS_IN_A_FILE
    own = range(first, min(first + ROWS_IN_A_FILE, plan.count))
    with (
        suppress(OSError, ValueError, pa.ArrowException),
        pq.ParquetFile(content, page_checksum_verification=True) as file,
    ):
        table = file.read(use_threads=False)
        is_sound = (
            len(table) == file.metadata.num_rows
            and pa.schema(list(table.schema)[: len(fixed)]) == fixed
            and widened(columns, table.schema, len(fixed)) == columns
            and len(set(table["index"].to_pylist()).intersection(own)) == len(table)
        )
        return table if is_sound else None
    return None


def holds_study(folder: Path) -> bool:
    return os.path.exists(folder / _PLAN)


def _part_name(part: int) -> str:
    return f"part-{part:07}.parquet"


def _content(path: Path) -> pa.BufferReader:
    """Arrow cannot open every path that Python can."""
    with file_faults(path):
        return pa.BufferReader(path.read_bytes())
