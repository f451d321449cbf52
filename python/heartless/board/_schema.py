"""What the API takes, as its OpenAPI description states it. The engine judges what it means."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from heartless._bot import Bot
from heartless._core import MOST_CALL_SAMPLES, MOST_CALL_SECONDS, least_review_samples
from heartless._game.checks import MOST_SEED, at
from heartless._game.options import named_options
from heartless._game.rules import GAMES
from heartless._io.fields import decode_json, read_given, read_settings
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless.board._answers import Record
from heartless.board._request import is_view
from heartless.board._workers import Workers
from heartless.errors import InvalidDeal


async def _read_record(request: Request) -> Record:
    try:
        text = (await request.body()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InvalidDeal("the request's body must be JSON, in UTF-8") from None
    if len(text) > MAX_RECORD_LENGTH:
        raise InvalidDeal(TOO_LONG, code="too-large")
    if not isinstance(record := decode_json(text), dict):
        raise InvalidDeal("the request's body must be a record, which is a JSON object")
    return record


async def _read_deal(record: Annotated[Record, Depends(_read_record)]) -> Record:
    if is_view(record):
        raise InvalidDeal("this call needs every hand, and the record is one seat's view")
    return record


async def _read_any_deal(request: Request) -> Record | None:
    return await _read_deal(await _read_record(request)) if await request.body() else None


async def _read_options(
    option: Annotated[
        list[str] | None, Query(description="A house rule, as in `slam=none`. Repeatable.")
    ] = None,
) -> dict[str, Any]:
    with at("option"):
        return named_options(read_settings(option or []))


async def _read_given(
    given: Annotated[
        list[str] | None, Query(description="A seat's conditions, as in `S=hearts>=5`. Repeatable.")
    ] = None,
) -> dict[str, str] | None:
    with at("given"):
        return read_given(given)


async def _read_match(
    totals: Annotated[
        str | None,
        Query(
            description="The match totals before the deal, as in `80,20,45,61`.",
            pattern=r"^-?[0-9]{1,9}(,-?[0-9]{1,9})*$",
        ),
    ] = None,
    history: Annotated[
        str | None, Query(description="A JSON object with a view's `earlier` and `deals_left`.")
    ] = None,
) -> Record:
    with at("history"):
        known = {"history": None if history is None else decode_json(history)}
    return known | {"totals": totals and list(map(int, totals.split(",")))}


async def _workers(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


Deal = Annotated[Record, Depends(_read_deal)]
AnyDeal = Annotated[Record | None, Depends(_read_any_deal)]
Body = Annotated[Record, Depends(_read_record)]
Pool = Annotated[Workers, Depends(_workers)]
Game = Annotated[str, Query(description="The name of a game.", examples=list(GAMES))]
Options = Annotated[dict[str, Any], Depends(_read_options)]
Given = Annotated[dict[str, str] | None, Depends(_read_given)]
CardsEach = Annotated[int | None, Query(description="For an ending, the size of a hand.")]
Seat = Annotated[str | None, Query(description="A number, or N, E, S or W.", examples=["0"])]
Side = Annotated[str | None, Query(description="Seats, as in `0,2` or `NS`.", examples=["0,2"])]
Seed = Annotated[int | None, Query(ge=0, le=MOST_SEED, description="Random if left out.")]
SampleSeed = Annotated[int, Query(ge=0, le=MOST_SEED, description="For the sampled deals.")]
InMatch = Annotated[Record, Depends(_read_match)]
TimeLimit = Annotated[float, Query(ge=0, le=MOST_CALL_SECONDS, description="The solver's seconds.")]
Move = Annotated[str, Query(description="A card, a bid, or a whole pass.")]
Level = Annotated[str, Query(examples=list(Bot.LEVELS))]
Samples = Annotated[
    int,
    Query(
        ge=least_review_samples,
        le=MOST_CALL_SAMPLES,
        description="Deals to sample for each decision.",
    ),
]


def _taking(description: str, media_type: str, schema: Record) -> Record:
    content = {media_type: {"schema": schema}}
    return {"requestBody": {"required": True, "description": description, "content": content}}


def _keys(required: list[str], example: Record, **own: Record) -> Record:
    text, seat = {"type": "string"}, {"type": ["integer", "string"]}
    shared = {"game": text, "options": {"type": "object"}, "dealer": seat, "leader": seat}
    shared |= {"passing": text, "bids": text, "plays": text, "widow": text}
    return {"type": "object", "required": required, "properties": shared | own, "example": example}


_DEAL = _keys(
    [],
    {"hands": ["K7.9.K.", "5.T75..", "A2.J..3", "Q4.K8.."], "leader": 3},
    hands={"type": "array", "items": {"type": "string"}},
    side={"type": "array", "items": {"type": "integer"}},
)
_VIEW = _keys(
    ["seat", "hand"],
    {"seat": 2, "hand": "K76543.82.AJ.Q84", "leader": 3, "plays": "2C 7C AC"},
    seat={"type": ["integer", "string"]},
    hand={"type": "string"},
    totals={"type": "array", "items": {"type": "integer"}},
    earlier={"type": "array", "items": {"type": "object"}},
    deals_left={"type": "integer"},
)
TAKES_A_DEAL = _taking("The record of a deal or an ending.", "application/json", _DEAL)
MAY_TAKE_A_DEAL = {"requestBody": TAKES_A_DEAL["requestBody"] | {"required": False}}
TAKES_A_VIEW = _taking(
    "The record of one seat's view; or that of a deal, of which only the seat's view is used.",
    "application/json",
    {"anyOf": [_VIEW, _DEAL]},
)
TAKES_A_DRAFT = _taking(
    "The cards placed so far: any of `hands`, `widow` and `taken`, as a record has them.",
    "application/json",
    {"type": "object", "example": {"hands": ["QS", "", "2H AC", ""]}},
)
TAKES_A_FILE = _taking(
    "Typed deals, JSON, JSON Lines, CSV or PBN. The format is told from the content.",
    "text/plain",
    {"type": "string", "example": "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead"},
)
