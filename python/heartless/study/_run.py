"""Running a study, or the part of it that its folder lacks."""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from itertools import repeat
from pkgutil import resolve_name
from typing import Any

import distributed
import pyarrow as pa

from heartless import _core
from heartless._core import read_memory_mb
from heartless._game.cards import Cards, CardsLike, card_list, card_names
from heartless._game.checks import (
    as_int,
    as_list,
    at,
    fresh_seed,
    read_seed,
    shown,
    whole_number,
)
from heartless._game.conditions import Given, conditions_of
from heartless._game.options import checked_options, named_options
from heartless._game.rules import Rules
from heartless._game.seats import SeatLike, SideLike, read_side, seat_names
from heartless._game.state import State
from heartless._solver import Solver
from heartless.errors import HeartlessError, InvalidDeal, InvalidQuestion
from heartless.formats import Entry
from heartless.study._cluster import connected
from heartless.study._feeding import Feeder
from heartless.study._folder import ROWS_IN_A_FILE, DamagedPart, Folder
from heartless.study._own_job import OwnJob, name_of
from heartless.study._packing import PackedJob, packed
from heartless.study._plan import Plan, read_fixed
from heartless.study._replay import check_gives_the_stored_rows
from heartless.study._report import Report, report
from heartless.study._rows import Item, row_of
from heartless.study._same_job import mark_of, trying
from heartless.study._spool import spooled
from heartless.study._work import Orders

_MOST_DEALS = 10**10
_MOST_TRIALS = 100


def run(
    out: str | os.PathLike[str],
    deals: str | os.PathLike[str] | Iterable[State | Mapping[str, Any] | Entry] | None = None,
    *,
    rules: Rules | str = "hearts",
    options: Mapping[str, Any] | None = None,
    leader: SeatLike | None = None,
    plays: CardsLike | None = None,
    count: int | None = None,
    seed: int | None = None,
    fixed: Mapping[Any, CardsLike] | None = None,
    given: Given | None = None,
    cards_each: int | None = None,
    passing: str | None = None,
    job: str | OwnJob = "value",
    side: SideLike | None = None,
    cards: CardsLike | None = None,
    choices: Iterable[str] | None = None,
    judge: str | None = None,
    level: str | None = None,
    time_limit: float | None = None,
    memory_mb: int = _core.DEFAULT_MEMORY_MB,
    scheduler: str | distributed.Client | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Answer `job` for each deal, in the folder `out`. Run again, it does what is still missing.

    The deals are given, as a path or an iterable, or else `count` are dealt from `seed`. `job` is a
    name, or a function from a State to a dict of columns. The work runs on `scheduler`, an address
    or a `distributed.Client`, or else on `workers` new processes. `progress` is told how many deals
    are done, and how many there are.
    """
    folder, limit = Folder(out), _core.read_time_limit(time_limit)
    if is_simulation := job == "simulate":
        refuse("go with another job", deals=deals, fixed=fixed, cards=cards, time_limit=limit)
        seats, listed = as_list(seat_names(side)), as_list(choices, _core.MOST_CHOICES)
        plan = Plan(0, "simulate", seats, level=level, choices=listed, judge=judge)
    else:
        refuse("go with the job simulate", choices=choices, judge=judge)
        plan = read_question(job, side, cards, level, limit)
    own = job if callable(job) else None
    sent = None if own is None else packed(own)
    _check_means(memory_mb, scheduler, workers)
    _core.check_progress(progress)
    tell = progress or (lambda *_: None)
    if isinstance(rules, Rules):
        options = {**rules.options, **checked_options(options)}
        rules = rules.game
    game, options = Rules(rules).game, named_options(checked_options(options))
    with ExitStack() as stack:
        lines: Iterable[bytes | None] = repeat(None)
        if deals is None:
            refuse("go with deals that are given", leader=leader, plays=plays)
            plan = with_dealing(plan, folder, Rules(game, **options), count, seed, fixed, passing)
            plan = with_conditions(plan, given, cards_each)
            plan = as_simulated(plan, passing) if is_simulation else plan
            # Dealt deals are all alike to a named job, but the user's own may refuse some.
            trials = min(plan.count, _MOST_TRIALS if plan.is_own else 1)
            _try_out(plan, enumerate(repeat(None, trials)), own, sent, folder)
        else:
            refuse(
                "go with deals that are dealt", count=count, seed=seed, fixed=fixed, passing=passing
            )
            refuse("go with deals that are dealt", given=given, cards_each=cards_each)
            with at("plays", InvalidDeal):
                played = None if plays is None else card_names(card_list(plays))
            defaults = {"game": game, "options": options, "leader": leader, "plays": played}
            spool = stack.enter_context(spooled(deals, defaults))
            plan, lines = replace(plan, count=spool.size, digest=spool.digest), spool.file
            _try_out(plan, enumerate(spool.file), own, sent, folder)
            spool.file.seek(0)
        stack.enter_context(folder.claimed(plan))
        done, damaged = _take_stock(folder, plan, limit)
        if done < plan.count:
            tell(done, plan.count)
            client = stack.enter_context(connected(scheduler, workers))
            orders = Orders(secrets.token_hex(8), plan, limit, memory_mb, sent)
            to_do, whole = _to_do(folder, plan, lines, limit), partial(packed, own, whole=True)
            feeder = Feeder(client, orders, to_do, plan.count - done, whole)
            for tables in stack.enter_context(closing(feeder.results())):
                folder.add(tables)
                done += sum(map(len, tables))
                tell(done, plan.count)
    found = report(out)
    return replace(found, damaged=(*damaged, *found.damaged))


def _check_means(memory_mb: int, scheduler: object, workers: object) -> None:
    read_memory_mb(memory_mb)
    if not isinstance(scheduler, str | distributed.Client | None) or scheduler == "":
        raise HeartlessError(f"scheduler must be an address or a Client, not {shown(scheduler)}")
    if scheduler is not None:
        refuse("go with a study on this machine", workers=workers)
    elif workers is not None:
        whole_number(workers, "workers", 1, _core.MOST_THREADS, InvalidQuestion)


def _take_stock(folder: Folder, plan: Plan, limit: float | None) -> tuple[int, list[str]]:
    """How many deals are settled, and which files were damaged. Those are removed."""
    done, damaged = 0, []
    for part in folder.parts():
        try:
            done += len(_settled(folder.read(part, mend=True), plan, limit))
        except DamagedPart:
            damaged.append(folder.path_of(part))
            folder.remove(part)
    return done, damaged


def _settled(table: pa.Table | None, plan: Plan, limit: float | None) -> set[int]:
    """The deals of one file that are answered, or have already had as much time.

    Those on which the user's own job failed are tried again, since the cause may have passed.
    """
    if table is None:
        return set()
    columns = table.select(["index", "timed_out", "time_limit", "error"]).to_pydict()
    return {
        index
        for index, timed_out, had, error in zip(*columns.values(), strict=True)
        if not timed_out or (limit is not None and had is not None and had >= limit)
        if not (error and plan.is_own)
    }


def _to_do(
    folder: Folder, plan: Plan, lines: Iterable[bytes | None], limit: float | None
) -> Iterator[Item]:
    settled: set[int] = set()
    for index, line in zip(range(plan.count), lines, strict=False):
        if index % ROWS_IN_A_FILE == 0:
            settled = _settled(folder.read(index // ROWS_IN_A_FILE), plan, limit)
        if index not in settled:
            yield index, line


def refuse(reason: str, **arguments: object) -> None:
    if given := [name for name, value in arguments.items() if value is not None]:
        raise InvalidQuestion(f"{' and '.join(given)} can only {reason}")


def read_question(job: object, side: object, cards: Any, level: Any, limit: float | None) -> Plan:
    if callable(job):
        refuse("go with a named job", side=side, cards=cards, level=level, time_limit=limit)
        return Plan(0, name_of(job), mark=mark_of(job))
    seats = seat_names(side)
    plan = Plan(0, **_core.read_question(job, seats, level, cards is not None, limit is not None))
    if plan.job != "avoid":
        return plan
    with at("cards", InvalidQuestion):
        return replace(plan, cards=str(Cards("QS" if cards is None else cards)))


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
    if plan.job not in ("play", "simulate") and not plan.is_own:
        refuse("go with the job play or simulate, or a job of your own", passing=passing)
    if seed is None:
        held = folder.plan()
        seed = fresh_seed() if held is None or held.seed is None else held.seed
    return replace(
        plan,
        count=whole_number(count, "count", 1, _MOST_DEALS, InvalidQuestion),
        seed=read_seed(seed),
        game=rules.game,
        options=rules.options,
        fixed=read_fixed(fixed, rules),
        passing=rules._core.pass_name(passing),
        side=plan.side and sorted(read_side(plan.side, rules.players, InvalidQuestion)),
    )


def with_conditions(plan: Plan, given: object, cards_each: Any) -> Plan:
    if plan.fixed is not None:
        refuse("go with deals that have no fixed cards", given=given, cards_each=cards_each)
    strict = conditions_of(plan.rules, given, cards_each).given()
    return replace(plan, given=strict, cards_each=as_int(cards_each))


def as_simulated(plan: Plan, passing: Any) -> Plan:
    """With the question as the core has read it, so that a later default cannot change it."""
    if len(plan.side or ()) > 1:
        raise InvalidQuestion("the side of the job simulate is the one seat that chooses")
    asked = replace(plan, passing=passing).simulation.question()
    if len(asked["choices"]) < 2:
        raise InvalidQuestion("the job simulate needs at least two choices")
    kept = {key: asked[key] for key in ("choices", "passing", "level", "judge")}
    return replace(plan, side=[asked["seat"]], **kept)


def _try_out(
    plan: Plan, items: Iterable[Item], own: OwnJob | None, sent: PackedJob | None, folder: Folder
) -> None:
    with trying(own, *map(resolve_name, sent.marks if sent else ())):
        check_answerable(plan, items, own)
        if own is not None and (held := folder.check_is_for(plan)) and held.mark is None:
            check_gives_the_stored_rows(own, folder)


def check_answerable(plan: Plan, items: Iterable[Item], own: OwnJob | None) -> None:
    """A slip in the arguments spoils every deal, and must not leave a folder of errors behind."""
    trial, solver = replace(plan, level=plan.level and "simple", judge=None), Solver(memory_mb=1)
    first_error = None
    for item in items:
        if not (error := row_of(trial, solver, item, 0, own).get("error")):
            return
        first_error = first_error or error
    raise InvalidQuestion(f"no deal can be answered: {first_error}")
