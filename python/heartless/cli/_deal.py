"""`heartless deal`."""

from typing import Annotated, Any

import heartless as hl
from heartless._game.cards import deal_string
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._output import draw, draw_position, print_deals, print_json


def deal(
    *,
    game: _flags.Game = None,
    options: _flags.Options = None,
    seed: _flags.DealSeed = None,
    index: Annotated[int, flag("--index N", "The first deal of the seed.")] = 0,
    count: Annotated[int, flag("--count N", "How many deals.", min=1)] = 1,
    given: _flags.Given = None,
    cards_each: _flags.CardsEach = None,
    format_name: _flags.Format = None,
    as_json: _flags.Json = False,
) -> None:
    """Deal at random, or again from a seed."""
    rules = _flags.read_rules(game, options)
    seed = _flags.seed_or_fresh(seed)
    conditions = _flags.read_given(given)
    about = {"given": conditions} if conditions else {}
    records = (
        hl.State.random(rules, seed, number, given=conditions, cards_each=cards_each).to_record()
        | {"meta": {"seed": seed, "index": number} | about}
        for number in range(index, index + count)
    )
    if file_format := _flags.file_format(format_name, as_json):
        print_deals(records, file_format)
        return
    for record in records:
        (print_json if as_json else _draw)(record)


def _draw(record: dict[str, Any]) -> None:
    state = hl.State.from_record(record)
    draw_position(state, "seed {seed}, index {index}".format_map(record["meta"]))
    draw(f"\n{deal_string(record['hands'])}\n")
