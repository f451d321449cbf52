"""The game and the options that a file has named, which hold until it names others."""

from collections.abc import Callable, Sequence
from functools import partial

from heartless._io.source import Fields, Piece
from heartless._io.text.line import Line
from heartless._io.text.noted_fields import rules_in
from heartless._io.text.notes import Note


class StandingRules:
    def __init__(self) -> None:
        self._game: list[Note] = []
        self._options: list[Note] = []

    def update(self, lines: Sequence[Line]) -> None:
        notes = [note for line in lines for note in line.notes]
        game = [note for note in notes if note.key == "game"]
        options = [note for note in notes if note.key == "options"]
        if any(note.key == "title" for note in notes):  # A diagram of ours speaks only for itself.
            self._game, self._options = [], []
        elif game or any(line.text.lower() == "hearts" for line in lines):
            self._game, self._options = game, options
        elif options:
            self._options = options

    def applied_to(self, piece: Piece) -> Piece:
        if notes := self._game + self._options:
            return piece._replace(read=partial(_read_under, notes, piece.read))
        return piece


def _read_under(notes: list[Note], read: Callable[[], Fields]) -> Fields:
    fields = read()
    return fields if "game" in fields else rules_in(notes) | fields
