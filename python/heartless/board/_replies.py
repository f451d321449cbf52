"""What the API gives, as its OpenAPI description states it."""

from typing import Literal

from pydantic import BaseModel, Field

from heartless.board._answers import Record


class Error(BaseModel):
    code: str = Field(description="A word that does not change, such as `must-follow-suit`.")
    message: str = Field(description="For people. Its wording may change.")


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
    history: Record | None = Field(description="The rest of what a seat knows of that match.")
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
    history: Record = Field(description="The rest of what a seat knew of the match by then.")
