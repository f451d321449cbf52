"""`heartless games`."""

from typing import Annotated

import typer

import heartless as hl
from heartless._core import game_summary, game_title, setting
from heartless._game.options import OPTIONS
from heartless._game.rules import settings_of, table_sizes
from heartless.cli import _flags
from heartless.cli._output import draw, draw_grid, print_json, say


def games(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The game whose options to list.")
    ] = None,
    *,
    as_json: _flags.Json = False,
) -> None:
    """List the games, or the options of one."""
    chosen = [hl.Rules(game) for game in ([name] if name else hl.GAMES)]
    if as_json:
        for rules in chosen:
            print_json({"game": rules.game, "options": settings_of(rules)})
    elif name:
        _draw_options(chosen[0])
    else:
        rows = [[rules.game, _players(rules), game_summary(rules.game)] for rules in chosen]
        draw_grid(["Game", "Players", "What counts"], rows)
        draw()
        say("Choose one with --game NAME. `heartless games NAME` lists its options.")


def _draw_options(rules: hl.Rules) -> None:
    draw(f"{game_title(rules._core)}: {game_summary(rules.game)}\n", "bold")
    settings = settings_of(rules) | {"values": "as above", "passing": "see below"}
    rows = [[key, setting(settings[key]), kind.meaning] for key, kind in OPTIONS.items()]
    draw_grid(["Option", "Default", "Meaning"], rows)
    draw()
    say(f"Passing, deal after deal: {', '.join(rules.passing)}.")
    say("Change an option with --option KEY=VALUE.")


def _players(rules: hl.Rules) -> str:
    allowed = table_sizes(rules.game)
    return f"{rules.players} ({allowed[0]}-{allowed[-1]})"
