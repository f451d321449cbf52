"""From the command line's deal, files or standard input to states."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import typer

import heartless as hl
from heartless._game.checks import at
from heartless._game.labels import labels_of
from heartless._game.options import named_options
from heartless._game.records import with_defaults
from heartless._game.rules import game_named
from heartless._game.seats import seat_number
from heartless._io.parsing import read_one_deal
from heartless._io.play import as_one_hand, as_record, is_typed_hand
from heartless.cli._output import BAD_INPUT, complain, print_json
from heartless.formats import Entry, read_deals
from heartless.formats._writing import WRITERS

EXTENSION = rf"\.({'|'.join(WRITERS)}|txt|tsv)"
# A word that is meant as a file even if there is none: bare, with a folder, or with an extension.
_FILE_NAME = re.compile(
    rf"(?![{{\[])([^.\s♠♥♦♣]+|\S*[/\\]\S*|.*{EXTENSION}|[^.\n]+\.[a-z]\w*)", re.I
)


AnswerHand = Callable[[dict[str, Any], bool], None]  # The flag says whether it was typed.


class Position(NamedTuple):
    state: hl.State
    place: str
    record: Mapping[str, Any] = {}  # As it was read, with the keys that a State drops.

    def labelled(self) -> dict[str, Any]:
        return self.state.to_record() | labels_of(self.record)


@dataclass
class Defaults:
    """What the flags supply where a record is silent."""

    game: str | None
    options: dict[str, Any]
    leader: str | None
    plays: str | None
    claim: str | None = None
    _overruled: set[str] = field(default_factory=set)

    def fill(self, record: dict[str, Any]) -> dict[str, Any]:
        flags = {"game": self.game, "leader": self.leader, "plays": self.plays}
        stated = _without_blanks(record, flags)
        if isinstance(options := stated.get("options") or {}, dict):
            options = stated["options"] = _without_blanks(named_options(options), self.options)
            for key, value in self.options.items():
                self._note_if_overruled(f"--option {key}", value, options.get(key))
        for key, value in flags.items():
            self._note_if_overruled(f"--{key}", value, stated.get(key))
        self._note_if_overruled("--claim", self.claim, stated.get("claimed_by"))
        return with_defaults(stated, flags | {"options": self.options, "claimed_by": self.claim})

    def record_of(self, fields: dict[str, Any]) -> dict[str, Any]:
        return self.fill(as_record(fields, self.game or "hearts", self.options))

    def view_of(
        self, record: dict[str, Any], seat: str | None = None, totals: list[int] | None = None
    ) -> hl.View:
        """That of one hand or one seat's log. `seat` and `totals` are for a record without."""
        told = self.fill(record)
        del told["claimed_by"]
        named = None if seat is None or seat.lower() == "all" else seat
        whole = {"seat": named, "totals": totals} | told
        if whole["seat"] is None:
            raise hl.HeartlessError("say whose hand it is: give --seat")
        return hl.View.from_record(whole)

    def noting(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """The same entries, with the notes that `fill` would give. A study fills them in itself."""
        has_flags = self.options or any((self.game, self.leader, self.plays))
        for entry in entries:
            if has_flags:
                with suppress(hl.HeartlessError):
                    self.record_of(entry._piece.read())
            yield entry

    def _note_if_overruled(self, flag: str, given: object, stated: object) -> None:
        if None in (given, stated) or flag in self._overruled:
            return
        if _gist(flag, given) != _gist(flag, stated):
            self._overruled.add(flag)
            complain(f"note: {flag} is not used for a record that has its own")


def _without_blanks(stated: dict[str, Any], flags: dict[str, Any]) -> dict[str, Any]:
    """A key that is left blank does not overrule its flag."""
    return {k: v for k, v in stated.items() if flags.get(k) is None or v not in (None, "")}


def _gist(flag: str, value: object) -> object:
    """Equal for two spellings of one game, seat or setting."""
    if flag in ("--game", "--leader", "--claim"):
        return game_named(value) if flag == "--game" else seat_number(value)
    return "".join(str(value).lower().split())


class Deals:
    """The positions in the input. A bad one in a file is reported, and the rest go on.

    `answer_hand`, if given, is called for a file that holds one seat's hand in place of a deal.
    """

    def __init__(
        self,
        words: list[str] | None,
        defaults: Defaults,
        as_json: bool = False,
        answer_hand: AnswerHand | None = None,
    ) -> None:
        self._words = words or _piped_input(defaults)
        self._defaults = defaults
        self._as_json = as_json
        self._answer_hand = answer_hand
        self._has_failed = False

    def __iter__(self) -> Iterator[Position]:
        if not self._words:
            yield from self._read({}, place="")
        elif _are_files(self._words):
            for entry in entries(self._words):
                try:
                    with at(entry.place):
                        positions = self._read(entry._piece.read(), entry.place)
                except hl.HeartlessError as error:
                    self.report("", error)
                else:
                    yield from positions
        else:
            fields, notes = read_one_deal(_as_one_text(self._words))
            for note in notes:
                complain(f"note: {note}")
            yield from self._read(fields, place="")

    def _read(self, fields: dict[str, Any], place: str) -> list[Position]:
        """One position; or none, where a hand has been answered."""
        game, options = self._defaults.game or "hearts", self._defaults.options
        if self._defaults.leader and fields.get("passes") and fields.get("leader") is None:
            fields = fields | {"leader": self._defaults.leader}
        if self._answer_hand and (hand := as_one_hand(fields, game, options)):
            self._answer_hand(hand, is_typed_hand(fields))
            return []
        record = self._defaults.record_of(fields)
        return [Position(hl.State.from_record(record), place, record)]

    def report(self, place: str, error: hl.HeartlessError) -> None:
        self._has_failed = True
        message = f"{place}: {error}" if place else str(error)
        complain(message)
        if self._as_json:
            print_json({"error": message, "code": error.code})

    def exit_if_failed(self) -> None:
        if self._has_failed:
            raise typer.Exit(BAD_INPUT)


def answer_each(
    words: list[str] | None,
    defaults: Defaults,
    answer: Callable[[Position], None],
    as_json: bool,
    answer_hand: AnswerHand | None = None,
) -> None:
    deals = Deals(words, defaults, as_json, answer_hand)
    for position in deals:
        try:
            answer(position)
        except hl.HeartlessError as error:
            if not position.place:
                raise
            deals.report(position.place, error)
    deals.exit_if_failed()


def _as_one_text(words: list[str]) -> str:
    """Several arguments that each hold spaces are a hand each; others were parted by the shell."""
    are_hands = len(words) >= 3 and all(" " in word or "." not in word for word in words)
    return ("\n" if are_hands and len(words) <= 7 else " ").join(words)


def _piped_input(defaults: Defaults) -> list[str]:
    """Standard input; or, where nothing comes from it, no file at all if --plays may be a log."""
    is_piped = sys.stdin is not None and not sys.stdin.isatty()
    if defaults.plays and not (is_piped and _has_input()):
        return []
    if not is_piped:
        raise hl.HeartlessError("give a deal, a file of deals, or - for standard input")
    return ["-"]


def _has_input() -> bool:
    stream = sys.stdin.buffer
    return not isinstance(stream, io.BufferedReader) or bool(stream.peek(1))


def _are_files(words: list[str]) -> bool:
    has_cards = any(re.fullmatch(r"[-AKQJTX0-9SHDC,/]{2,}", word, re.I) for word in words)
    if len(words) >= 3 and has_cards and not any(map(os.path.exists, words)):
        return False
    return all(map(_names_file, words))


def _names_file(word: str) -> bool:
    # Unlike Path.exists, this does not raise for a deal that is too long to be a name.
    return os.path.exists(word) or (len(word) < 5000 and bool(_FILE_NAME.fullmatch(word)))


def entries(names: list[str]) -> Iterator[Entry]:
    for name in names:
        if name == "-" and sys.stdin is None:
            raise hl.HeartlessError("standard input is closed")
        entry, told = None, set[str]()
        for entry in read_deals(sys.stdin.buffer if name == "-" else name):
            for kind, note in entry._piece.warnings.items():
                if kind not in told:  # Each kind is told once for a file.
                    told.add(kind)
                    complain(f"note: {entry.place}: {note}")
            yield entry
        if entry is None:
            raise hl.HeartlessError(f"{'<stdin>' if name == '-' else name}: there is no deal in it")
