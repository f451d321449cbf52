"""The list of commands."""

from typing import Annotated

import typer

import heartless as hl
from heartless.cli._advise import advise
from heartless.cli._arena import arena
from heartless.cli._board import board
from heartless.cli._deal import deal
from heartless.cli._games import games
from heartless.cli._play import play
from heartless.cli._progress import progress
from heartless.cli._puzzle import puzzle
from heartless.cli._review import review
from heartless.cli._show import show
from heartless.cli._simulate import simulate
from heartless.cli._solve import solve
from heartless.cli._study import study

# Help is plain text, because drawing it with Rich would double the time that it takes.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_FOR_A_PLAYER = (solve, show, advise, review, play, puzzle, progress, board)
for command in (*_FOR_A_PLAYER, arena, simulate, deal, games):
    app.command()(command)
app.add_typer(study, name="study")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"heartless {hl.__version__}")
        raise typer.Exit


@app.callback()
def _heartless(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An engine and an exact solver for the Hearts family of card games."""
