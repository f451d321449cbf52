"""From one typed hand, and what its holder has seen, to a view."""

import os
import re
from dataclasses import dataclass
from typing import Any

import heartless as hl
from heartless._render.words import counted, seat_name
from heartless.cli._seats import read_seat, usual_seat
from heartless.formats import parse_cards

_LARGEST_HAND = 18
_FILE_OR_RECORD = re.compile(r"[{\[\\]|\.(jsonl?|txt|pbn|[ct]sv)\b|^-?$|^\w*$|^\S*/\S*$", re.I)


def read_hand(words: list[str]) -> list[hl.Card] | None:
    """The cards of one hand, in any typed form; None for a whole deal or a file."""
    text = " ".join(words).strip()
    if any(map(os.path.exists, words)):
        return None
    try:
        hand = parse_cards(text)
    except hl.HeartlessError:
        is_more = text.count(".") > 3 or re.search(r"(?i)\b(north|east|west|seat|[NEW])\b", text)
        if is_more or len(text.splitlines()) > 4 or _FILE_OR_RECORD.search(text):
            return None
        raise
    return hand if 1 < len(hand) <= _LARGEST_HAND else None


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

    def view(self, rules: hl.Rules, hand: list[hl.Card]) -> hl.View:
        """For the seat that is named, or else for one whose turn it would be."""
        if len(hand) != rules.hand_size:
            raise hl.HeartlessError(
                f"the hand has {counted(len(hand), 'card')}, and {rules.players} players are dealt "
                f"{rules.hand_size} each: give it as it was dealt, with the cards since played"
            )
        facts, faults = self._facts(rules), []
        for seat in self._seats(rules, facts):
            try:
                return on_turn(hl.View(rules, seat, hand, **facts))
            except hl.HeartlessError as error:
                faults.append(error)
        raise faults[0]

    def _facts(self, rules: hl.Rules) -> dict[str, Any]:
        has_begun = bool(self.plays and self.plays.strip())
        passing = self.passing
        if passing is None and (self.passed or self.received):
            if len(rules.passing) > 1:
                raise hl.HeartlessError("say which way the cards went, as in --passing left")
            passing = rules.passing[0]
        elif passing is None and not has_begun:
            passing = rules.passing[0]
        nobody_bid = self.capot is None or self.capot.lower() == "none"
        return {
            "dealer": self.dealer,
            "leader": self.leader,
            "passing": passing,
            "passed": self.passed or (),
            "received": self.received or (),
            "bidding": rules.capot_bids and self.capot is None and not has_begun,
            "capot": None if nobody_bid else self.capot,
            "plays": self.plays or (),
            "widow": self.widow or (),
            "totals": self.totals,
        }

    def _seats(self, rules: hl.Rules, facts: dict[str, Any]) -> list[int]:
        if self.seat is not None:
            return [read_seat(self.seat, rules, "--seat")]
        if facts["totals"] or facts["capot"]:
            raise hl.HeartlessError(
                "with --totals or --capot, say which seat is yours: give --seat"
            )
        return [(usual_seat(rules) + step) % rules.players for step in range(rules.players)]


def on_turn(view: hl.View) -> hl.View:
    if view.phase == "over":
        raise hl.HeartlessError("the deal is over: `heartless review` goes through it")
    if view.turn != view.seat:
        raise hl.HeartlessError(
            f"it is not {seat_name(view, view.seat)}'s turn: give every card played up to that"
        )
    return view
