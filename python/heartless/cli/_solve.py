"""`heartless solve`."""

from __future__ import annotations

import math
import sys
import time
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import heartless as hl
from heartless import _core
from heartless._game.seats import SideLike, read_side
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._output import draw, draw_position, draw_report, print_json, progress, say

if TYPE_CHECKING:
    from collections.abc import Callable

    from heartless.analysis import Summary

_SECONDS_FOR_A_PERSON = 30


def solve(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    claim: _flags.Claim = None,
    side: Annotated[
        str | None, flag("--side SEATS", "Solve for one seat or a partnership: S, 2, NS or 0,2.")
    ] = None,
    moves: Annotated[
        bool, flag("--moves", "With --json, add the value of each legal card.")
    ] = False,
    selfish: Annotated[
        bool, flag("--selfish", "Let every seat play for itself, and give all their scores.")
    ] = False,
    forecast: Annotated[
        bool,
        flag("--forecast", "Give the scores to expect among good players, not the worst case."),
    ] = False,
    time_limit: Annotated[
        float | None,
        flag(
            "--time-limit SECONDS",
            f"For each deal, or inf.  [default: {_SECONDS_FOR_A_PERSON}; inf with --json]",
        ),
    ] = None,
    memory_mb: _flags.MemoryMb = 256,
    threads: _flags.Threads = _flags.ALL_CORES,
    as_json: _flags.Json = False,
) -> None:
    """Solve a deal exactly, with every card on view."""
    if time_limit is None:
        time_limit = math.inf if as_json else _SECONDS_FOR_A_PERSON
    if not time_limit > 0:
        raise hl.HeartlessError("--time-limit must be above 0 seconds, or inf for no limit")
    if selfish and side is not None:
        raise hl.HeartlessError("--selfish gives every seat's score, so it takes no --side")
    defaults = Defaults(game, _flags.read_options(options), leader, plays, claim)
    if forecast:
        if selfish or side is not None:
            raise hl.HeartlessError(
                "--forecast is for every seat, and takes no --side or --selfish"
            )
        answer_each(deal, defaults, partial(_print_forecast, as_json=as_json), as_json)
        return
    solver = hl.Solver(memory_mb=memory_mb, threads=threads)

    def explain_by(ask: Callable[..., tuple[Any, bool]], position: Position, doing: str) -> bool:
        with progress() as announce:
            announce(doing)
            report, is_complete = ask(solver._core, position.state, time_limit)
        _draw_answer(position, report)
        return is_complete

    def explain(position: Position) -> None:
        if selfish:
            is_complete = explain_by(_core.explain_selfish_play, position, "Solving selfish play")
        elif _is_last_pass(position.state, side):
            is_complete = explain_by(_core.explain_pass, position, "Solving each pass")
        else:
            means = {"time_limit": time_limit, "threads": threads, "memory_mb": memory_mb}
            is_complete = _explain(position, side, **means)
        if not is_complete:
            say(
                f"Time ran out after {time_limit:g} s. All that is shown is proven; for the rest, "
                f"allow more with --time-limit {max(10 * time_limit, 10):g}, or --time-limit inf.",
                "yellow",
            )
            draw()

    def print_answer(position: Position) -> None:
        with progress(wanted=sys.stdout.isatty()) as announce:

            def show(low: int, high: int) -> None:
                for tell in (announce, announce_in_run):
                    tell(f"Solving {position.place}: {low} to {high}")

            state, started = position.state, time.perf_counter()
            if selfish:
                answer = _core.selfish_answer(solver._core, state, moves, time_limit)
            elif _is_last_pass(state, side):
                answer = _core.pass_answer(solver.solve_pass(state, time_limit=time_limit))
            else:
                seats = state.side or claim if side is None else side
                answer = _answer(solver, state, seats, time_limit, moves, show)
        by_card = {"moves": answer.pop("moves")} if "moves" in answer else {}
        print_json(answer | {"seconds": round(time.perf_counter() - started, 6)} | by_card)

    # Answers that go to a file leave the terminal free for one progress line over the whole run.
    with progress(wanted=as_json and not sys.stdout.isatty()) as announce_in_run:
        answer_each(deal, defaults, print_answer if as_json else explain, as_json)


def _print_forecast(position: Position, as_json: bool) -> None:
    answer, report = _core.forecast_answer(position.state)
    if as_json:
        print_json(answer)
    else:
        _draw_answer(position, report)


def _draw_answer(position: Position, report: Any) -> None:
    draw_position(position.state, position.place)
    draw()
    draw_report(report)


def _is_last_pass(state: hl.State, side: str | None) -> bool:
    if len(state.waiting) == 1 and side is not None:
        raise hl.HeartlessError("the best pass is for the seat that makes it, so give no --side")
    return len(state.waiting) == 1


def _answer(
    solver: hl.Solver,
    state: hl.State,
    seats: SideLike | None,
    time_limit: float,
    with_moves: bool,
    show: Callable[[int, int], None],
) -> Any:
    if seats is None and state.is_over:
        raise hl.HeartlessError("the deal is over, so no seat is to play: give --side")
    started = time.perf_counter()
    found = solver.solve(state, seats, time_limit=time_limit, progress=show)
    time_left = max(time_limit - (time.perf_counter() - started), 0)
    cards = solver.solve_moves(state, seats, time_limit=time_left) if with_moves else None
    return _core.value_answer(found, cards)


def _explain(position: Position, side: str | None, **means: Any) -> bool:
    state, summary = position.state, None
    if side is not None:
        read_side(side, state.rules.players, hl.HeartlessError)  # Before anything is drawn.
    draw_position(state, position.place)
    draw()

    def keep(doing: str, so_far: Summary) -> None:
        nonlocal summary
        summary = so_far
        announce(doing)

    try:
        with progress() as announce:
            summary = hl.analysis.summarize(state, side, progress=keep, **means)
    finally:  # After Ctrl-C, what is proven so far is still true.
        if summary is not None:
            draw_report(_core.summary_report(summary))
    return summary.is_complete
