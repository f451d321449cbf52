"""`heartless progress`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import heartless as hl
from heartless._io.atomic import replacing
from heartless.cli import _flags, _output
from heartless.cli._flags import flag

if TYPE_CHECKING:
    from heartless.analysis import Progress


def progress(
    matches: Annotated[
        list[Path],
        typer.Argument(
            metavar="MATCH", help="Saved matches, the oldest first; or folders of .jsonl files."
        ),
    ],
    *,
    seat: Annotated[
        str | None, flag("--seat SEAT", "Whose play to judge.  [default: each match's own]")
    ] = None,
    plot: Annotated[Path | None, flag("--plot FILE", "Also draw it, as SVG.")] = None,
    samples: _flags.VerdictSamples = 1000,
    seed: _flags.SampleSeed = 0,
    threads: _flags.Threads = _flags.ALL_CORES,
    as_json: _flags.Json = False,
) -> None:
    """Sum up your mistakes over saved matches: their cost, its trend, and the commonest reasons."""
    if plot is not None:
        _flags.check_output_path(plot, "--plot", "a picture", ".svg")
    files = [file for path in matches for file in _files_at(path)]
    found = progress_over(files, seat, samples=samples, seed=seed, threads=threads)
    if as_json:
        _output.print_json(found.to_dict())
    else:
        _output.draw_report(found._report())
    if plot is not None:
        with replacing(plot) as file:
            file.write(found.to_svg().encode())


def progress_over(matches: Iterable[Any], seat: str | None = None, **means: int) -> Progress:
    with _output.progress() as announce:
        announce("Reviewing")
        return hl.analysis.progress(
            matches, seat, progress=lambda done: announce(f"Reviewing: {done} done"), **means
        )


def _files_at(path: Path) -> list[Path]:
    """`play` and the board name a match by its date, so the order of names is that of play."""
    files = sorted(path.glob("*.jsonl")) if path.is_dir() else [path]
    if not files:
        raise hl.HeartlessError(f"{path}: there is no .jsonl file in it")
    return files
