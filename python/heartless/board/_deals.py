"""The calls that make, read, write and play through deals. None of them is a long search."""

import io
import random
from itertools import chain, takewhile
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from heartless._game.cards import card_list
from heartless._game.checks import at
from heartless._game.options import OPTIONS
from heartless._game.rules import GAMES, Rules, settings_of, table_sizes, usual_seat
from heartless._game.seats import read_seat
from heartless._game.state import State
from heartless._game.view import View
from heartless._render.words import GAME_SUMMARIES, game_title, seat_title, setting
from heartless.analysis._table import held_names, picture_of, table_of
from heartless.board import _schema as schema
from heartless.board._answers import Json, Record
from heartless.board._reading import _draft_of, listed_deals
from heartless.board._schema import Deal, DealOrView, GameRules, Pool, is_view
from heartless.errors import InvalidDeal, InvalidQuestion
from heartless.formats import read_deals, write_deals

router = APIRouter(tags=["deals"])

_MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "pbn": "text/plain",
    "svg": "image/svg+xml",
}


@router.get("/games", response_model=list[schema.GameInfo])
async def games() -> Json:
    """The games."""
    return Json(
        [
            {
                "game": game,
                "title": game_title(Rules(game)),
                "summary": GAME_SUMMARIES[game],
                "players": table_sizes(game),
            }
            for game in GAMES
        ]
    )


@router.get("/rules", response_model=schema.RulesInfo)
async def rules(rules: GameRules) -> Json:
    """A game with its options: the value of each, the seats and the pack."""
    values = settings_of(rules) | {"passing": ", ".join(rules.passing)}
    values["values"] = rules.options.get("values", {})
    settings = {
        name: {"value": setting(values[name]), "meaning": kind.meaning, "choices": kind.choices}
        for name, kind in OPTIONS.items()
    }
    return Json(
        {
            "game": rules.game,
            "options": rules.options,
            "settings": settings,
            "seats": [seat_title(rules, seat) for seat in range(rules.players)],
            "usual_seat": usual_seat(rules),
            "pack": held_names(rules, rules.pack),
            "hand_size": rules.hand_size,
            "widow_size": rules.widow_size,
        }
    )


@router.get("/deal", response_model=Record)
async def deal(
    rules: GameRules,
    seed: schema.Seed = None,
    from_start: Annotated[
        bool, Query(description="Begin before the game's first pass and its bids.")
    ] = False,
) -> Json:
    """The record of a random deal."""
    bidding = from_start and rules.capot_bids
    return Json(State.random(rules, seed, passing=from_start, bidding=bidding).to_record())


@router.post("/deal-rest", response_model=Record, openapi_extra=schema.TAKES_A_DEAL)
async def deal_rest(record: Deal, seed: schema.Seed = None) -> Json:
    """The `hands` and `widow` of a draft, filled at random from the cards that it lacks."""
    if (draft := _draft_of({"game": "hearts"} | record)) is None:
        raise InvalidDeal("the record must have a game, and a list of hands")
    rules = Rules(draft["game"], **draft["options"])
    placed = {*chain(*draft["hands"], *draft["taken"], draft["widow"])}
    free = [name for name in map(str, rules.pack) if name not in placed]
    random.Random(seed).shuffle(free)
    for hand in draft["hands"]:
        while free and len(hand) < rules.hand_size:
            hand.append(free.pop())
    return Json({"hands": draft["hands"], "widow": draft["widow"] + free})


@router.post("/read", response_model=schema.ReadDeals, openapi_extra=schema.TAKES_A_FILE)
async def read(
    request: Request,
    pool: Pool,
    options: schema.Options,
    game: schema.Game = "hearts",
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


@router.get("/files", response_model=schema.ReadDeals)
async def files(request: Request) -> Json:
    """The deals of the files on the command line, as they were when the board started."""
    return Json(request.app.state.files)


@router.post(
    "/write",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in _MEDIA_TYPES.values()}}},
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


@router.post("/legal-moves", response_model=schema.LegalMoves, openapi_extra=schema.TAKES_A_VIEW)
async def legal_moves(record: DealOrView, pool: Pool) -> Json:
    """Whose turn it is, and what may be played, passed or bid. Out of turn, a view has no moves."""

    def answer() -> Record:
        at_hand = View.from_record(record) if is_view(record) else State.from_record(record)
        moves = list(map(str, at_hand.legal_moves()))
        return {"phase": at_hand.phase, "turn": at_hand.turn, "moves": moves}

    return Json(await pool.errands.run(answer))


@router.post("/position", response_model=Record, openapi_extra=schema.TAKES_A_DEAL)
async def position(
    record: Deal,
    pool: Pool,
    moves: Annotated[str, Query(description="Moves to make first, as in `2C AC`.")] = "",
    seat: Annotated[
        str | None, Query(description="Draw only what this seat sees: a seat, or `turn`.")
    ] = None,
) -> Json:
    """The `record` after some moves. The other keys are for the page to draw, and may change."""

    def answer() -> Record:
        state = State.from_record(record)
        with at("moves", InvalidDeal):
            cards = card_list(moves)
        for number, card in enumerate(cards, 1):
            with at(f"move {number}"):
                state.push(card)
        if seat in (None, "turn"):
            viewer = None if seat is None else state.turn
        else:
            viewer = read_seat(seat, state.rules.players, "seat", InvalidQuestion)
        return {
            "record": state.to_record(),
            "table": table_of(state),
            "picture": picture_of(state, viewer),
        }

    return Json(await pool.errands.run(answer))
