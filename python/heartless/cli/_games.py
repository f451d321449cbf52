"""`heartless games`."""

from typing import Annotated

import typer

import heartless as hl
from heartless._game.rules import settings_of
from heartless.cli import _flags
from heartless.cli._output import draw_report, print_json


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
        draw_report(hl._core.options_report(chosen[0]._core))
    else:
        draw_report(hl._core.games_report())
