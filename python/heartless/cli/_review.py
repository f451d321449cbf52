"""`heartless review`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import heartless as hl
from heartless._game.match import MatchFollower, is_being_played
from heartless._io.atomic import replacing
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._output import complain, draw_report, print_json, progress
from heartless.cli._retry import retry_mistakes

if TYPE_CHECKING:
    from heartless.analysis import Review


def review(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    claim: _flags.Claim = None,
    seats: Annotated[
        list[str] | None,
        flag(
            "--seat SEAT",
            "Whose play to review, or all. Repeatable.  [default: the record's side, or all]",
        ),
    ] = None,
    html: Annotated[
        Path | None, flag("--html FILE", "Write the review as a page, in place of the tables.")
    ] = None,
    examples: _flags.Examples = False,
    retry: Annotated[
        bool, flag("--retry", "Try each mistake again, in place of the tables.")
    ] = False,
    totals: Annotated[
        str | None,
        flag(
            "--totals N,N,...",
            "The match totals before the deal, from seat 0 on.  [default: a saved match's]",
        ),
    ] = None,
    time_limit: Annotated[
        float, flag("--time-limit SECONDS", "For solving each deal with open hands, or inf.")
    ] = 10,
    samples: _flags.VerdictSamples = 1000,
    seed: _flags.SampleSeed = 0,
    memory_mb: _flags.MemoryMb = 256,
    threads: _flags.Threads = _flags.ALL_CORES,
    as_json: _flags.Json = False,
) -> None:
    """Say what each pass and card of a played deal cost."""
    if not time_limit >= 0:
        raise hl.HeartlessError("--time-limit must be 0 or more seconds, or inf for no limit")
    defaults = Defaults(game, _flags.read_options(options), leader, plays, claim)
    if retry and (html or as_json):
        raise hl.HeartlessError("--retry goes with neither --html nor --json")
    if html is not None:
        _flags.check_output_path(html, "--html", "a page", ".html", ".htm")
    means = {
        "time_limit": 0 if retry else time_limit,
        "samples": samples,
        "seed": seed,
        "threads": threads,
        "memory_mb": memory_mb,
    }
    stated_totals = _flags.read_numbers(totals, "--totals")
    follower, for_page, of_match = MatchFollower(), list["Review"](), list["Review"]()

    def deliver(found: Review) -> None:
        if html is not None:
            for_page.append(found)
        if found.number:
            of_match.append(found)
        if as_json:
            print_json(found.to_dict())
        elif retry:
            retry_mistakes(found)
        elif html is None:
            draw_report(hl._core.review_report(found, examples))

    def sum_up() -> None:
        if len(of_match) > 1 and not (as_json or html or retry):
            draw_report(hl._core.match_report(of_match))
        of_match.clear()

    def answer(position: Position) -> None:
        sheet = follower.follow(position.record)
        if sheet is None or sheet.deals == 0:
            sum_up()
        if is_being_played(position.record, position.state):
            _pass_over(position, sheet.totals if sheet else None, as_json)
            return
        if sheet and stated_totals and sheet.deals == 0:
            complain(f"note: {position.place}: the match's own totals are used, not --totals")
        elif not sheet and not stated_totals and "match" in position.record:
            complain(
                f"note: {position.place}: its match's totals are unknown, so it is judged alone"
            )
        match = {"totals": sheet.totals, "earlier": follower.earlier()} if sheet else {}
        _review(
            position.state,
            _read_seats(seats, position.state.rules),
            means | {"totals": stated_totals} | match,
            lambda found: deliver(replace(found, label=position.place)),
        )

    def answer_hand(record: dict[str, Any], _is_typed: bool) -> None:
        sum_up()
        view = defaults.view_of(record, seats[0] if seats else None, stated_totals)
        _review(view, _read_seats(seats, view.rules), means, deliver)

    try:
        with suppress(EOFError):  # The player leaves the retries.
            answer_each(deal, defaults, answer, as_json, answer_hand)
    finally:  # The good deals of a file get their sum and page, even after a bad one or Ctrl-C.
        sum_up()
        if html is not None and for_page:
            with replacing(html) as file:
                file.write(for_page[0].to_html(*for_page[1:]).encode())
            complain(f"The review is in {html}")


def _review(
    state: hl.State | hl.View,
    seats: Iterable[int] | None,
    means: dict[str, Any],
    deliver: Callable[[Review], None],
) -> None:
    found = None

    def keep(doing: str, so_far: Review | None) -> None:
        nonlocal found
        found = so_far
        announce(doing)

    try:
        with progress() as announce:
            found = hl.analysis.review(state, seats, progress=keep, **means)
    finally:  # After Ctrl-C, what is proven so far is still true.
        if found is not None:
            deliver(found)


def _pass_over(position: Position, totals: list[int] | None, as_json: bool) -> None:
    """Even the costs would tell of the other hands. Each deal still has its line of JSON."""
    place = f"{position.place}: " if position.place else ""
    complain(f"note: {place}this deal is still being played: finish it to have it reviewed")
    if as_json:
        empty = hl.analysis.Review(position.state, (), totals=tuple(totals) if totals else None)
        print_json(empty.to_dict())


def _read_seats(seats: list[str] | None, rules: hl.Rules) -> Iterable[int] | None:
    if seats and "all" in map(str.lower, seats):
        return range(rules.players)
    return {_flags.read_seat_flag(text, rules) for text in seats or ()} or None
