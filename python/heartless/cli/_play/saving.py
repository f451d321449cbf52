"""The file in which a match is kept, a record a line."""

import json
import os
import shutil
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any

import heartless as hl
from heartless.formats import read_deals


class MatchFile:
    """A file that did not exist before, so that keeping it up to date overwrites nobody's work."""

    def __init__(self, path: Path | None) -> None:
        try:
            self.path = _create_dated() if path is None else _create(path)
        except FileExistsError:
            raise hl.HeartlessError(f"{path} exists already: give --save a new name") from None
        except OSError as error:
            raise hl.HeartlessError(
                f"cannot save the match as {error.filename}: {error.strerror}; "
                "give --save another place"
            ) from None

    def write(self, records: list[dict[str, Any]]) -> None:
        """All or nothing, so that a crash or a full disk leaves the last version whole."""
        handle, draft = tempfile.mkstemp(prefix=".heartless-", dir=self.path.parent)
        try:
            with open(handle, "w", encoding="utf-8") as file:
                file.writelines(json.dumps(record) + "\n" for record in records)
            shutil.copymode(self.path, draft)
            os.replace(draft, self.path)
        finally:
            Path(draft).unlink(missing_ok=True)


def read_match(name: str) -> tuple[hl.Match, str | None]:
    """The match, and the seat that the player had."""
    records = [entry.record() for entry in read_deals(name)]
    try:
        match = hl.Match.from_records(records)
    except hl.HeartlessError as error:
        raise hl.HeartlessError(f"{name}: {error}") from None
    if match.is_over:
        raise hl.HeartlessError(f"{name}: that match is over")
    side = hl.State.from_record(records[-1]).to_record().get("side")
    return match, str(side[0]) if side else None


def _create(path: Path) -> Path:
    path.touch(exist_ok=False)
    return path


def _create_dated() -> Path:
    stem, number = time.strftime("heartless-%Y%m%d-%H%M"), count(2)
    name = stem
    while True:
        try:
            return _create(Path(f"{name}.jsonl"))
        except FileExistsError:
            name = f"{stem}-{next(number)}"
