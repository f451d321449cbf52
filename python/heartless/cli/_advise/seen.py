"""From one hand, and the flags that tell what its player has seen, to a View."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import heartless as hl
from heartless._game.memory import remembered_cards
from heartless._game.rules import usual_seat
from heartless._game.spelling import read_with_small_cards
from heartless._game.view import view_of_hand
from heartless._io.seating import LARGEST_HAND
from heartless._render.words import card_faces
from heartless.cli._flags import read_seat_flag
from heartless.cli._input import EXTENSION
from heartless.cli._output import complain
from heartless.formats import parse_cards

Seen = dict[str, Any]  # The flags that were given, under the names of a View's arguments.

_OF_THE_ORDER = ("plays", "dealer", "leader")
_FROM_MEMORY = ("gone", "trick", "voids", "points", "tricks_won", "first_trick_winner")
_OF_ONE_HAND = ("dealer", "passing", "passed", "received", "capot", "widow")

_NOTES = re.compile(r"\b(north|east|west|seat|[NEW]|pass\w*)\b|[:\n]", re.IGNORECASE)
_FILE_OR_RECORD = re.compile(rf"[{{\[\\]|{EXTENSION}\b|^-?$|^\w*$|^\S*/\S*$", re.I)


def one_hand(words: list[str], seen: Seen) -> str | None:
    """The text of one hand, in any typed form; None for a whole deal or a file."""
    text = " ".join(words).strip()
    if any(map(os.path.exists, words)):
        return None
    try:
        size = len(read_with_small_cards(text))
    except hl.HeartlessError:
        is_more = text.count(".") > 3 or _NOTES.search(text)
        if is_more or _FILE_OR_RECORD.search(text):
            return None
        raise
    return text if (1 if seen.keys() & _FROM_MEMORY else 2) <= size <= LARGEST_HAND else None


@contextmanager
def naming_the_flag() -> Iterator[None]:
    """An error that asks for a fact, as `needs-capot` does, gains the flag that gives it."""
    try:
        yield
    except hl.HeartlessError as error:
        if error.code.startswith("needs-"):
            error.args = (f"{error} (--{error.code.removeprefix('needs-')})",)
        raise


def check_suits_a_record(seen: Seen) -> None:
    if seen.keys() & _FROM_MEMORY or any(map(seen.get, _OF_ONE_HAND)):
        raise hl.HeartlessError(
            "--dealer, --passing, --passed, --received, --capot, --widow and those from memory "
            "go with one hand, written as AQ2.T93..KJ87542: a record has keys of its own"
        )


def with_notes(seen: Seen, record: dict[str, Any]) -> Seen:
    """With what the text around the hand says, where no flag says it."""
    noted = {}
    for key, value in record.items():
        if value is None or key in ("hand", "game", "options"):
            continue
        if key not in ("seat", *_OF_THE_ORDER, *_OF_ONE_HAND):
            raise hl.HeartlessError(f"with one hand, a note of {key!r} cannot be used")
        if key in _OF_ONE_HAND and seen.get(key, value) != value:
            raise hl.HeartlessError(f"the text and --{key} both say that: give one")
        if key != "seat" or not seen.get("seat"):
            noted[key] = str(value)
    return seen | noted


def view_of(rules: hl.Rules, hand: str, seen: Seen) -> hl.View:
    """For the seat that is named, or else for one whose turn it would be."""
    if seen.keys() & _FROM_MEMORY:
        told: Seen = {"seat": usual_seat(rules)} | seen | _remembered(rules, hand, seen)
        with naming_the_flag():
            return hl.View.from_memory(rules, **told | _seat(rules, seen))
    return view_of_hand(rules, seen | {"hand": _dealt_hand(rules, hand, seen)} | _seat(rules, seen))


def _dealt_hand(rules: hl.Rules, hand: str, seen: Seen) -> list[hl.Card]:
    # Among logged cards, an x could be one of those that were passed or played.
    is_logged = any(map(seen.get, ("plays", "passed", "received")))
    return parse_cards(hand) if is_logged else _with_small_cards(rules, hand=hand)["hand"]


def _remembered(rules: hl.Rules, hand: str, seen: Seen) -> Seen:
    """The cards and the voids, which have yet to be read."""
    if name := next(filter(seen.__contains__, _OF_THE_ORDER), None):
        raise hl.HeartlessError(
            f"--{name} goes with the hand as it was dealt, and --gone and the other "
            "flags from memory with the hand as it is now: use one way"
        )
    typed = {place: seen.get(place) for place in ("trick", "gone", "widow")}
    cards = _with_small_cards(rules, seen.get("passed", ""), hand=hand, **typed)
    return cards | {"voids": _voids(seen.get("voids", []))}


def _voids(flags: list[str]) -> dict[str, str]:
    voids: dict[str, str] = {}
    for text in (text for each in flags for text in re.split(r",(?=[\w ]+[:=])", each)):
        seat, _, suits = text.replace("=", ":").partition(":")
        if not suits.strip():
            raise hl.HeartlessError(f"--void {text}: write SEAT:SUITS, as in --void E:DC")
        voids[seat] = f"{voids.get(seat, '')} {suits}"
    return voids


def _seat(rules: hl.Rules, seen: Seen) -> Seen:
    if "seat" in seen:
        return {"seat": read_seat_flag(seen["seat"], rules)}
    if seen.get("totals") or (seen.get("capot") or "none").lower() != "none":
        raise hl.HeartlessError("with --totals or --capot, say which seat is yours: give --seat")
    return {}


def _with_small_cards(rules: hl.Rules, passed: str = "", **typed: str | None) -> dict[str, Any]:
    """The cards of each place, with a note of those that stand for an x."""
    texts = {place: text for place, text in typed.items() if text and text.strip()}
    cards = remembered_cards(rules, {place: texts.get(place, ()) for place in typed}, passed)
    for place, text in texts.items():
        if small := {*cards[place]}.difference(read_with_small_cards(text)):
            complain(f"note: {place}: each x is the lowest card free: {card_faces(rules, small)}")
    return cards
