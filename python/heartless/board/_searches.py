"""The calls that ask the solver or the bot."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query
from starlette.responses import Response

from heartless.board import _replies as replies
from heartless.board import _schema as schema
from heartless.board._answers import JSON_LINES, Record
from heartless.board._schema import Body, Deal, InMatch, Pool, SampleSeed, Seat, Side, TimeLimit

router = APIRouter(tags=["searches"])

Stream = Annotated[
    bool, Query(description="Also send the answer so far as it improves, one on each line.")
]

Slams = Annotated[bool, Query(description="False answers as if nobody could shoot the moon.")]

_call_on_a_view = partial(router.post, openapi_extra=schema.TAKES_A_VIEW)


def streaming_call(
    path: str, reply: type, body: Record | None = schema.TAKES_A_DEAL, on: APIRouter = router
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    line = {
        "anyOf": [{"$ref": f"#/components/schemas/{name}"} for name in (reply.__name__, "Fault")]
    }
    lines = {"content": {JSON_LINES: {"schema": line}}}
    return on.post(path, response_model=reply, responses={200: lines}, openapi_extra=body)


@streaming_call("/solve", replies.Solved)
async def solve(
    record: Deal,
    pool: Pool,
    side: Side = None,
    time_limit: TimeLimit = 30,
    each_card: Annotated[
        bool, Query(description="False leaves `moves` empty, and is quicker.")
    ] = True,
    slams: Slams = True,
    stream: Stream = False,
) -> Response:
    """With every card on view: a side's value, its value after each card, and the best line.

    The side is by default the record's, or else that of the seat to play.
    """
    pool.keep_tables()
    asked = {"side": side, "time_limit": time_limit, "each_card": each_card, "slams": slams}
    return await pool.search("solve", stream, record=record, **asked)


@router.post("/solve-selfish", response_model=replies.Selfish, openapi_extra=schema.TAKES_A_DEAL)
async def solve_selfish(
    record: Deal, pool: Pool, time_limit: TimeLimit = 30, slams: Slams = True
) -> Response:
    """With every card on view: each seat's score if each minimises its own."""
    return await pool.search("solve-selfish", record=record, time_limit=time_limit, slams=slams)


@router.post("/forecast", response_model=replies.Forecast, openapi_extra=schema.TAKES_A_DEAL)
async def forecast(
    record: Deal,
    pool: Pool,
    samples: schema.Samples = 1000,
    seed: SampleSeed = 0,
    slams: Slams = True,
) -> Response:
    """Each seat's expected score on this very deal, among good players who do not peek."""
    return await pool.search("forecast", record=record, samples=samples, seed=seed, slams=slams)


@streaming_call("/summarize", replies.Summary)
async def summarize(
    record: Deal,
    pool: Pool,
    side: Side = None,
    time_limit: TimeLimit = 30,
    slams: Slams = True,
    stream: Stream = False,
) -> Response:
    """Each seat's value, and whether it can shoot the moon or duck the queen: `Summary.to_dict`."""
    asked = {"side": side, "time_limit": time_limit, "slams": slams}
    return await pool.search("summarize", stream, record=record, **asked)


@streaming_call("/review", replies.Review, schema.TAKES_A_VIEW)
async def review(
    record: Body,
    pool: Pool,
    match: InMatch,
    seats: Side = None,
    time_limit: TimeLimit = 10,
    samples: schema.Samples = 1000,
    seed: SampleSeed = 0,
    form: Annotated[
        Literal["decisions", "page"], Query(description="`page` is for drawing, and may change.")
    ] = "decisions",
    stream: Stream = False,
) -> Response:
    """What each decision of a played deal cost, as `heartless review --json` prints it."""
    effort = {"time_limit": time_limit, "samples": samples, "seed": seed}
    return await pool.search(
        "review", stream, record=record, seats=seats, form=form, **match, **effort
    )


@streaming_call("/simulate", replies.Simulated, None)
async def simulate(
    pool: Pool,
    options: schema.Options,
    given: schema.Given,
    choice: Annotated[list[str], Query(description="As in `pass QS`. Repeatable.")],
    game: schema.Game = "hearts",
    seat: Seat = None,
    passing: Annotated[str | None, Query(description="By default, as a choice needs.")] = None,
    cards_each: schema.CardsEach = None,
    deals: Annotated[int, Query(ge=2, le=10**9)] = 10_000,
    level: schema.Level = "easy",
    judge: Literal["bots", "solver"] = "bots",
    seed: schema.Seed = None,
    time_limit: TimeLimit = 30,
    stream: Stream = False,
) -> Response:
    """One seat's choices, compared on the same deals. Out of time, it has played fewer."""
    question = {"given": given, "choices": choice, "seat": seat, "passing": passing}
    effort = {
        "cards_each": cards_each,
        "deals": deals,
        "level": level,
        "judge": judge,
        "seed": seed,
        "time_limit": time_limit,
    }
    return await pool.search("simulate", stream, game=game, options=options, **question, **effort)


async def _read_view(
    record: Body, match: InMatch, seat: Seat = None, seed: SampleSeed = 0
) -> Record:
    return {"record": record, "seat": seat, "seed": seed, **match}


View = Annotated[Record, Depends(_read_view)]


@_call_on_a_view("/advise", response_model=replies.Advised)
async def advise(
    view: View, pool: Pool, given: schema.Given, samples: schema.Samples = 2000
) -> Response:
    """From one seat's view: its expected score and chances after each card, bid or likely pass."""
    return await pool.search("advise", samples=samples, given=given, **view)


@_call_on_a_view("/judge", response_model=replies.Decision)
async def judge(
    view: View, pool: Pool, cards: schema.Move, samples: schema.Samples = 1000
) -> Response:
    """From one seat's view: a move that it is about to make, as a review would judge it."""
    return await pool.search("judge", cards=cards, samples=samples, **view)


@_call_on_a_view("/beliefs", response_model=replies.Beliefs)
async def beliefs(view: View, pool: Pool, given: schema.Given) -> Response:
    """From one seat's view: where each unseen card probably lies."""
    return await pool.search("beliefs", given=given, **view)


@_call_on_a_view("/choose", response_model=replies.Chosen)
async def choose(view: View, pool: Pool, level: schema.Level = "normal") -> Response:
    """A bot's card, its bid, or its whole pass."""
    return await pool.search("choose", level=level, **view)
