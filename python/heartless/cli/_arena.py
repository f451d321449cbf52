"""`heartless arena`."""

import importlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._arena import lineup_of
from heartless._render.diagram import heading
from heartless.cli import _flags
from heartless.cli._output import draw, draw_blocks, draw_grid, print_json, progress_bar, say


def arena(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER PLAYER...",
            help=f"A level ({', '.join(hl.Bot.LEVELS)}), or a Python function as module:name. "
            "The last fills the seats that are left; with partners, two are a pair each.",
        ),
    ],
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    deals: Annotated[
        int, typer.Option(metavar="N", min=2, help="Each is played once for each seating.")
    ] = 100,
    seed: _flags.DealSeed = None,
    as_json: _flags.Json = False,
) -> None:
    """Compare players on the same deals, with the seats rotated."""
    rules, seed = _flags.read_rules(game, options), _flags.seed_or_fresh(seed)
    if not 2 <= len(players) <= rules.players:
        raise hl.HeartlessError(f"name from 2 to {rules.players} players, as in: normal simple")
    # What a user's code prints must not get among the results.
    with redirect_stdout(sys.stderr):
        entrants = [read_entrant(name, seed, place) for place, name in enumerate(players)]
        with progress_bar("deals") as advance:
            standings = hl.arena(
                entrants, rules, deals=deals, seed=seed, progress=lambda done: advance(done, deals)
            )

    seats = list(map(lineup_of(rules, len(players)).count, range(len(players))))
    gaps = [standings.difference(place, 0) for place in range(len(players))]
    rows = list(zip(players, seats, standings.means, gaps, strict=True))
    if as_json:
        results: list[dict[str, Any]] = [
            {"name": name, "seats": count, "score": mean._asdict(), "difference": gap._asdict()}
            for name, count, mean, gap in rows
        ]
        print_json({"game": rules.game, "deals": deals, "seed": seed, "players": results})
        return
    draw_blocks(heading(rules, f"{deals:,} deals, seed {seed}"))
    cells = [[name, str(count), str(mean), _gap_text(*gap)] for name, count, mean, gap in rows]
    cells[0][-1] = ""
    draw_grid(["Player", "Seats", "Points a deal", f"Against {players[0]}"], cells)
    draw()
    say("Low is good. Each deal was played once for each seating, and ± is a 95% interval.", "dim")


def _gap_text(mean: float, low: float, high: float) -> str:
    verdict = "worse" if low > 0 else "better" if high < 0 else "too close to call"
    return f"{mean:+z.2f} ± {high - mean:.2f}, {verdict}"


_SEEDS = 2**64


def read_entrant(name: str, seed: int, place: int) -> hl.Bot | Callable[[hl.View], Any]:
    if ":" not in name:
        return hl.Bot(level=name, seed=(seed + place) % _SEEDS)
    module, _, attribute = name.partition(":")
    # An installed command does not look in the current folder, as `python` does.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    with _blaming(name):
        player = attrgetter(attribute)(importlib.import_module(module.removesuffix(".py")))
    if isinstance(player, hl.Bot):
        return player
    if not callable(player):
        raise hl.HeartlessError(f"{name} must be a Bot, or a function from a View to a move")

    def choose(view: hl.View) -> Any:
        with _blaming(name):
            return player(view)

    return choose


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """A fault in a user's code is bad input, so its message names the player and the line."""
    try:
        yield
    except Exception as error:
        library = (str(Path(hl.__file__).parent), str(Path(importlib.__file__).parent), "<frozen")
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames[2:] if not f.filename.startswith(library)]
        place = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
        raise hl.HeartlessError(f"{name}: {type(error).__name__}{place}: {error}") from error
