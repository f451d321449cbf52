"""Where `play` keeps its match: never over another's work, nor at the cost of its own."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import heartless as hl
from heartless._io.shared_file import ChangedError
from heartless._render.words import sentence
from heartless._solo import MatchFile, SoloMatch
from heartless.cli._output import say


def save_as_new(solo: SoloMatch, wanted: Path | None) -> MatchFile:
    """Without a name that is wanted, it is named by the date."""
    try:
        if wanted is None:
            return _save_under_free_name(solo, _dated())
        (file := MatchFile(wanted)).save(solo)
        return file
    except ChangedError:
        raise hl.HeartlessError(f"{wanted} exists already: give --save a new name") from None
    except hl.HeartlessError as error:
        cause = f"cannot save the match as {error}; give --save another place"
        raise hl.HeartlessError(cause) from None


class Saver:
    """If its file is refused, it moves to a new one beside that, or else in the current folder."""

    def __init__(self, solo: SoloMatch, file: MatchFile) -> None:
        self._solo, self.file = solo, file

    def save(self) -> None:
        try:
            self.file.save(self._solo)
        except hl.HeartlessError as refusal:
            for path in (self.file.path, _dated()):
                with suppress(hl.HeartlessError):
                    self.file = _save_under_free_name(self._solo, path)
                    say(f"{refusal}, so your match goes on in {self.file.path}", "yellow")
                    return
            raise hl.HeartlessError(f"cannot save the match as {refusal}") from None

    def save_or_warn(self) -> None:
        """To stop would lose the moves that are not saved, which a later try may keep."""
        try:
            self.save()
        except hl.HeartlessError as error:
            say(f"{sentence(str(error))} It will be tried again at your next move.", "yellow")


def _dated() -> Path:
    return Path(f"{time.strftime('heartless-%Y%m%d-%H%M')}.jsonl")


def _save_under_free_name(solo: SoloMatch, like: Path) -> MatchFile:
    names = (like.with_stem(f"{like.stem}-{number}") for number in count(2))
    file = MatchFile(like)
    while True:
        try:
            file.save(solo)
            return file
        except ChangedError:
            file = MatchFile(next(names))
