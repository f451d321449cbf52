"""`heartless advise`."""

from typing import Annotated, Any

import typer

import heartless as hl
from heartless import _core
from heartless._advice import read_choices
from heartless._bot import suspecting
from heartless._game.match import MatchFollower, is_being_played
from heartless._game.records import options_of_record
from heartless._render.words import harmless
from heartless.cli import _flags
from heartless.cli._advise.seen import (
    check_suits_a_record,
    naming_the_flag,
    one_hand,
    view_of,
    with_notes,
)
from heartless.cli._flags import flag, read_numbers, read_seat_flag
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._output import draw_report, print_json, progress, say

_SAMPLES = 2000


def advise(
    hand: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HAND",
            help="Your hand as dealt, as in AQ2.T93..KJ87542; with --gone, as it is now. "
            "Or a whole deal, or files.",
        ),
    ] = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    plays: _flags.Plays = None,
    seat: Annotated[
        str | None, flag("--seat SEAT", "Your seat.  [default: the one to play]")
    ] = None,
    dealer: Annotated[str | None, flag("--dealer SEAT", "Who dealt.")] = None,
    leader: Annotated[str | None, flag("--leader SEAT", "Who led to the first trick.")] = None,
    passing: Annotated[
        str | None, flag("--passing WAY", "left, right, across, each or none.")
    ] = None,
    passed: Annotated[str | None, flag("--passed CARDS", "What you passed.")] = None,
    received: Annotated[str | None, flag("--received CARDS", "What you got.")] = None,
    capot: Annotated[str | None, flag("--capot SEAT", "Who bid capot, or none.")] = None,
    widow: Annotated[str | None, flag("--widow CARDS", "The widow, if you took it.")] = None,
    gone: Annotated[
        str | None, flag("--gone CARDS", "From memory: all the earlier tricks, in any order.")
    ] = None,
    trick: Annotated[
        str | None, flag("--trick CARDS", "From memory: the cards on the table.")
    ] = None,
    voids: Annotated[
        list[str] | None, flag("--void SEAT:SUITS", "From memory, as in E:DC. Repeatable.")
    ] = None,
    points: Annotated[
        str | None, flag("--points N,N,...", "From memory: the points taken, from seat 0 on.")
    ] = None,
    tricks_won: Annotated[
        str | None, flag("--tricks-won N,N,...", "From memory: the tricks won, from seat 0 on.")
    ] = None,
    first_trick_winner: Annotated[
        str | None, flag("--first-trick-winner SEAT", "From memory: who won the first trick.")
    ] = None,
    totals: Annotated[
        str | None, flag("--totals N,N,...", "The match totals from seat 0 on, to play to them.")
    ] = None,
    deals_left: Annotated[
        int | None, flag("--deals-left N", "The deals to play in the match, with this one.")
    ] = None,
    choices: Annotated[
        list[str] | None, flag("--choice CARDS", "A pass or card of your own to price. Repeatable.")
    ] = None,
    given: Annotated[
        list[str] | None,
        flag("--given SEAT=CONDITIONS", "What you suspect of a hand now, as in E=QS. Repeatable."),
    ] = None,
    examples: _flags.Examples = False,
    samples: Annotated[
        int | None, _flags.samples_option(f"Deals to sample.  [default: {_SAMPLES}]")
    ] = None,
    time_limit: Annotated[
        float | None, flag("--time-limit SECONDS", "Sample for this long.")
    ] = None,
    seed: _flags.SampleSeed = 0,
    as_json: _flags.Json = False,
) -> None:
    """Weigh each card, or the best passes, from one hand."""
    if samples is None and time_limit is None:
        samples = _SAMPLES
    bot = hl.Bot(seed=seed, samples=samples, time_limit=time_limit)._core

    def tell(view: hl.View, place: str = "") -> None:
        _core.check_on_turn(view)
        if deals_left is not None:
            if view.totals is None or not view.rules.length:
                raise hl.HeartlessError("--deals-left goes with --totals and --option length=N")
            view = hl.View.from_record(view.to_record() | {"deals_left": deals_left})
        asked = read_choices(choices or [], view.phase)
        suspicions = _flags.read_given(given)
        suspected = suspecting(view, suspicions)
        with progress() as announce, naming_the_flag():
            announce("Sampling deals")
            advice = bot.advise(suspected, asked)
        if as_json:
            supposed = {"given": suspicions} if suspicions else {}
            print_json(_core.advice_record(bot, suspected, advice) | supposed)
        else:
            draw_report(_core.advice_report(bot, suspected, advice, harmless(place), examples))
            if given:
                say(f"All of this supposes {harmless('; '.join(given))}.")

    match_totals = read_numbers(totals, "--totals")
    flags = {
        "seat": seat,
        "dealer": dealer,
        "leader": leader,
        "passing": passing,
        "passed": passed,
        "received": received,
        "capot": capot,
        "plays": plays,
        "widow": widow,
        "totals": match_totals,
        "gone": gone,
        "trick": trick,
        "voids": voids,
        "points": read_numbers(points, "--points"),
        "tricks_won": read_numbers(tricks_won, "--tricks-won"),
        "first_trick_winner": first_trick_winner,
    }
    seen = {name: value for name, value in flags.items() if value is not None}
    if (text := one_hand(hand or [], seen)) is not None:
        tell(view_of(_flags.read_rules(game, options), text, seen))
        return
    defaults = Defaults(game, _flags.read_options(options), leader, plays)
    follower = MatchFollower()

    def answer(position: Position) -> None:
        check_suits_a_record(seen)
        state, sheet = position.state, follower.follow(position.record)
        known = sheet.totals if sheet and match_totals is None else match_totals
        # In a saved match, the seat to play may be a bot, whose hand is a secret.
        side = state.side if is_being_played(position.record, state) else None
        usual = side[0] if side else state.turn or 0
        own = usual if seat is None else read_seat_flag(seat, state.rules)
        view = state.view(own, totals=known)
        tell(view.in_match(follower.earlier()) if sheet else view, position.place)

    def answer_hand(record: dict[str, Any], is_typed: bool) -> None:
        told = defaults.fill(record)
        if is_typed or record.keys() <= {"hand", "seat", "game", "options", "plays"}:
            rules = hl.Rules(told["game"] or "hearts", **options_of_record(told))
            cards = told["hand"]
            text = cards if isinstance(cards, str) else " ".join(map(str, cards))
            view = view_of(rules, text, with_notes(seen, told))
        else:
            check_suits_a_record(seen)
            view = defaults.view_of(record, seat, match_totals)
        tell(view)

    answer_each(hand, defaults, answer, as_json, answer_hand)
