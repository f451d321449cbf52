"""What the calls give, as the OpenAPI description and the JavaScript module's types state it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from heartless.board._answers import Record

Phase = Literal["passing", "bidding", "play", "over"]
ForThePage = Annotated[Record, Field(description="For the board's own page. It may change.")]


class Fault(BaseModel):
    code: str = Field(description="A word that does not change, such as `must-follow-suit`.")
    message: str = Field(description="For people. Its wording may change.")


class About(BaseModel):
    version: str
    levels: list[str] = Field(description="Of the bot, the weakest first.")
    usual_level: str = Field(description="Of the bots in a match.")
    most_seconds: int = Field(description="The longest `time_limit`.")


class GameInfo(BaseModel):
    game: str
    title: str
    summary: str
    players: list[int] = Field(description="The numbers of seats that it allows.")


class OptionInfo(BaseModel):
    value: str = Field(description="As it is written in `option`.")
    label: str = Field(description="In a player's words.")
    fits: bool = Field(description="Whether it has a bearing on the game as it is now set.")
    meaning: str
    choices: list[str] = Field(description="Empty unless there are only a few.")
    choice_labels: list[str]


class RulesInfo(BaseModel):
    game: str
    options: Record = Field(description="Those that make a difference, as a record holds them.")
    settings: dict[str, OptionInfo] = Field(description="Every option.")
    seats: list[str] = Field(description="Their titles.")
    usual_seat: int
    pack: list[str] = Field(description="In the order in which a hand is held.")
    hand_size: int
    widow_size: int


class PassedCards(BaseModel):
    giver: int = Field(alias="from")
    to: int
    cards: str = ""
    size: int = Field(0, description="Where the cards are unseen, or still being chosen.")


class EarlierDeal(BaseModel):
    leader: int
    plays: str
    capot: int | None = None


class History(BaseModel):
    earlier: list[EarlierDeal] = []
    deals_left: int | None = None


class _AnyRecord(BaseModel):
    version: int
    game: str
    options: Record = {}
    widow: str = ""
    dealer: int | None = None
    leader: int | None = None
    broken: bool | None = None
    taken: list[str] = []
    passing: str | None = None
    passes: list[PassedCards] = []
    bids: str | None = None
    capot: int | None = None
    plays: str = ""


class DealRecord(_AnyRecord):
    hands: list[str] = Field(description="As dealt: spades.hearts.diamonds.clubs.")
    side: list[int] = []
    meta: Any = None


class ViewRecord(_AnyRecord, History):
    seat: int
    hand: str = Field(description="As dealt; with `gone`, as it is now.")
    passed: str = ""
    received: str = ""
    arriving: str | None = None
    unseen: str | None = None
    waiting: bool = False
    totals: list[int] = []
    gone: str | None = None
    points: list[int] = []
    tricks_won: list[int] = []
    first_trick_winner: int | None = None
    voids: dict[str, str] = {}


class DealtRest(BaseModel):
    hands: list[list[str]]
    widow: list[str]


class ListedDeal(BaseModel):
    line: int = Field(description="On which the deal starts.")
    record: DealRecord | None = Field(description="Null if there is an error.")
    totals: list[int] | None = Field(description="Before the deal, if it is part of a match.")
    history: History | None = Field(description="The rest of what a seat knows of that match.")
    seat: int | None = Field(description="If only one hand was given, whose it is.")
    view: ViewRecord | None = Field(description="That seat's. `record` then has made-up hands.")
    error: Fault | None
    draft: Record | None = Field(description="For the page: what was read of a bad deal.")


class ListedDeals(BaseModel):
    deals: list[ListedDeal]
    is_complete: bool = Field(description="False if there were more deals than one answer holds.")


class ReadDeal(ListedDeal):
    place: str = Field(description="The file's name, and the line.")
    notes: list[str]


class ReadDeals(BaseModel):
    deals: list[ReadDeal]
    is_complete: bool = Field(description="False if there were more deals than one answer holds.")


class LegalMoves(BaseModel):
    phase: Phase
    turn: int | None
    moves: list[str]


class Trick(BaseModel):
    leader: int
    cards: list[str] = Field(description="In the order played.")
    winner: int


class TableState(LegalMoves):
    hands: list[list[str | None]] = Field(description="As they are now. A hidden card is null.")
    widow: list[str | None] = Field(description="Until it is taken.")
    leader: int | None = Field(description="Of the trick on the table. Null outside the play.")
    trick: list[str] = Field(description="The cards on the table, from the leader's on.")
    tricks: list[Trick] = Field(description="Those that are finished.")
    points: list[int] = Field(description="What each seat has taken so far.")
    scores: list[int] | None = Field(description="Null until the deal is over.")


class Position(BaseModel):
    record: DealRecord | ViewRecord = Field(description="Of the kind that was sent.")
    state: TableState
    table: ForThePage = {}
    picture: ForThePage = {}
    page: ForThePage = {}


class Bounds(BaseModel):
    value: int | None = Field(description="Null until the bounds meet.")
    low: int
    high: int


class Solved(Bounds):
    side: list[int]
    moves: dict[str, Bounds] = Field(description="The side's value after each legal card.")
    best: str | None
    line: list[str] = Field(description="Play that reaches the value. Empty until the last answer.")
    nodes: int


class Selfish(BaseModel):
    scores: list[int] | None = Field(description="Null if time ran out.")
    moves: dict[str, list[int] | None] = Field(description="The same after each legal card.")


class Forecast(BaseModel):
    expected: list[float] = Field(description="Each seat's score.")
    cards: dict[str, list[float]] = Field(description="The same after each legal move.")


class SideSummary(BaseModel):
    seats: list[int]
    score: Bounds | None
    line: str
    slam_maker: int | None = Field(description="An opponent that shoots the moon in that line.")
    without_slams: Bounds | None
    can_slam: bool | None
    can_duck: bool | None


class Summary(BaseModel):
    sides: list[SideSummary]
    cards: dict[str, Bounds | None] = Field(description="For `cards_side`, after each legal card.")
    cards_side: list[int]
    asks_slam: bool
    card_to_duck: str | None
    is_complete: bool


class Chances(BaseModel):
    queen: float
    slam: float
    slam_against: float
    match: float


class Example(BaseModel):
    hands: list[str] = Field(description="At the start of the first trick of `plays`.")
    widow: str
    leader: int
    plays: str = Field(description="Until the scores are settled.")
    scores: list[int]
    best_scores: list[int] = Field(description="On the same deal, after the best choice.")


class Reason(BaseModel):
    code: str = Field(description="A word that does not change, such as `takes`.")
    points: float
    text: str
    card: str | None
    example: Example | None = Field(description="A typical deal in which the harm is done.")


Reasons = Annotated[list[Reason], Field(description="Largest first. They add up to the cost.")]


class Advice(BaseModel):
    cards: str
    expected: float
    error: float | None
    cost: float
    chances: Chances
    takes: dict[str, float] = Field(description="The chance of taking each card that counts most.")
    reasons: Reasons


class Advised(BaseModel):
    seat: int
    phase: Phase
    passing: str | None = Field(description="The direction, if the advice is on a pass.")
    pass_to: list[int] | None = Field(description="The seat that gets each card of that pass.")
    choices: list[Advice] = Field(description="Best first.")
    page: ForThePage


class ReviewedChoice(BaseModel):
    cards: str
    expected: float | None
    error: float | None
    low: int | None
    high: int | None
    chances: Chances | None
    takes: dict[str, float] | None
    cost: float | None
    reasons: Reasons


class KnownCost(BaseModel):
    cost: float
    error: float
    mistake: bool
    close: bool = Field(description="Whether `best` looks better, but is too close to call.")
    best: str


class OpenCost(BaseModel):
    cost: int | None
    low: int
    high: int
    better: str | None


class Decision(BaseModel):
    seat: int
    phase: Phase
    trick: int | None
    played: str
    forced: bool
    grade: str
    reasons: Reasons
    known: KnownCost = Field(description="By what the seat knew.")
    open: OpenCost = Field(description="With every hand on view.")
    choices: list[ReviewedChoice]


class Breakdown(BaseModel):
    seat: int
    dealt: float = Field(description="With the other two, the seat's score less the table's mean.")
    skill: float
    luck: float


class Review(BaseModel):
    scores: list[int] | None
    decisions: list[Decision]
    totals: list[int] | None
    costliest: list[int] = Field(description="The places in `decisions` of the worst mistakes.")
    accuracy: list[float | None] = Field(description="For each seat, from 0 to 100.")
    breakdowns: list[Breakdown]


class Beliefs(BaseModel):
    beliefs: dict[str, list[float]] = Field(
        description="For each unseen card, the chance that each seat holds it; last, the widow."
    )


class Chosen(BaseModel):
    move: str = Field(description="The first of `moves`.")
    moves: list[str] = Field(description="A card, a bid, or all that is left of a pass.")


class Probability(BaseModel):
    probability: float


class Estimate(BaseModel):
    mean: float
    low: float = Field(description="With `high`, a 95% interval.")
    high: float


class SimulatedChoice(BaseModel):
    choice: str
    score: Estimate
    difference: Estimate = Field(description="Its score less that of the first choice.")
    is_settled: bool
    made: float = Field(description="The share of the deals in which it could be carried out.")
    others: float | None = Field(description="The mean score of another seat, or pair.")
    chances: dict[str, float] | None


class Simulated(Probability):
    game: str
    options: Record
    given: dict[str, str]
    cards_each: int | None
    seat: int
    passing: str
    level: str
    judge: str
    seed: str = Field(description="Its digits.")
    deals: int = Field(description="Those that have been played.")
    is_complete: bool
    choices: list[SimulatedChoice] = Field(description="Empty with fewer than two deals.")
    page: ForThePage


class SecondSolution(BaseModel):
    after: str = Field(description="All the play up to that point.")
    cards: str


class Puzzle(BaseModel):
    record: DealRecord
    goal: Literal["score", "duck", "moon", "stop"]
    task: str
    target: int | None = Field(description="The score, for that goal.")
    grade: Literal["easy", "medium", "hard"]
    steps: int = Field(description="The turns of `line` at which some card would fail.")
    keys: str = Field(description="The first cards that reach the goal.")
    line: str
    solution: str = Field(description="In words, as are `task` and `flaws`.")
    is_sound: bool
    flaws: list[str]
    second_solutions: list[SecondSolution]


class Attempt(BaseModel):
    record: DealRecord = Field(description="After the replies, or just after a card that fails.")
    status: Literal["open", "solved", "failed"]
    refutation: str
    text: str


class Standing(BaseModel):
    title: str
    seat: int
    level: str
    totals: list[int]
    is_over: bool


class TutorWarning(BaseModel):
    text: str
    reasons: Reasons
    page: ForThePage


class MatchStep(Standing):
    turn: str = Field(description="Names the point that the match has come to.")
    view: ViewRecord = Field(description="The person's.")
    state: TableState = Field(description="As the person sees it.")
    moves: list[str] = Field(description="The legal ones.")
    moves_owed: int = Field(description="How many to name: more than one for a pass.")
    slam_choices: dict[str, list[int]] = Field(description="The totals after each, if one is due.")
    scores: list[list[int]]
    winners: list[int]
    advice: Advised | None = Field(None, description="From `hint`.")
    warning: TutorWarning | None = Field(None, description="If the tutor has stopped the move.")
    page: ForThePage


class MatchSeen(MatchStep):
    id: str
    file: str = Field(description="Where it is saved.")


class ListedMatch(Standing):
    id: str


class UnreadMatch(BaseModel):
    id: str
    error: Fault


class FinishedDeal(BaseModel):
    record: DealRecord = Field(description="With any labels that the match's file gave it.")
    totals: list[int] = Field(description="Before the deal.")
    history: History = Field(description="The rest of what a seat knew of the match by then.")


class DealProgress(BaseModel):
    match: int = Field(description="From 1, as is `number`.")
    number: int
    lost: float
    accuracy: float | None
    aids: list[str]


class Habit(BaseModel):
    code: str
    text: str
    mistakes: int
    points: float


class Progress(BaseModel):
    deals: list[DealProgress]
    lost: float | None = Field(description="A deal, in those with no aid.")
    lost_with_aids: float | None
    accuracy: float | None
    trend: Estimate | None = Field(description="The change in `lost` from one deal to the next.")
    reasons: list[Habit] = Field(description="The commonest first.")
    costliest: list[str]
    is_scaled: bool = Field(description="Whether the games differ, and are scaled to 26 points.")
    is_complete: bool
    page: ForThePage


class Nothing(BaseModel):
    pass
