"""The calls that set a puzzle, and judge the cards that are tried."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from heartless.board import _replies as replies
from heartless.board import _schema as schema
from heartless.board._schema import Body, Pool

router = APIRouter(tags=["puzzles"])

Goal = Literal["score", "duck", "moon", "stop"]


@router.get("/puzzle", response_model=replies.Puzzle)
async def puzzle(
    pool: Pool,
    options: schema.Options,
    game: schema.Game = "hearts",
    goal: Goal = "score",
    cards_each: Annotated[int | None, Query(description="From 3 to 7; by default 5.")] = None,
    seed: schema.Seed = None,
    index: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    """A puzzle with one key at every step that matters."""
    wanted = {"goal": goal, "cards_each": cards_each, "seed": seed, "index": index}
    return await pool.search("puzzle", game=game, options=options, **wanted)


@router.post("/check-puzzle", response_model=replies.Puzzle, openapi_extra=schema.TAKES_A_DEAL)
async def check_puzzle(record: Body, pool: Pool, goal: Goal = "score") -> Response:
    """A position of one's own as a puzzle, with any second solutions."""
    return await pool.search("check-puzzle", record=record, goal=goal)


@router.post("/try-puzzle", response_model=replies.Attempt, openapi_extra=schema.TAKES_A_DEAL)
async def try_puzzle(
    record: Body,
    pool: Pool,
    goal: Goal = "score",
    cards: Annotated[str, Query(description="The side's own, from the start.")] = "",
) -> Response:
    """The position after the cards and the defence's replies, or a wrong card's refutation."""
    return await pool.search("try-puzzle", record=record, goal=goal, cards=cards)
