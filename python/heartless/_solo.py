"""One person's match against bots, as `heartless play` and the board both run and save it."""

import io
from collections.abc import Sequence
from typing import Any, BinaryIO, Self

from heartless import _core
from heartless._bot import Bot
from heartless._game.cards import Card
from heartless._game.checks import at, known_name
from heartless._game.labels import labels_of
from heartless._game.match import Match
from heartless._game.rules import usual_seat
from heartless._game.state import State
from heartless._io.shared_file import SharedFile
from heartless.formats import read_deals, write_deals

Records = Sequence[dict[str, Any]]

USUAL_LEVEL = _core.USUAL_LEVEL

# These tell where a deal stood when it was written, which the next move makes untrue.
_DATED_LABELS = ("match", "scores", "turn", "legal")


class SoloMatch:
    """`match` holds every hand. No answer or error of this class tells where another card lies."""

    def __init__(
        self,
        match: Match,
        seat: int | None = None,
        level: str | None = None,
        undos: int = 0,
        labels: Records = (),
    ) -> None:
        self.match = match
        self.seat = usual_seat(match.rules) if seat is None else seat
        self.opponent = Bot(seed=match.seed, level=level or USUAL_LEVEL)
        self.undos = undos  # These tell a position from the same one, come back to.
        self.labels = labels  # Of each record that was read, since a Match keeps none.

    @classmethod
    def read(cls, source: str | BinaryIO) -> Self:
        records = []
        for entry in read_deals(source):
            records.append(entry.record())
            if "match" not in records[-1]:  # It is refused, however long the file is.
                break
        labels = [
            {key: value for key, value in labels_of(record).items() if key not in _DATED_LABELS}
            for record in records
        ]
        with at(source if isinstance(source, str) else source.name):
            return cls.from_records(records, labels)

    @classmethod
    def from_records(cls, records: Records, labels: Records = ()) -> Self:
        match = Match.from_records(records)
        return cls(match, *_core.solo_notes(State.from_record(records[-1])), labels)

    def strict_records(self) -> list[dict[str, Any]]:
        """Without the labels."""
        return _core.solo_records(self.match._core, self.seat, self.opponent.level, self.undos)

    def records(self) -> list[dict[str, Any]]:
        records = self.strict_records()
        for record, labels in zip(records, self.labels, strict=False):
            record |= labels
        return records

    def bots_move(self) -> Card:
        return self.opponent.choose(self.match.view())

    def pass_in_words(self) -> str:
        return _core.pass_in_words(self.match.state, self.seat)

    def moves_owed(self) -> int:
        """A pass is made whole, and any other move alone."""
        return _core.moves_owed(self.match.state, self.seat)

    def check_moves(self, moves: Sequence[Card]) -> None:
        """Raise IllegalMove unless the person, whose turn it is, may make these in turn."""
        _core.check_moves(self.match.state, self.seat, moves)

    def claimed_rest(self) -> list[Card]:
        """The rest of the deal, if the person's claim is good wherever the unseen cards lie."""
        return list(_core.claimed_rest(self.match.state, self.seat))

    def is_decided(self) -> bool:
        """Whether the person has several cards left, and can tell that none of them matters."""
        return _core.has_nothing_at_stake(self.match.view(self.seat))

    def undo(self) -> None:
        """Back to the person's last choice: over forced cards, and to the start of a pass."""
        _core.undo(self.match.state, self.seat)
        self.undos += 1

    def drop_unfinished_pass(self) -> None:
        """A pass is asked for whole, and a saved match may stop within one."""
        if _core.is_within_pass(self.match.state, self.seat):
            self.undo()

    def slam_choices(self) -> dict[str, list[int]]:
        """If the person has a slam to choose for, the totals that each choice leads to."""
        return dict(_core.slam_choices(self.match._core, self.seat))

    def bots_slam_choice(self) -> str | None:
        return None if self.match.slam_chooser is None else self.opponent.choose_slam(self.match)

    def score_rows(self) -> list[tuple[str, list[int]]]:
        """The score sheet, without its sums: a deal's row is named by its number."""
        return _core.score_rows(self.match._core)

    def sum_rows(self) -> list[tuple[str, list[int]]]:
        return _core.sum_rows(self.match._core)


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
