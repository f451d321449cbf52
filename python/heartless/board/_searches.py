"""The calls that ask the solver or the bot."""

import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from heartless._bot import Bot, advice_dict, question_dict
from heartless._core import advice_page, least_review_samples, review_page
from heartless._game.cards import Card
from heartless._game.match import is_being_played
from heartless._game.rules import side_of, whole_side
from heartless._game.seats import read_side
from heartless._game.state import State
from heartless._game.view import View
from heartless._solver import Solution, best_of
from heartless.analysis import _review, _summary
from heartless.analysis._table import held_names
from heartless.board import _schema as schema
from heartless.board._answers import Json, Record, streamed
from heartless.board._reading import STILL_PLAYED
from heartless.board._schema import Deal, DealOrView, Pool, is_view
from heartless.board._workers import SEARCH_MB, SEARCH_THREADS, Workers
from heartless.errors import HeartlessError, InvalidQuestion

router = APIRouter(tags=["searches"])

Tell = Callable[[Record], None]
Samples = Annotated[
    int, Query(ge=least_review_samples, le=10_000, description="Deals to sample for each decision.")
]

# Putting a review into words takes longer than most of its steps.
_SECONDS_BETWEEN_REVIEWS = 1

_streaming_call = partial(
    router.post, responses=schema.MAY_STREAM, openapi_extra=schema.TAKES_A_DEAL
)


async def _answer(pool: Workers, stream: bool, work: Callable[[Tell], Record]) -> Response:
    if stream:
        return await streamed(pool.searches.follow(work))
    return Json(await pool.searches.run(lambda: work(lambda _: None)))


@_streaming_call("/solve", response_model=schema.Solved)
async def solve(
    record: Deal,
    pool: Pool,
    side: schema.Side = None,
    time_limit: schema.TimeLimit = 30,
    stream: schema.Stream = False,
) -> Response:
    """With every card on view: a side's value, its value after each card, and the best line.

    The side is by default the record's, or else that of the seat to play.
    """
    state = await pool.errands.run(lambda: State.from_record(record))
    seats, legal = _side_asked(state, side), state.legal_moves()
    solver = pool.solvers.solver_for(seats, state.rules.players)

    def said(moves: dict[Card, Solution]) -> Record:
        whole = best_of(moves, state.turn in seats) if moves else solver.solve(state, seats)
        return _value(whole) | {
            "side": seats,
            "moves": {str(card): _value(found) for card, found in moves.items()},
            "best": whole.best and str(whole.best),
            "line": list(map(str, whole.line)),
            "nodes": whole.nodes,
        }

    def work(tell: Tell) -> Record:
        so_far: dict[Card, Solution] = {}

        def close_in(card: Card, low: int, high: int) -> None:
            so_far[card] = Solution(low, high, (), 0)
            if len(so_far) == len(legal):
                tell(said(so_far))

        return said(solver.solve_moves(state, seats, time_limit=time_limit, progress=close_in))

    return await _answer(pool, stream, work)


def _side_asked(state: State, side: str | None) -> tuple[int, ...]:
    if side is not None:
        return whole_side(state.rules, read_side(side, state.rules.players, InvalidQuestion))
    if state.side:
        return whole_side(state.rules, state.side)
    if state.turn is None:
        raise InvalidQuestion("the deal is over, so name a side", code="deal-over")
    return side_of(state.rules, state.turn)


def _value(found: Solution) -> Record:
    return {"value": found.value, "low": found.low, "high": found.high}


@_streaming_call("/summarize", response_model=Record)
async def summarize(
    record: Deal,
    pool: Pool,
    side: schema.Side = None,
    time_limit: schema.TimeLimit = 30,
    stream: schema.Stream = False,
) -> Response:
    """Each seat's value, and whether it can shoot the moon or duck the queen: `Summary.to_dict`."""

    def work(tell: Tell) -> Record:
        return _summary.summarize(
            State.from_record(record),
            side,
            time_limit=time_limit,
            threads=SEARCH_THREADS,
            memory_mb=SEARCH_MB,
            progress=lambda _, so_far: tell(so_far.to_dict()),
        ).to_dict()

    return await _answer(pool, stream, work)


@_streaming_call("/review", response_model=Record)
async def review(
    record: Deal,
    pool: Pool,
    seats: schema.Side = None,
    totals: schema.Totals = None,
    time_limit: schema.TimeLimit = 10,
    samples: Samples = 1000,
    seed: schema.SampleSeed = 0,
    form: Annotated[
        Literal["decisions", "page"], Query(description="`page` is for drawing, and may change.")
    ] = "decisions",
    stream: schema.Stream = False,
) -> Response:
    """What each decision of a played deal cost, as `heartless review --json` prints it."""

    def said(found: _review.Review) -> Record:
        return found.to_dict() if form == "decisions" else review_page([found])[0]

    def work(tell: Tell) -> Record:
        due = 0.0

        def now_and_then(_: str, so_far: _review.Review | None) -> None:
            nonlocal due
            if stream and so_far and time.monotonic() >= due:
                tell(said(so_far))
                due = time.monotonic() + _SECONDS_BETWEEN_REVIEWS

        if is_being_played(record, state := State.from_record(record)):
            raise HeartlessError(STILL_PLAYED)
        found = _review.review(
            state,
            seats,
            totals=totals,
            time_limit=time_limit,
            samples=samples,
            seed=seed,
            threads=SEARCH_THREADS,
            memory_mb=SEARCH_MB,
            progress=now_and_then,
        )
        return said(found)

    return await _answer(pool, stream, work)


def _view(record: Record, seat: str | None, totals: list[int] | None) -> View:
    if not is_view(record):
        return State.from_record(record).view(seat, totals=totals)
    if seat is not None or totals is not None:
        raise InvalidQuestion("a view has its own seat and totals: give them in its record")
    return View.from_record(record)


@router.post("/advise", response_model=schema.Advised, openapi_extra=schema.TAKES_A_VIEW)
async def advise(
    record: DealOrView,
    pool: Pool,
    seat: schema.Seat = None,
    totals: schema.Totals = None,
    samples: Samples = 2000,
    seed: schema.SampleSeed = 0,
) -> Json:
    """From one seat's view: its expected score and chances after each card, bid or likely pass."""

    def work() -> Record:
        view = _view(record, seat, totals)
        found = Bot(seed=seed, samples=samples).advise(view)
        page = advice_page(view, found)
        return question_dict(view) | {"choices": list(map(advice_dict, found)), "page": page}

    return Json(await pool.searches.run(work))


@router.post("/beliefs", response_model=schema.Beliefs, openapi_extra=schema.TAKES_A_VIEW)
async def beliefs(
    record: DealOrView, pool: Pool, seat: schema.Seat = None, seed: schema.SampleSeed = 0
) -> Json:
    """From one seat's view: where each unseen card probably lies."""

    def work() -> Record:
        view = _view(record, seat, None)
        chances = Bot(seed=seed).beliefs(view).round(3)
        unseen = held_names(view.rules, view.unseen)
        return {"beliefs": {name: chances[:, int(Card(name))].tolist() for name in unseen}}

    return Json(await pool.searches.run(work))


@router.post("/choose", response_model=schema.Chosen, openapi_extra=schema.TAKES_A_VIEW)
async def choose(
    record: DealOrView,
    pool: Pool,
    seat: schema.Seat = None,
    totals: schema.Totals = None,
    level: Annotated[str, Query(examples=list(Bot.LEVELS))] = "normal",
    seed: schema.SampleSeed = 0,
) -> Json:
    """A bot's card, its bid, or the next card of its pass."""
    bot = Bot(seed=seed, level=level)
    move = await pool.searches.run(lambda: bot.choose(_view(record, seat, totals)))
    return Json({"move": str(move)})
