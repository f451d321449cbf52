"""`heartless advise`."""

import math
import re
from typing import Annotated

import typer

import heartless as hl
from heartless._render.words import cards_by_seat, holdings, seat_name, title
from heartless.cli import _flags
from heartless.cli._advice import draw_advice
from heartless.cli._hand import Seen, on_turn, read_hand
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._output import draw, print_json, progress, say
from heartless.cli._seats import read_seat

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
        own = (state.turn or 0) if seat is None else read_seat(seat, state.rules, "--seat")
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
    draw(title(view, place) + "\n", "bold")
    draw(f"{seat_name(view, view.seat)} holds  {holdings(view.rules, view.hand)}")
    if view.trick:
        say(f"On the table: {cards_by_seat(view, view.seat - len(view.trick), view.trick)}")
    draw()
    draw_advice(view, advice)
    draw()
    say(
        "The score is for the whole deal, with a 95% margin; low is good. "
        '"Behind the best" also counts what the others score.',
        "dim",
    )
    draw()
