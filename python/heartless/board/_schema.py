"""What the API takes and gives, as its OpenAPI description states it. The library judges input."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request
from pydantic import BaseModel, Field

from heartless._game.checks import MOST_SEED, at
from heartless._game.options import named_options
from heartless._game.rules import GAMES, Rules
from heartless._io.fields import decode_json, read_settings
from heartless._io.source import MAX_RECORD_LENGTH, TOO_LONG
from heartless.board._answers import JSON_LINES, STATUS_OF_CODE, Record
from heartless.board._workers import MOST_SECONDS, Workers
from heartless.errors import HeartlessError, InvalidDeal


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


def is_view(record: Record) -> bool:
    return "hand" in record and "hands" not in record


async def _read_deal(record: Annotated[Record, Depends(_read_record)]) -> Record:
    if is_view(record):
        raise InvalidDeal("this call needs every hand, and the record is one seat's view")
    return record


async def _read_options(
    option: Annotated[
        list[str] | None, Query(description="A house rule, as in `slam=none`. Repeatable.")
    ] = None,
) -> dict[str, Any]:
    with at("option"):
        return named_options(read_settings(option or []))


async def _read_totals(
    totals: Annotated[
        str | None,
        Query(
            description="The match totals before the deal, as in `80,20,45,61`.",
            pattern=r"^-?[0-9]{1,9}(,-?[0-9]{1,9})*$",
        ),
    ] = None,
) -> list[int] | None:
    return None if totals is None else list(map(int, totals.split(",")))


async def _workers(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


Deal = Annotated[Record, Depends(_read_deal)]
DealOrView = Annotated[Record, Depends(_read_record)]
Pool = Annotated[Workers, Depends(_workers)]
Game = Annotated[str, Query(description="The name of a game.", examples=list(GAMES))]
Options = Annotated[dict[str, Any], Depends(_read_options)]
Seat = Annotated[str | None, Query(description="A number, or N, E, S or W.", examples=["0"])]
Side = Annotated[str | None, Query(description="Seats, as in `0,2` or `NS`.", examples=["0,2"])]
Seed = Annotated[int | None, Query(ge=0, le=MOST_SEED, description="Random if left out.")]
SampleSeed = Annotated[int, Query(ge=0, le=MOST_SEED, description="For the sampled deals.")]
Totals = Annotated[list[int] | None, Depends(_read_totals)]
TimeLimit = Annotated[float, Query(ge=0, le=MOST_SECONDS, description="The solver's seconds.")]
Stream = Annotated[
    bool, Query(description="Also send the answer so far as it improves, one on each line.")
]


async def _read_rules(options: Options, game: Game = "hearts") -> Rules:
    return Rules(game, **options)


GameRules = Annotated[Rules, Depends(_read_rules)]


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
)
TAKES_A_DEAL = _taking("The record of a deal or an ending.", "application/json", _DEAL)
TAKES_A_VIEW = _taking(
    "The record of one seat's view; or that of a deal, of which only the seat's view is used.",
    "application/json",
    {"anyOf": [_VIEW, _DEAL]},
)
TAKES_A_FILE = _taking(
    "Typed deals, JSON, JSON Lines, CSV or PBN. The format is told from the content.",
    "text/plain",
    {"type": "string", "example": "N:K7.9.K. 5.T75.. A2.J..3 Q4.K8..\nWest to lead"},
)


class Error(BaseModel):
    code: str = Field(description="A word that does not change, such as `must-follow-suit`.")
    message: str = Field(description="For people. Its wording may change.")


Responses = dict[int | str, dict[str, Any]]

ERRORS: Responses = {status: {"model": Error} for status in (400, *STATUS_OF_CODE.values())}
MAY_STREAM: Responses = {200: {"content": {JSON_LINES: {}}}}


def not_found(what: str) -> HeartlessError:
    return HeartlessError(f"there is no {what}", code="not-found")


class GameInfo(BaseModel):
    game: str
    title: str
    summary: str
    players: list[int] = Field(description="The numbers of seats that it allows.")


class OptionInfo(BaseModel):
    value: str = Field(description="As it is written in `option`.")
    meaning: str
    choices: list[str] = Field(description="Empty unless there are only a few.")


class RulesInfo(BaseModel):
    game: str
    options: Record = Field(description="Those that make a difference, as a record holds them.")
    settings: dict[str, OptionInfo] = Field(description="Every option.")
    seats: list[str] = Field(description="Their titles.")
    usual_seat: int
    pack: list[str] = Field(description="In the order in which a hand is held.")
    hand_size: int
    widow_size: int


class ReadDeal(BaseModel):
    place: str = Field(description="The file's name, and the line on which the deal starts.")
    line: int
    notes: list[str]
    record: Record | None = Field(description="Null if there is an error.")
    totals: list[int] | None = Field(description="Before the deal, if it is part of a match.")
    seat: int | None = Field(description="If only one hand was given, whose it is.")
    error: Error | None
    draft: Record | None = Field(description="For the page: what was read of a bad deal.")
    culprits: list[str] = Field(description="For the page: the pieces of text that are at fault.")


class ReadDeals(BaseModel):
    deals: list[ReadDeal]
    is_complete: bool = Field(description="False if there were more deals than one answer holds.")


class LegalMoves(BaseModel):
    phase: Literal["passing", "bidding", "play", "over"]
    turn: int | None
    moves: list[str]


class Value(BaseModel):
    value: int | None = Field(description="Null until the bounds meet.")
    low: int
    high: int


class Solved(Value):
    side: list[int]
    moves: dict[str, Value] = Field(description="The side's value after each legal card.")
    best: str | None
    line: list[str] = Field(description="Play that reaches the value. Empty until the last answer.")
    nodes: int


class Advice(BaseModel):
    cards: str
    expected: float
    error: float | None
    cost: float
    chances: dict[str, float]
    takes: dict[str, float] = Field(description="The chance of taking each card that counts most.")


class Advised(BaseModel):
    seat: int
    phase: str
    passing: str | None = Field(description="The direction, if the advice is on a pass.")
    pass_to: list[int] | None = Field(description="The seat that gets each card of that pass.")
    choices: list[Advice] = Field(description="Best first.")
    page: Record = Field(description="For the page to draw. It may change.")


class Beliefs(BaseModel):
    beliefs: dict[str, list[float]] = Field(
        description="For each unseen card, the chance that each seat holds it; last, the widow."
    )


class Chosen(BaseModel):
    move: str


class MatchSeen(BaseModel):
    id: str
    file: str = Field(description="Where it is saved.")
    title: str
    seat: int
    level: str
    turn: str = Field(description="Names the point that the match has come to.")
    view: Record = Field(description="The record of the person's view.")
    moves: list[str] = Field(description="The legal ones.")
    moves_owed: int = Field(description="How many to name: more than one for a pass.")
    slam_choices: dict[str, list[int]] = Field(description="The totals after each, if one is due.")
    scores: list[list[int]]
    totals: list[int]
    is_over: bool
    winners: list[int]
    page: Record = Field(description="For the page to draw. It may change.")


class FinishedDeal(BaseModel):
    record: Record
    totals: list[int] = Field(description="Before the deal.")
