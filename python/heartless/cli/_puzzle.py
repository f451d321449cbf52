"""`heartless puzzle`."""

from itertools import islice
from typing import Annotated

import heartless as hl
from heartless.cli import _flags
from heartless.cli._flags import flag
from heartless.cli._input import Defaults, answer_each
from heartless.cli._output import draw, draw_position, print_json, say


def puzzle(
    deal: _flags.Deal = None,
    *,
    goal: Annotated[str, flag("--goal NAME", "score, duck, moon or stop.")] = "score",
    game: _flags.Game = None,
    options: _flags.Options = None,
    leader: _flags.Leader = None,
    plays: _flags.Plays = None,
    cards_each: Annotated[
        int | None, flag("--cards-each N", "3 to 7, and less than a full hand.  [default: 5]")
    ] = None,
    seed: _flags.DealSeed = None,
    index: Annotated[int, flag("--index N", "The first puzzle of the seed.")] = 0,
    count: Annotated[int, flag("--count N", "How many puzzles.", min=1)] = 1,
    tried: Annotated[
        str | None, flag("--try CARDS", "Your cards from the start. The defence replies.")
    ] = None,
    solution: Annotated[bool, flag("--solution", "Show it too.")] = False,
    as_json: _flags.Json = False,
) -> None:
    """Set a puzzle; or check a position of your own for a second solution."""

    def tell(found: hl.analysis.Puzzle, place: str, **origin: int) -> None:
        attempt = None if tried is None else found.answer(tried)
        if as_json:
            print_json((attempt or found).to_dict() | origin)
            return
        draw_position(
            attempt.state if attempt and attempt.status != "failed" else found.state, place
        )
        say(found.task + f" ({found.grade.capitalize()}.)" * found.is_sound, "bold")
        remarks = [attempt.text] if attempt else []
        remarks += [found.solution] * solution
        if deal and not attempt:
            remarks += found.flaws or ["It is sound."]
        for line in "\n".join(remarks).splitlines():
            say(line)
        draw()

    if deal:
        if (cards_each, seed, index, count) != (None, None, 0, 1):
            raise hl.HeartlessError("--cards-each, --seed, --index and --count go with no position")
        defaults = Defaults(game, _flags.read_options(options), leader, plays)
        answer_each(
            deal,
            defaults,
            lambda it: tell(hl.analysis.check_puzzle(it.state, goal), it.place),
            as_json,
        )
        return
    if leader or plays:
        raise hl.HeartlessError("--leader and --plays go with a position of your own")
    if tried is not None and seed is None:
        raise hl.HeartlessError("--try needs the puzzle's --seed, or its position")
    seed = _flags.seed_or_fresh(seed)
    made = hl.analysis.puzzles(
        _flags.read_rules(game, options), goal, cards_each, seed, index=index
    )
    for number, found in enumerate(islice(made, count), index):
        tell(found, f"seed {seed}, index {number}", seed=seed, index=number)
