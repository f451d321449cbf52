"""`heartless study run` and `heartless study report`."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import heartless as hl
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._input import Defaults, entries
from heartless.cli._output import BAD_INPUT, complain, draw_report, print_json, progress_bar
from heartless.cli._users_code import users_object

if TYPE_CHECKING:
    from heartless.study import Report

study = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Solve or play many deals, into Parquet files.",
)


@study.command()
def run(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Files of deals, or - for standard input."),
    ] = None,
    *,
    out: Annotated[Path, flag("--out FOLDER", "Where the results go.")],
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    count: Annotated[
        int | None, flag("--count N", "Without a file: how many deals to deal.")
    ] = None,
    seed: _flags.DealSeed = None,
    fix: Annotated[
        list[str] | None, flag("--fix SEAT=CARDS", "Cards that a seat is always dealt. Repeatable.")
    ] = None,
    given: _flags.Given = None,
    cards_each: _flags.CardsEach = None,
    job: Annotated[
        str,
        flag(
            "--job NAME",
            "value, moves, slams, avoid, selfish, play, simulate, or a function as module:name.",
        ),
    ] = "value",
    side: Annotated[
        str | None, flag("--side SEATS", "Whose value.  [default: the seat to play]")
    ] = None,
    cards: Annotated[str | None, flag("--cards CARDS", "For avoid.  [default: QS]")] = None,
    choices: Annotated[list[str] | None, _flags.choices_option()] = None,
    judge: _flags.Judge = None,
    level: Annotated[
        str | None, flag("--level NAME", "The bots'.  [default: normal; easy for simulate]")
    ] = None,
    passing: Annotated[
        str | None,
        flag("--passing WAY", "For play, simulate or a function: a pass before each deal."),
    ] = None,
    time_limit: Annotated[
        float | None, flag("--time-limit SECONDS", "For each deal.  [default: none]")
    ] = None,
    memory_mb: _flags.MemoryMb = 256,
    scheduler: Annotated[
        str | None, flag("--scheduler ADDRESS", "A Dask scheduler to run on.")
    ] = None,
    workers: Annotated[
        int | None, flag("--workers N", "Processes to start here.  [default: one a core]")
    ] = None,
    as_json: _flags.Json = False,
) -> None:
    """Run a study, or go on with one that was stopped."""
    _require_extra()
    defaults = Defaults(game, _flags.read_options(options), leader, plays)
    # What a user's code prints must not get among the results.
    with redirect_stdout(sys.stderr), progress_bar("deals") as advance:
        found = hl.study.run(
            out,
            defaults.noting(entries(files)) if files else None,
            rules=game or "hearts",
            options=defaults.options,
            leader=leader,
            plays=plays,
            count=count,
            seed=seed,
            fixed=_read_fixed(fix),
            given=_flags.read_given(given),
            cards_each=cards_each,
            passing=passing,
            job=_read_job(job),
            side=side,
            cards=cards,
            choices=choices,
            judge=judge,
            level=level,
            time_limit=time_limit,
            memory_mb=memory_mb,
            scheduler=scheduler,
            workers=workers,
            progress=advance,
        )
    for path in found.damaged:
        complain(f"note: {path} was damaged, so its deals were done again")
    _print(found, as_json)
    for message in found.errors:
        complain(message)
    if found.bad:
        raise typer.Exit(BAD_INPUT)


@study.command()
def report(
    folders: Annotated[list[Path], typer.Argument(metavar="FOLDER...", help="Studies' folders.")],
    *,
    plot: Annotated[
        Path | None, flag("--plot FILE", "Also draw them, as .png, .svg or .pdf.")
    ] = None,
    as_json: _flags.Json = False,
) -> None:
    """Give the distribution of a study's values, with intervals."""
    _require_extra()
    reports = list(map(hl.study.report, folders))
    if plot is not None:
        hl.study.plot(reports, plot)
    for found in reports:
        _print(found, as_json)
    damaged = [path for found in reports for path in found.damaged]
    for path in damaged:
        complain(f"{path} is damaged, and left out: run the study again to mend it")
    if damaged:
        raise typer.Exit(BAD_INPUT)


def _read_job(name: str) -> Any:
    if ":" not in name:
        return name
    if not callable(job := users_object(name)):
        raise hl.HeartlessError(f"{name} must be a function from a State to a dict of columns")
    return job


def _require_extra() -> None:
    try:
        import heartless.study  # noqa: F401
    except ModuleNotFoundError as error:
        raise hl.HeartlessError(str(error)) from None


def _read_fixed(settings: list[str] | None) -> dict[str, str] | None:
    fixed: dict[str, str] = {}
    for setting in settings or []:
        seat, _, cards = setting.partition("=")
        if not cards.strip() or seat in fixed:
            raise hl.HeartlessError(f"--fix {setting}: name each seat once, as in --fix 'S=QS 2S'")
        fixed[seat] = cards
    return fixed or None


def _print(found: Report, as_json: bool) -> None:
    values = [{"value": value} | share._asdict() for value, share in found.values.items()]
    shares = {"values": values, "unproven": found.unproven._asdict()}
    choices = [
        {"choice": name, "score": score._asdict(), "difference": difference._asdict()}
        for name, score, difference in found.choices
    ]
    results = asdict(found) | shares | {"missing": found.missing, "choices": choices}
    if as_json:
        print_json(results)
    else:
        draw_report(hl._core.study_report(results))
