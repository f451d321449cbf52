"""`heartless study run` and `heartless study report`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import heartless as hl
from heartless.cli import _flags
from heartless.cli._distribution import draw_report
from heartless.cli._input import entries
from heartless.cli._output import BAD_INPUT, complain, print_json, progress_bar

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
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the results go.")],
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="Without a file: how many deals to deal.")
    ] = None,
    seed: _flags.DealSeed = None,
    fix: Annotated[
        list[str] | None,
        typer.Option(metavar="SEAT=CARDS", help="Cards that a seat is always dealt. Repeatable."),
    ] = None,
    job: Annotated[
        str, typer.Option(metavar="NAME", help="value, moves, slams, avoid or play.")
    ] = "value",
    side: Annotated[
        str | None, typer.Option(metavar="SEATS", help="Whose value.  [default: the seat to play]")
    ] = None,
    cards: Annotated[
        str | None, typer.Option("--cards", metavar="CARDS", help="For avoid.  [default: QS]")
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="NAME", help="For play: the bots'.  [default: normal]")
    ] = None,
    passing: Annotated[
        str | None, typer.Option(metavar="WAY", help="For play: a pass before each deal.")
    ] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="For each deal.  [default: none]")
    ] = None,
    memory_mb: _flags.MemoryMb = 256,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to run on.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Processes to start here.  [default: one a core]"),
    ] = None,
    as_json: _flags.Json = False,
) -> None:
    """Run a study, or go on with one that was stopped."""
    _require_extra()
    with progress_bar("deals") as advance:
        found = hl.study.run(
            out,
            entries(files) if files else None,
            rules=game or "hearts",
            options=_flags.read_options(options),
            leader=leader,
            plays=plays,
            count=count,
            seed=seed,
            fixed=_read_fixed(fix),
            passing=passing,
            job=job,
            side=side,
            cards=cards,
            level=level,
            time_limit=time_limit,
            memory_mb=memory_mb,
            scheduler=scheduler,
            workers=workers,
            progress=advance,
        )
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
        Path | None, typer.Option(metavar="FILE", help="Also draw them, as .png, .svg or .pdf.")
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
    if not as_json:
        draw_report(found)
        return
    values = [{"value": value} | share._asdict() for value, share in found.values.items()]
    shares = {"values": values, "unproven": found.unproven._asdict()}
    print_json(asdict(found) | shares | {"missing": found.missing})
