"""One person's match against bots, as `heartless play` and the board both run and save it."""

import io
from collections.abc import Sequence
from typing import Any, BinaryIO, Self

from heartless import _core
from heartless._game.checks import at, known_name
from heartless._game.labels import labels_of
from heartless._game.match import Match
from heartless._game.state import State
from heartless._io.shared_file import SharedFile
from heartless.formats import write_deals
from heartless.formats._reading import records_of_match

Records = Sequence[dict[str, Any]]

USUAL_LEVEL = _core.USUAL_LEVEL


class SoloMatch(_core.SoloMatch):
    """`last` is the state of the match's last record, which tells of the person and the bots."""

    def __init__(self, match: Match, last: State, labels: Records = ()) -> None:
        super().__init__(match._core, last)
        self.rules = match.rules
        self.labels = labels  # Of each record that was read, since a Match keeps none.

    @classmethod
    def read(cls, source: str | BinaryIO) -> Self:
        records = records_of_match(source)
        dated = _core.DATED_LABELS
        labels = [
            {key: value for key, value in labels_of(record).items() if key not in dated}
            for record in records
        ]
        with at(source if isinstance(source, str) else source.name):
            return cls.from_records(records, labels)

    @classmethod
    def from_records(cls, records: Records, labels: Records = ()) -> Self:
        return cls(Match.from_records(records), State.from_record(records[-1]), labels)

    def records(self) -> list[dict[str, Any]]:
        records = self.strict_records()
        for record, labels in zip(records, self.labels, strict=False):
            record |= labels
        return records


class MatchFile(SharedFile):
    """A match's file, in the format of its extension. It is written only if the match has moved."""

    _records: list[dict[str, Any]] | None = None

    def read(self) -> SoloMatch:
        with self.reading() as file:
            solo = SoloMatch.read(file)
        self._records = solo.records()
        return solo

    def save(self, solo: SoloMatch) -> None:
        if (records := solo.records()) != self._records:
            content, named = io.BytesIO(), known_name(self.path.suffix[1:], ("json", "csv", "pbn"))
            write_deals(records, content, named or "jsonl")
            self.write(content.getvalue())
            self._records = records
