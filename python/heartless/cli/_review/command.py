"""The command line of `heartless review`."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import typer

import heartless as hl
from heartless.cli import _flags
from heartless.cli._flags import read_seat
from heartless.cli._input import Defaults, Position, answer_each
from heartless.cli._output import complain, print_json, progress
from heartless.cli._review import report
from heartless.cli._review.findings import Review
from heartless.cli._review.hindsight import look_back
from heartless.cli._review.page import page
from heartless.cli._review.steps import as_steps
from heartless.cli._review.terminal import draw_review


def review(
    deal: _flags.Deal = None,
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    seats: Annotated[
        list[str] | None,
        typer.Option(
            "--seat",
            metavar="SEAT",
            help="Whose play to review, or all. Repeatable.  [default: the record's side, or all]",
        ),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the review as a page, in place of the tables."),
    ] = None,
    time_limit: Annotated[
        float,
        typer.Option(metavar="SECONDS", help="For solving each deal with open hands, or inf."),
    ] = 10,
    samples: Annotated[int, _flags.samples_option("Deals to sample for each decision.")] = 1000,
    seed: _flags.SampleSeed = 0,
    memory_mb: _flags.MemoryMb = 256,
    as_json: _flags.Json = False,
) -> None:
    """Say what each pass and card of a played deal cost."""
    if not time_limit >= 0:
        raise hl.HeartlessError("--time-limit must be 0 or more seconds, or inf for no limit")
    defaults = Defaults(game, _flags.read_options(options), leader, plays)
    if html is not None:
        _check_page_path(html)
    bot = hl.Bot(seed=seed, samples=samples)
    job = _Job(seats, bot, time_limit, memory_mb, as_json, with_page=html is not None)
    try:
        answer_each(deal, defaults, job.answer, as_json)
    finally:  # The good deals of a file get their page, even after a bad one or Ctrl-C.
        if html is not None and job.pages:
            html.write_text(page(job.pages), encoding="utf-8")
            complain(f"The review is in {html}")


@dataclass
class _Job:
    seats: list[str] | None
    bot: hl.Bot
    time_limit: float
    memory_mb: int
    as_json: bool
    with_page: bool
    pages: list[dict[str, Any]] = field(default_factory=list)

    def answer(self, position: Position) -> None:
        made = Review(position.state, position.place, self._seats(position.state))
        with progress() as announce:
            made.assess(self.bot, self.memory_mb, announce)
        try:
            with progress() as announce:
                look_back([finding.open for finding in made.findings], self.time_limit, announce)
        finally:  # After Ctrl-C, what is proven so far is still true.
            self._deliver(made)

    def _deliver(self, made: Review) -> None:
        if self.with_page:
            self.pages.append(as_steps(made))
        if self.as_json:
            print_json(report.as_json(made))
        elif not self.with_page:
            draw_review(made)

    def _seats(self, state: hl.State) -> list[int]:
        everyone = list(range(state.rules.players))
        if not self.seats:
            return sorted(state.to_record().get("side", everyone))
        if "all" in map(str.lower, self.seats):
            return everyone
        return sorted({read_seat(text, state.rules, "--seat") for text in self.seats})


def _check_page_path(path: Path) -> None:
    """Before the work, which may be long. A slip such as `--html match.jsonl` must lose nothing."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise hl.HeartlessError(f"--html {path}: no file can be written there")
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise hl.HeartlessError(f"--html {path}: that file exists, and is not named as a page")
