"""The calls that make, read, write and play through deals. None of them is a long search."""

import io
from itertools import takewhile
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from heartless.board import _replies as replies
from heartless.board import _schema as schema
from heartless.board._answers import Json
from heartless.board._reading import listed_deals
from heartless.board._schema import Body, Deal, Game, Options, Pool
from heartless.errors import InvalidDeal
from heartless.formats import read_deals, write_deals

router = APIRouter(tags=["deals"])

_MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "pbn": "text/plain",
    "svg": "image/svg+xml",
}
_TEXT = {"schema": {"type": "string"}}


@router.get("/about", response_model=replies.About)
async def about(pool: Pool) -> Json:
    """The engine's version, its bot's levels and its limit on time."""
    return Json(pool.ask("about"))


@router.get("/games", response_model=list[replies.GameInfo])
async def games(pool: Pool) -> Json:
    """The games."""
    return Json(pool.ask("games"))


@router.get("/rules", response_model=replies.RulesInfo)
async def rules(pool: Pool, options: Options, game: Game = "hearts") -> Json:
    """A game with its options: the value of each, the seats and the pack."""
    return Json(pool.ask("rules", game=game, options=options))


@router.get("/deal", response_model=replies.DealRecord)
async def deal(
    pool: Pool,
    options: Options,
    given: schema.Given,
    game: Game = "hearts",
    seed: schema.Seed = None,
    cards_each: schema.CardsEach = None,
    from_start: Annotated[
        bool, Query(description="Begin before the game's first pass and its bids.")
    ] = False,
) -> Json:
    """The record of a random deal."""
    wanted = {"given": given, "cards_each": cards_each, "from_start": from_start}
    return await pool.errand("deal", game=game, options=options, seed=seed, **wanted)


@router.get("/probability", response_model=replies.Probability)
async def probability(
    pool: Pool,
    options: Options,
    given: schema.Given,
    game: Game = "hearts",
    cards_each: schema.CardsEach = None,
) -> Json:
    """The exact share of all deals that meet the conditions."""
    return await pool.errand(
        "probability", game=game, options=options, given=given, cards_each=cards_each
    )


@router.post("/deal-rest", response_model=replies.DealtRest, openapi_extra=schema.TAKES_A_DRAFT)
async def deal_rest(
    draft: Body, pool: Pool, options: Options, game: Game = "hearts", seed: schema.Seed = None
) -> Json:
    """The `hands` and `widow` of a draft, filled at random from the cards not yet placed."""
    return await pool.errand("deal-rest", draft=draft, game=game, options=options, seed=seed)


@router.post("/read", response_model=replies.ReadDeals, openapi_extra=schema.TAKES_A_FILE)
async def read(
    request: Request,
    pool: Pool,
    options: Options,
    game: Game = "hearts",
    leader: schema.Seat = None,
) -> Json:
    """The deals that a text or a file holds. A bad one has its own error, and the rest go on."""
    # A request that is dropped or out of time closes the file, and that stops its reader.
    with io.BytesIO(await request.body()) as file:
        entries = takewhile(lambda _: not file.closed, read_deals(file))
        found = await pool.files.run(lambda: listed_deals(entries, game, options, leader))
    if not found["deals"]:
        raise InvalidDeal("there is no deal in it")
    return Json(found)


@router.get("/files", response_model=replies.ReadDeals)
async def files(request: Request) -> Json:
    """The deals of the files on the command line, as they were when the board started."""
    return Json(request.app.state.files)


@router.post(
    "/write",
    response_class=Response,
    responses={
        200: {
            "model": replies.DealRecord,
            "content": {kind: _TEXT for kind in _MEDIA_TYPES.values() if "json" not in kind},
        }
    },
    openapi_extra=schema.TAKES_A_DEAL,
)
async def write(
    record: Deal, pool: Pool, format: Literal["json", "csv", "pbn", "svg"] = "json"
) -> Response:
    """A deal as a file."""
    file = io.BytesIO()
    name = "jsonl" if format == "json" else format  # One record, and not a list of one.
    await pool.errands.run(lambda: write_deals(record, file, name))
    return Response(file.getvalue(), media_type=_MEDIA_TYPES[format])


@router.post("/legal-moves", response_model=replies.LegalMoves, openapi_extra=schema.TAKES_A_VIEW)
async def legal_moves(record: Body, pool: Pool) -> Json:
    """Whose turn it is, and what may be played, passed or bid. Out of turn, a view has no moves."""
    return await pool.errand("legal-moves", record=record)


@router.post("/position", response_model=replies.Position, openapi_extra=schema.TAKES_A_VIEW)
async def position(
    record: Body,
    pool: Pool,
    moves: Annotated[str, Query(description="Moves to make first, as in `2C AC`.")] = "",
    seat: Annotated[
        str | None, Query(description="Put in `state` only what this seat sees: a seat, or `turn`.")
    ] = None,
    leader: Annotated[str | None, Query(description="For a view: who leads trick 1.")] = None,
) -> Json:
    """The `record` after some moves, and the `state` of its table."""
    return await pool.errand("position", record=record, moves=moves, seat=seat, leader=leader)


@router.post("/view", response_model=replies.ViewRecord, openapi_extra=schema.TAKES_A_VIEW)
async def view(record: Body, pool: Pool, match: schema.InMatch, seat: schema.Seat = None) -> Json:
    """What a seat knows of a deal, by default the seat to move. It may be sent to that player."""
    return await pool.errand("view", record=record, seat=seat, **match)
