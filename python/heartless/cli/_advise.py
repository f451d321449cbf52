"""`heartless advise`."""

import math
import os
import re
from dataclasses import dataclass
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._render.diagram import heading
from heartless._render.words import cards_by_seat, counted, hand_line, seat_title
from heartless.cli import _flags
from heartless.cli._flags import read_seat_flag, usual_seat
from heartless.cli._input import EXTENSION, Defaults, Position, answer_each
from heartless.cli._output import draw, draw_advice, draw_blocks, print_json, progress, say
from heartless.formats import parse_cards

_SAMPLES = 2000
_MOST_PASSES = 10


def advise(
    hand: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HAND",
            help="Your hand as dealt, as in AQ2.T93..KJ87542. Or a whole deal, or files of deals.",
        ),
    ] = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    plays: _flags.Plays = None,
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="SEAT", help="Your seat.  [default: the one to play]"),
    ] = None,
    dealer: Annotated[str | None, typer.Option(metavar="SEAT", help="Who dealt.")] = None,
    leader: Annotated[
        str | None, typer.Option(metavar="SEAT", help="Who led to the first trick.")
    ] = None,
    passing: Annotated[
        str | None, typer.Option(metavar="WAY", help="left, right, across, each or none.")
    ] = None,
    passed: Annotated[str | None, typer.Option(metavar="CARDS", help="What you passed.")] = None,
    received: Annotated[str | None, typer.Option(metavar="CARDS", help="What you got.")] = None,
    capot: Annotated[
        str | None, typer.Option(metavar="SEAT", help="Who bid capot, or none.")
    ] = None,
    widow: Annotated[
        str | None, typer.Option(metavar="CARDS", help="The widow, if you took it.")
    ] = None,
    totals: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="The match totals from seat 0 on, to play to them."),
    ] = None,
    samples: Annotated[
        int | None, _flags.samples_option(f"Deals to sample.  [default: {_SAMPLES}]")
    ] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Sample for this long.")
    ] = None,
    seed: _flags.SampleSeed = 0,
    as_json: _flags.Json = False,
) -> None:
    """Weigh each card, or the best passes, from one hand."""
    if samples is None and time_limit is None:
        samples = _SAMPLES
    bot = hl.Bot(seed=seed, samples=samples, time_limit=time_limit)
    match_totals = None if totals is None else _read_totals(totals)
    cards = read_hand(hand or [])
    if cards is not None:
        facts = (dealer, leader, passing, passed, received, capot, plays, widow)
        view = Seen(seat, *facts, match_totals).view(_flags.read_rules(game, options), cards)
        _answer(bot, view, "", as_json)
        return
    if any((dealer, passing, passed, received, capot, widow)):
        raise hl.HeartlessError(
            "--dealer, --passing, --passed, --received, --capot and --widow go with one hand, "
            "written as AQ2.T93..KJ87542: a record has keys of its own"
        )

    def answer(position: Position) -> None:
        state = position.state
        own = (state.turn or 0) if seat is None else read_seat_flag(seat, state.rules)
        _answer(bot, on_turn(state.view(own, totals=match_totals)), position.place, as_json)

    answer_each(hand, Defaults(game, _flags.read_options(options), leader, plays), answer, as_json)


def _read_totals(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        raise hl.HeartlessError("--totals must be a whole number for each seat, as in 40,95,7,62")
    return list(map(int, words))


def _figure(value: float) -> float | None:
    """The error after one sample is infinite, which JSON cannot say."""
    return round(value, 3) if math.isfinite(value) else None


def _answer(bot: hl.Bot, view: hl.View, place: str, as_json: bool) -> None:
    with progress() as announce:
        announce("Sampling deals")
        advice = bot.advise(view)
    if view.phase == "passing":
        advice = advice[:_MOST_PASSES]
    if as_json:
        choices = [
            {"cards": str(each.cards)}
            | {key: _figure(getattr(each, key)) for key in ("expected", "error", "cost")}
            for each in advice
        ]
        print_json({"seat": view.seat, "phase": view.phase, "choices": choices})
        return
    draw_blocks(heading(view.rules, place))
    draw(f"{seat_title(view.rules, view.seat)} holds  {hand_line(view.rules, view.hand)}")
    if view.trick:
        say(f"On the table: {cards_by_seat(view.rules, view.seat - len(view.trick), view.trick)}")
    draw()
    draw_advice(view, advice)
    draw()
    say(
        "The score is for the whole deal, with a 95% margin; low is good. "
        '"Behind the best" also counts what the others score.',
        "dim",
    )
    draw()


_LARGEST_HAND = 18
_FILE_OR_RECORD = re.compile(rf"[{{\[\\]|{EXTENSION}\b|^-?$|^\w*$|^\S*/\S*$", re.I)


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
            return [read_seat_flag(self.seat, rules)]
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
            f"it is not {seat_title(view.rules, view.seat)}'s turn: give every card up to that"
        )
    return view
