"""From one hand, and the flags that tell what its player has seen, to a View."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from typing import Any

import heartless as hl
from heartless._game.memory import remembered_cards
from heartless._game.rules import usual_seat
from heartless._game.spelling import read_with_small_cards
from heartless._render.words import card_faces, counted, seat_title
from heartless.cli._flags import read_seat_flag
from heartless.cli._input import EXTENSION
from heartless.cli._output import complain
from heartless.formats import parse_cards

_LARGEST_HAND = 18
_NOTES = re.compile(r"\b(north|east|west|seat|[NEW]|pass\w*)\b|[:\n]", re.IGNORECASE)
_FILE_OR_RECORD = re.compile(rf"[{{\[\\]|{EXTENSION}\b|^-?$|^\w*$|^\S*/\S*$", re.I)


def one_hand(words: list[str], is_remembered: bool) -> str | None:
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
    return text if (1 if is_remembered else 2) <= size <= _LARGEST_HAND else None


@contextmanager
def naming_the_flag() -> Iterator[None]:
    """An error that asks for a fact, as `needs-capot` does, gains the flag that gives it."""
    try:
        yield
    except hl.HeartlessError as error:
        if error.code.startswith("needs-"):
            error.args = (f"{error} (--{error.code.removeprefix('needs-')})",)
        raise


@dataclass
class Memory:
    """The flags of a position that is remembered, and not logged."""

    gone: str | None
    trick: str | None
    voids: list[str] | None
    points: list[int] | None
    tricks_won: list[int] | None
    first_trick_winner: str | None

    def is_given(self) -> bool:
        return any(getattr(self, field.name) is not None for field in fields(self))

    def read_voids(self) -> dict[str, str]:
        voids: dict[str, str] = {}
        for text in (t for each in self.voids or () for t in re.split(r",(?=[\w ]+[:=])", each)):
            seat, _, suits = text.replace("=", ":").partition(":")
            if not suits.strip():
                raise hl.HeartlessError(f"--void {text}: write SEAT:SUITS, as in --void E:DC")
            voids[seat] = f"{voids.get(seat, '')} {suits}"
        return voids


@dataclass
class Seen:
    """The flags that tell what has happened, as they were typed."""

    seat: str | None
    dealer: str | None
    leader: str | None
    passing: str | None
    passed: str | None
    received: str | None
    capot: str | None
    plays: str | None
    widow: str | None
    totals: list[int] | None
    memory: Memory

    def with_notes(self, record: dict[str, Any]) -> "Seen":
        """With what the text around the hand says, where no flag says it."""
        told = {key: value for key, value in record.items() if value is not None}
        names = {field.name for field in fields(self)}
        for key in told.keys() - names - {"hand", "game", "options"}:
            raise hl.HeartlessError(f"with one hand, a note of {key!r} cannot be used")
        for key in told.keys() & {"passing", "passed", "received", "dealer", "capot", "widow"}:
            if getattr(self, key) not in (None, told[key]):
                raise hl.HeartlessError(f"the text and --{key} both say that: give one")
        noted: dict[str, Any] = {key: str(told[key]) for key in told.keys() & names}
        noted["seat"] = self.seat or noted.get("seat")
        return replace(self, **noted)

    def view(self, rules: hl.Rules, hand: str) -> hl.View:
        """For the seat that is named, or else for one whose turn it would be."""
        if self.memory.is_given():
            return self._remembered(rules, hand)
        # Among logged cards, an x could be one of those that were passed or played.
        is_logged = self.plays or self.passed or self.received
        cards = parse_cards(hand) if is_logged else _with_small_cards(rules, hand=hand)["hand"]
        if len(cards) != rules.hand_size:
            raise hl.HeartlessError(
                f"the hand has {counted(len(cards), 'card')}, and {rules.players} players are "
                f"dealt {rules.hand_size} each: give it as it was dealt, with the cards since "
                "played; or else give the cards of the earlier tricks with --gone"
            )
        facts, faults = self._facts(rules), []
        for seat in self._seats(rules):
            try:
                return on_turn(hl.View(rules, seat, cards, **facts))
            except hl.HeartlessError as error:
                faults.append(error)
        raise faults[0]

    @naming_the_flag()
    def _remembered(self, rules: hl.Rules, hand: str) -> hl.View:
        for name in ("plays", "dealer", "leader", "passing", "passed", "received"):
            if getattr(self, name) is not None:
                raise hl.HeartlessError(
                    f"--{name} goes with the hand as it was dealt, and --gone and the other "
                    "flags from memory with the hand as it is now: use one way"
                )
        memory = self.memory
        cards = _with_small_cards(
            rules, hand=hand, trick=memory.trick, gone=memory.gone, widow=self.widow
        )
        return hl.View.from_memory(
            rules,
            self._seats(rules)[0],
            **cards,
            voids=memory.read_voids(),
            points=memory.points,
            tricks_won=memory.tricks_won,
            first_trick_winner=memory.first_trick_winner,
            capot=self.capot,
            totals=self.totals,
        )

    def _facts(self, rules: hl.Rules) -> dict[str, Any]:
        has_begun = bool(self.plays and str(self.plays).strip())
        passing = self.passing
        if passing is None and (self.passed or self.received):
            if len(rules.passing) > 1:
                raise hl.HeartlessError("say which way the cards went, as in --passing left")
            passing = rules.passing[0]
        elif passing is None and not has_begun:
            passing = rules.passing[0]
        return {
            "dealer": self.dealer,
            "leader": self.leader,
            "passing": passing,
            "passed": self.passed or (),
            "received": self.received or (),
            "bidding": rules.capot_bids and self.capot is None and not has_begun,
            "capot": self.capot,
            "plays": self.plays or (),
            "widow": self.widow or (),
            "totals": self.totals,
        }

    def _seats(self, rules: hl.Rules) -> list[int]:
        if self.seat is not None:
            return [read_seat_flag(self.seat, rules)]
        if self.totals or (self.capot or "none").lower() != "none":
            raise hl.HeartlessError(
                "with --totals or --capot, say which seat is yours: give --seat"
            )
        return [(usual_seat(rules) + step) % rules.players for step in range(rules.players)]


def _with_small_cards(rules: hl.Rules, **typed: str | None) -> dict[str, Any]:
    """The cards of each place, with a note of those that stand for an x."""
    texts = {place: text for place, text in typed.items() if text and text.strip()}
    cards = remembered_cards(rules, {place: texts.get(place, ()) for place in typed})
    for place, text in texts.items():
        if small := {*cards[place]}.difference(read_with_small_cards(text)):
            complain(f"note: {place}: each x is the lowest card free: {card_faces(rules, small)}")
    return cards


def on_turn(view: hl.View) -> hl.View:
    if view.phase == "over":
        raise hl.HeartlessError("the deal is over: `heartless review` goes through it")
    if view.turn != view.seat:
        raise hl.HeartlessError(
            f"it is not {seat_title(view.rules, view.seat)}'s turn: give every card up to that"
        )
    return view
