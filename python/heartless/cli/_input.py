"""From the command line's deal, files or standard input to states."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import typer

import heartless as hl
from heartless.cli._output import BAD_INPUT, complain, print_json
from heartless.formats import Entry, parse_deal, read_deals

# A word that is meant as a file even if there is none: bare, with a folder, or with an extension.
_FILE_NAME = re.compile(r"(?![{\[])([^.\s]+|.*[/\\].*|.*\.(jsonl?|txt|pbn|csv)|[^.]+\.\w+)", re.I)


class Position(NamedTuple):
    state: hl.State
    place: str


@dataclass
class Defaults:
    """What the flags supply where a record is silent."""

    game: str | None
    options: dict[str, Any]
    leader: str | None
    plays: str | None
    _overruled: set[str] = field(default_factory=set)

    def fill(self, record: dict[str, Any]) -> dict[str, Any]:
        filled = dict(record)
        for key, value in (("game", self.game), ("leader", self.leader), ("plays", self.plays)):
            if value is not None:
                self._supply(filled, key, value, f"--{key}")
        stated = record.get("options") or {}
        if self.options and isinstance(stated, dict):
            filled["options"] = dict(stated)
            for key, value in self.options.items():
                self._supply(filled["options"], key, value, f"--option {key}")
        return filled

    def _supply(self, stated: dict[str, Any], key: str, value: Any, flag: str) -> None:
        if stated.get(key) in (None, ""):
            stated[key] = value
        elif str(stated[key]).lower() != str(value).lower() and flag not in self._overruled:
            self._overruled.add(flag)
            complain(f"note: {flag} is not used for a record that has its own")


def answer_each(
    words: list[str] | None, defaults: Defaults, answer: Callable[[Position], None], as_json: bool
) -> None:
    """Answer every deal. A bad one in a file is reported in its place, and the rest go on."""
    words = words or _piped_input()
    game, options = defaults.game or "hearts", defaults.options
    if not all(map(_names_file, words)):
        record = defaults.fill(parse_deal(" ".join(words), game, options=options))
        answer(Position(hl.State.from_record(record), place=""))
        return
    failed = False
    for entry in _entries(words):
        try:
            record = defaults.fill(entry.record(game, options=options))
            with _at(entry.place):
                answer(Position(hl.State.from_record(record), entry.place))
        except hl.HeartlessError as error:
            failed = True
            complain(str(error))
            if as_json:
                print_json({"error": str(error)})
    if failed:
        raise typer.Exit(BAD_INPUT)


def _piped_input() -> list[str]:
    if sys.stdin is None or sys.stdin.isatty():
        raise hl.HeartlessError("give a deal, a file of deals, or - for standard input")
    return ["-"]


def _names_file(word: str) -> bool:
    # Unlike Path.exists, this does not raise for a deal that is too long to be a name.
    return os.path.exists(word) or bool(_FILE_NAME.fullmatch(word))


def _entries(names: list[str]) -> Iterator[Entry]:
    for name in names:
        if name == "-" and sys.stdin is None:
            raise hl.HeartlessError("standard input is closed")
        entry = None
        for entry in read_deals(sys.stdin.buffer if name == "-" else name):
            yield entry
        if entry is None:
            raise hl.HeartlessError(f"{'<stdin>' if name == '-' else name}: there is no deal in it")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except hl.HeartlessError as error:
        raise hl.HeartlessError(f"{place}: {error}") from None
