"""`heartless solve`."""

import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._render.words import title
from heartless.cli import _flags
from heartless.cli._agenda import work_through
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._inquiry import Inquiry, Side
from heartless.cli._output import draw, print_json, progress, say
from heartless.cli._show import draw_points
from heartless.cli._verdict import draw_verdict

_SECONDS_FOR_A_PERSON = 30


def solve(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="SEATS", help="Solve for one seat or a partnership: S, 2, NS or 0,2."),
    ] = None,
    moves: Annotated[
        bool, typer.Option("--moves", help="With --json, add the value of each legal card.")
    ] = False,
    time_limit: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            help=f"For each deal, or inf.  [default: {_SECONDS_FOR_A_PERSON}; inf with --json]",
        ),
    ] = None,
    memory_mb: _flags.MemoryMb = 256,
    threads: Annotated[int, typer.Option(metavar="N", min=1, help="Threads for each search.")] = 1,
    as_json: _flags.Json = False,
) -> None:
    """Solve a deal exactly, with every card on view."""
    if time_limit is None:
        time_limit = math.inf if as_json else _SECONDS_FOR_A_PERSON
    if not time_limit > 0:
        raise hl.HeartlessError("--time-limit must be above 0 seconds, or inf for no limit")
    defaults = Defaults(game, _flags.read_options(options), leader, plays)
    solver = hl.Solver(memory_mb=memory_mb, threads=threads)
    # Answers that go to a file leave the terminal free for one progress line over the whole run.
    with progress(wanted=as_json and not sys.stdout.isatty()) as announce:
        job = _Job(solver, side, moves, time_limit, announce)
        answer_each(deal, defaults, job.print_answer if as_json else job.explain, as_json)


@dataclass
class _Job:
    solver: hl.Solver
    side: str | None
    with_moves: bool
    time_limit: float
    announce: Callable[[str], None]

    def print_answer(self, position: Position) -> None:
        state, side = position.state, self._side(position)
        if side is None and state.is_over:
            raise hl.HeartlessError("the deal is over, so no seat is to play: give --side")
        started = time.perf_counter()
        # Under a limit the position gets half the time, and its cards all that is left.
        share = self.time_limit / 2 if self.with_moves else self.time_limit
        with progress(wanted=sys.stdout.isatty()) as announce:
            for tell in (announce, self.announce):
                tell(f"Solving {position.place}")
            found = self.solver.solve(state, side=side, time_limit=_or_none(share))
            cards = {}
            if self.with_moves:
                left = max(self.time_limit - (time.perf_counter() - started), share)
                cards = self.solver.solve_moves(state, side=side, time_limit=_or_none(left))
        answer: dict[str, Any] = {
            "value": found.value,
            "low": found.low,
            "high": found.high,
            "best": None if found.best is None else str(found.best),
            "nodes": found.nodes + sum(each.nodes for each in cards.values()),
            "seconds": round(time.perf_counter() - started, 6),
        }
        if self.with_moves:
            answer["moves"] = {str(card): each.value for card, each in cards.items()}
        print_json(answer)

    def explain(self, position: Position) -> None:
        state = position.state
        inquiry = Inquiry(self.solver, state, self._side(position))
        draw(title(state, position.place) + "\n", "bold")
        draw(str(state))
        draw_points(state)
        draw()
        if state.is_over:
            return
        try:
            with progress() as announce:
                work_through(inquiry.questions, self.time_limit, announce)
        except KeyboardInterrupt:
            draw_verdict(inquiry)
            raise
        draw_verdict(inquiry)
        if inquiry.questions:
            say(
                f"Time ran out after {self.time_limit:g} s. All that is shown is proven; for the "
                f"rest, allow more with --time-limit {max(10 * self.time_limit, 10):g}, "
                "or --time-limit inf.",
                "yellow",
            )
            draw()

    def _side(self, position: Position) -> Side | None:
        record = position.state.to_record()
        if self.side is not None:
            record = hl.State.from_record(record | {"side": self.side}).to_record()
        return tuple(sorted(record["side"])) if "side" in record else None


def _or_none(seconds: float) -> float | None:
    return seconds if math.isfinite(seconds) else None
