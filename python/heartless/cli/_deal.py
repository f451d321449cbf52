"""`heartless deal`."""

import secrets
from typing import Annotated

import typer

import heartless as hl
from heartless.cli import _flags
from heartless.cli._output import draw, print_json
from heartless.cli._words import title

_FRESH_SEEDS = 10**9


def deal(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same deals. Random if left out."),
    ] = None,
    index: Annotated[int, typer.Option(metavar="N", help="The first deal of the seed.")] = 0,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many deals.")] = 1,
    as_json: _flags.Json = False,
) -> None:
    """Deal at random, or again from a seed."""
    rules = hl.Rules(game or "hearts", **_flags.read_options(options))
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    for number in range(index, index + count):
        state = hl.State.random(rules, seed=seed, index=number)
        record = state.to_record()
        if as_json:
            print_json(record | {"meta": {"seed": seed, "index": number}})
            continue
        first_seat = "N:" if len(state.hands) == 4 else ""
        draw(title(state, f"seed {seed}, index {number}") + "\n", "bold")
        draw(f"{state}\n\n{first_seat}{' '.join(record['hands'])}\n")
