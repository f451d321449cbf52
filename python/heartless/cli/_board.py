"""`heartless board`."""

from typing import Annotated

import typer

import heartless as hl
from heartless._extras import install_command
from heartless.cli._input import entries
from heartless.cli._output import complain


def board(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Files of deals to open, in any format."),
    ] = None,
    *,
    port: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=65535, show_default="any that is free", help="Port."),
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Set up, analyse, play and review deals in the browser."""
    try:
        from heartless.board._server import Board
    except ModuleNotFoundError as error:
        raise hl.HeartlessError(
            f"the board needs {error.name}. Install it with: {install_command('board')}"
        ) from None

    server = Board(entries(files or []), port)
    print(server.address, flush=True)
    complain("The board is at that address, for this computer only. Ctrl-C stops it.")
    if not no_browser:
        server.open_in_browser()
    server.serve_forever()
