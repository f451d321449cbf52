"""`heartless simulate`."""

from typing import Annotated

import heartless as hl
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._output import draw_report, print_json, progress_bar


def simulate(
    *,
    choices: Annotated[list[str], _flags.choices_option()],
    given: _flags.Given = None,
    cards_each: _flags.CardsEach = None,
    seat: Annotated[
        str | None, flag("--seat SEAT", "Who chooses.  [default: South, or else 0]")
    ] = None,
    game: _flags.Game = None,
    options: _flags.Options = None,
    passing: Annotated[
        str | None,
        flag("--passing WAY", "left, right, across, each or none.  [default: as a choice needs]"),
    ] = None,
    deals: Annotated[
        int, flag("--deals N", "Each is played once for each choice.", min=2)
    ] = 10_000,
    level: Annotated[str, flag("--level NAME", "Of the bots that decide all else.")] = "easy",
    judge: _flags.Judge = None,
    seed: _flags.DealSeed = None,
    threads: _flags.Threads = _flags.ALL_CORES,
    memory_mb: _flags.MemoryMb = 256,
    as_json: _flags.Json = False,
) -> None:
    """Compare one seat's choices on many deals that fit a description."""
    with progress_bar("deals") as advance:
        found = hl.analysis.simulate(
            _flags.read_rules(game, options),
            _flags.read_given(given),
            choices=choices,
            seat=seat,
            passing=passing,
            cards_each=cards_each,
            deals=deals,
            level=level,
            judge=judge or "bots",
            seed=seed,
            threads=threads,
            memory_mb=memory_mb,
            progress=lambda done: advance(done, deals),
        )
    if as_json:
        print_json(found.to_dict())
    else:
        draw_report(hl._core.simulation_report(found.to_dict()))
    if not found.is_complete:
        raise KeyboardInterrupt
