"""`heartless advise`."""

from functools import partial
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._game.match import MatchFollower, is_being_played
from heartless._game.records import options_of_record
from heartless.cli import _flags
from heartless.cli._advise.answer import answer_view
from heartless.cli._advise.seen import Memory, Seen, on_turn, one_hand
from heartless.cli._flags import read_numbers, read_seat_flag
from heartless.cli._input import Defaults, Position, answer_each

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
    gone: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help="From memory: all the earlier tricks, in any order."),
    ] = None,
    trick: Annotated[
        str | None, typer.Option(metavar="CARDS", help="From memory: the cards on the table.")
    ] = None,
    voids: Annotated[
        list[str] | None,
        typer.Option("--void", metavar="SEAT:SUITS", help="From memory, as in E:DC. Repeatable."),
    ] = None,
    points: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="From memory: the points taken, from seat 0 on."),
    ] = None,
    tricks_won: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="From memory: the tricks won, from seat 0 on."),
    ] = None,
    first_trick_winner: Annotated[
        str | None, typer.Option(metavar="SEAT", help="From memory: who won the first trick.")
    ] = None,
    totals: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="The match totals from seat 0 on, to play to them."),
    ] = None,
    choices: Annotated[
        list[str] | None,
        typer.Option(
            "--choice", metavar="CARDS", help="A pass or card of your own to price. Repeatable."
        ),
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
    tell = partial(answer_view, bot, choices or [], as_json)
    match_totals = read_numbers(totals, "--totals")
    counts = read_numbers(points, "--points"), read_numbers(tricks_won, "--tricks-won")
    memory = Memory(gone, trick, voids, *counts, first_trick_winner)
    facts = (dealer, leader, passing, passed, received, capot, plays, widow)
    seen = Seen(seat, *facts, match_totals, memory)
    if (text := one_hand(hand or [], memory.is_given())) is not None:
        tell(seen.view(_flags.read_rules(game, options), text))
        return
    defaults = Defaults(game, _flags.read_options(options), leader, plays)
    has_own_flags = any((dealer, passing, passed, received, capot, widow, memory.is_given()))

    def refuse_own_flags() -> None:
        if has_own_flags:
            raise hl.HeartlessError(
                "--dealer, --passing, --passed, --received, --capot, --widow and those from memory "
                "go with one hand, written as AQ2.T93..KJ87542: a record has keys of its own"
            )

    follower = MatchFollower()

    def answer(position: Position) -> None:
        refuse_own_flags()
        state, sheet = position.state, follower.follow(position.record)
        known = sheet.totals if sheet and match_totals is None else match_totals
        # In a saved match, the seat to play may be a bot, whose hand is a secret.
        side = state.side if is_being_played(position.record, state) else None
        usual = side[0] if side else state.turn or 0
        own = usual if seat is None else read_seat_flag(seat, state.rules)
        tell(on_turn(state.view(own, totals=known)), position.place)

    def answer_hand(record: dict[str, Any], is_typed: bool) -> None:
        told = defaults.fill(record)
        if is_typed or record.keys() <= {"hand", "seat", "game", "options", "plays"}:
            rules = hl.Rules(told["game"] or "hearts", **options_of_record(told))
            cards = told["hand"]
            view = seen.with_notes(told).view(
                rules, cards if isinstance(cards, str) else " ".join(map(str, cards))
            )
        else:
            refuse_own_flags()
            del told["claimed_by"]
            view = on_turn(hl.View.from_record({"totals": match_totals, "seat": seat} | told))
        tell(view)

    answer_each(hand, defaults, answer, as_json, answer_hand)
