"""From a study's arguments to its plan."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from heartless._bot import Bot
from heartless._game.cards import Cards
from heartless._game.checks import at, whole_number
from heartless._game.passes import plan_passing
from heartless._game.rules import Rules
from heartless._game.seats import read_side
from heartless._game.state import read_seed
from heartless._solver import Solver
from heartless.errors import InvalidQuestion
from heartless.study._folder import Folder
from heartless.study._plan import Plan, read_fixed, read_job
from heartless.study._rows import Item, row_of

_MOST_DEALS = 10**10
_MOST_SEATS = 7
_FRESH_SEEDS = 10**9


def refuse(reason: str, **arguments: object) -> None:
    if given := [name for name, value in arguments.items() if value is not None]:
        raise InvalidQuestion(f"{' and '.join(given)} can only {reason}")


def read_question(job: object, side: object, cards: Any, level: Any, limit: float | None) -> Plan:
    plan = Plan(0, read_job(job))
    if plan.job == "play":
        refuse("go with the jobs that solve", time_limit=limit)
        plan = replace(plan, level=Bot(level="normal" if level is None else level).level)
    else:
        refuse("go with the job play", level=level)
    if plan.job == "avoid":
        with at("cards", InvalidQuestion):
            plan = replace(plan, cards=str(Cards("QS" if cards is None else cards)))
    else:
        refuse("go with the job avoid", cards=cards)
    return plan if side is None else replace(plan, side=_side(side))


def _side(side: Any) -> list[int] | str:
    """Seats by number, or by letter if they were named so, which suits only a table of four."""
    side = list(side) if isinstance(side, Iterator) else side
    try:
        return sorted(read_side(side, _MOST_SEATS, InvalidQuestion))
    except InvalidQuestion:
        return "".join("NESW"[seat] for seat in sorted(read_side(side, 4, InvalidQuestion)))


def with_dealing(
    plan: Plan,
    folder: Folder,
    rules: Rules,
    count: object,
    seed: object,
    fixed: object,
    passing: object,
) -> Plan:
    if count is None:
        raise InvalidQuestion("give a file of deals, or a count of deals to deal")
    if plan.job != "play":
        refuse("go with the job play", passing=passing)
    if seed is None:
        held = folder.plan()
        seed = secrets.randbelow(_FRESH_SEEDS) if held is None or held.seed is None else held.seed
    return replace(
        plan,
        count=whole_number(count, "count", 1, _MOST_DEALS, InvalidQuestion),
        seed=read_seed(seed),
        game=rules.game,
        options=rules.options,
        fixed=read_fixed(fixed, rules),
        passing=plan_passing(passing, rules, 0)[0],
        side=plan.side and sorted(read_side(plan.side, rules.players, InvalidQuestion)),
    )


def check_answerable(plan: Plan, items: Iterable[Item]) -> None:
    """A slip in the arguments spoils every deal, and must not leave a folder of errors behind."""
    trial, solver = replace(plan, level=plan.level and "simple"), Solver(memory_mb=1)
    first_error = None
    for item in items:
        if not (error := row_of(trial, solver, item, 0).get("error")):
            return
        first_error = first_error or error
    raise InvalidQuestion(f"no deal can be answered: {first_error}")
