"""The core's diagram of a state, as blocks of a report."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from heartless import _core
from heartless._game.rules import Rules
from heartless._render.blocks import BLANK, Block, Grid, Lines, Paragraph
from heartless._render.words import seat_title, title

if TYPE_CHECKING:
    from heartless._game.state import State


def heading(rules: Rules, place: str = "") -> Lines:
    return Lines(title(rules, place) + "\n", "bold")


def position_blocks(state: State) -> Iterator[Block]:
    """The diagram without its heading, and the points so far."""
    history, (header, *tricks), hands, notes = _core.diagram_parts(state)
    if history:
        yield from (Lines("\n".join(history)), BLANK)
    if tricks:
        yield from (Grid(header, tricks), BLANK)
    yield Lines("\n".join(hands + notes))
    if any(state.scores) and not state.is_over:
        points = (
            f"{n} for {seat_title(state.rules, seat)}" for seat, n in enumerate(state.scores) if n
        )
        yield Paragraph(f"Points so far: {', '.join(points)}.")


def trick_grid(state: State) -> Grid:
    """The finished tricks, with the card that was led marked by >."""
    header, *tricks = _core.diagram_parts(state)[1]
    return Grid(header, tricks)
