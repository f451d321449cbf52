"""`heartless deal`."""

from typing import Annotated

import typer

import heartless as hl
from heartless.cli import _flags
from heartless.cli._output import draw, print_json
from heartless.cli._words import title


def deal(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seed: _flags.DealSeed = None,
    index: Annotated[int, typer.Option(metavar="N", help="The first deal of the seed.")] = 0,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many deals.")] = 1,
    as_json: _flags.Json = False,
) -> None:
    """Deal at random, or again from a seed."""
    rules = _flags.read_rules(game, options)
    seed = _flags.seed_or_fresh(seed)
    for number in range(index, index + count):
        state = hl.State.random(rules, seed=seed, index=number)
        record = state.to_record()
        if as_json:
            print_json(record | {"meta": {"seed": seed, "index": number}})
            continue
        first_seat = "N:" if len(state.hands) == 4 else ""
        draw(title(state, f"seed {seed}, index {number}") + "\n", "bold")
        draw(f"{state}\n\n{first_seat}{' '.join(record['hands'])}\n")
