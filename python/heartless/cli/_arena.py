"""`heartless arena`."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from types import SimpleNamespace
from typing import Annotated, Any

import typer

import heartless as hl
from heartless._core import lineup_of
from heartless._players import BatchedPlayer
from heartless._render.words import harmless
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._output import draw_report, print_json, progress_bar
from heartless.cli._users_code import blaming, users_object


def arena(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER PLAYER...",
            help=f"A level ({', '.join(hl.Bot.LEVELS)}), or a Python player as module:name. "
            "The last fills the seats that are left; with partners, two are a pair each.",
        ),
    ],
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    deals: Annotated[int, flag("--deals N", "Each is played once for each seating.", min=2)] = 100,
    seed: _flags.DealSeed = None,
    threads: _flags.Threads = _flags.ALL_CORES,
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
                entrants,
                rules,
                deals=deals,
                seed=seed,
                progress=lambda done: advance(done, deals),
                threads=threads,
            )

    lineup, means = lineup_of(rules._core, len(players)), standings.means
    rows = [
        {
            "name": name if as_json else harmless(name),
            "seats": lineup.count(place),
            "score": means[place]._asdict(),
            "difference": standings.difference(place, 0)._asdict(),
        }
        for place, name in enumerate(players)
    ]
    results = {"game": rules.game, "deals": deals, "seed": seed, "players": rows}
    if as_json:
        print_json(results)
    else:
        draw_report(hl._core.arena_report(rules._core, results))


_SEEDS = 2**64


def read_entrant(name: str, seed: int, place: int) -> Any:
    if ":" not in name:
        return hl.Bot(level=name, seed=(seed + place) % _SEEDS)
    player = users_object(name)
    if isinstance(player, hl.Bot):
        return player
    if isinstance(player, BatchedPlayer):
        return SimpleNamespace(choose_batch=_blamed(name, player.choose_batch))
    if not callable(player):
        raise hl.HeartlessError(
            f"{name} must be a Bot, or a function from a View to a move, or have choose_batch"
        )
    return _blamed(name, player)


def _blamed(name: str, choose: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def choose_or_blame(position: Any) -> Any:
        with blaming(name):
            return choose(position)

    return choose_or_blame
