// The replies, as tools/reply_types.py writes them from the schemas of the board's API.

export type About = {
  version: string;
  /** Of the bot, the weakest first. */
  levels: string[];
  /** Of the bots in a match. */
  usual_level: string;
  /** The longest `time_limit`. */
  most_seconds: number;
};

export type Advice = {
  cards: string;
  expected: number;
  error: number | null;
  cost: number;
  chances: Chances;
  /** The chance of taking each card that counts most. */
  takes: Record<string, number>;
  /** Largest first. They add up to the cost. */
  reasons: Reason[];
};

export type Advised = {
  seat: number;
  phase: "passing" | "bidding" | "play" | "over";
  /** The direction, if the advice is on a pass. */
  passing: string | null;
  /** The seat that gets each card of that pass. */
  pass_to: number[] | null;
  /** Best first. */
  choices: Advice[];
  /** For the board's own page. It may change. */
  page: Record<string, unknown>;
};

export type Attempt = {
  /** After the replies, or just after a card that fails. */
  record: DealRecord;
  status: "open" | "solved" | "failed";
  refutation: string;
  text: string;
};

export type Beliefs = {
  /** For each unseen card, the chance that each seat holds it; last, the widow. */
  beliefs: Record<string, number[]>;
};

export type Bounds = {
  /** Null until the bounds meet. */
  value: number | null;
  low: number;
  high: number;
};

export type Breakdown = {
  seat: number;
  /** With the other two, the seat's score less the table's mean. */
  dealt: number;
  skill: number;
  luck: number;
};

export type Chances = {
  queen: number;
  slam: number;
  slam_against: number;
  match: number;
};

export type Chosen = {
  /** The first of `moves`. */
  move: string;
  /** A card, a bid, or all that is left of a pass. */
  moves: string[];
};

export type DealProgress = {
  /** From 1, as is `number`. */
  match: number;
  number: number;
  lost: number;
  accuracy: number | null;
  aids: string[];
};

export type DealRecord = {
  version: number;
  game: string;
  options?: Record<string, unknown>;
  widow?: string;
  dealer?: number | null;
  leader?: number | null;
  broken?: boolean | null;
  taken?: string[];
  passing?: string | null;
  passes?: PassedCards[];
  bids?: string | null;
  capot?: number | null;
  plays?: string;
  /** As dealt: spades.hearts.diamonds.clubs. */
  hands: string[];
  side?: number[];
  meta?: unknown;
};

export type DealtRest = {
  hands: string[][];
  widow: string[];
};

export type Decision = {
  seat: number;
  phase: "passing" | "bidding" | "play" | "over";
  trick: number | null;
  played: string;
  forced: boolean;
  grade: string;
  /** Largest first. They add up to the cost. */
  reasons: Reason[];
  /** By what the seat knew. */
  known: KnownCost;
  /** With every hand on view. */
  open: OpenCost;
  choices: ReviewedChoice[];
};

export type EarlierDeal = {
  leader: number;
  plays: string;
  capot?: number | null;
};

export type Estimate = {
  mean: number;
  /** With `high`, a 95% interval. */
  low: number;
  high: number;
};

export type Example = {
  /** At the start of the first trick of `plays`. */
  hands: string[];
  widow: string;
  leader: number;
  /** Until the scores are settled. */
  plays: string;
  scores: number[];
  /** On the same deal, after the best choice. */
  best_scores: number[];
};

export type Fault = {
  /** A word that does not change, such as `must-follow-suit`. */
  code: string;
  /** For people. Its wording may change. */
  message: string;
};

export type FinishedDeal = {
  /** With any labels that the match's file gave it. */
  record: DealRecord;
  /** Before the deal. */
  totals: number[];
  /** The rest of what a seat knew of the match by then. */
  history: History;
};

export type Forecast = {
  /** Each seat's score. */
  expected: number[];
  /** The same after each legal move. */
  cards: Record<string, number[]>;
};

export type GameInfo = {
  game: string;
  title: string;
  summary: string;
  /** The numbers of seats that it allows. */
  players: number[];
};

export type Habit = {
  code: string;
  text: string;
  mistakes: number;
  points: number;
};

export type History = {
  earlier?: EarlierDeal[];
  deals_left?: number | null;
};

export type KnownCost = {
  cost: number;
  error: number;
  mistake: boolean;
  /** Whether `best` looks better, but is too close to call. */
  close: boolean;
  best: string;
};

export type LegalMoves = {
  phase: "passing" | "bidding" | "play" | "over";
  turn: number | null;
  moves: string[];
};

export type ListedDeal = {
  /** On which the deal starts. */
  line: number;
  /** Null if there is an error. */
  record: DealRecord | null;
  /** Before the deal, if it is part of a match. */
  totals: number[] | null;
  /** The rest of what a seat knows of that match. */
  history: History | null;
  /** If only one hand was given, whose it is. */
  seat: number | null;
  /** That seat's. `record` then has made-up hands. */
  view: ViewRecord | null;
  error: Fault | null;
  /** For the page: what was read of a bad deal. */
  draft: Record<string, unknown> | null;
};

export type ListedDeals = {
  deals: ListedDeal[];
  /** False if there were more deals than one answer holds. */
  is_complete: boolean;
};

export type MatchStep = {
  title: string;
  seat: number;
  level: string;
  totals: number[];
  is_over: boolean;
  /** Names the point that the match has come to. */
  turn: string;
  /** The person's. */
  view: ViewRecord;
  /** As the person sees it. */
  state: TableState;
  /** The legal ones. */
  moves: string[];
  /** How many to name: more than one for a pass. */
  moves_owed: number;
  /** The totals after each, if one is due. */
  slam_choices: Record<string, number[]>;
  scores: number[][];
  winners: number[];
  /** From `hint`. */
  advice?: Advised | null;
  /** If the tutor has stopped the move. */
  warning?: TutorWarning | null;
  /** For the board's own page. It may change. */
  page: Record<string, unknown>;
};

export type OpenCost = {
  cost: number | null;
  low: number;
  high: number;
  better: string | null;
};

export type OptionInfo = {
  /** As it is written in `option`. */
  value: string;
  /** In a player's words. */
  label: string;
  /** Whether it has a bearing on the game as it is now set. */
  fits: boolean;
  meaning: string;
  /** Empty unless there are only a few. */
  choices: string[];
  choice_labels: string[];
};

export type PassedCards = {
  from: number;
  to: number;
  cards?: string;
  /** Where the cards are unseen, or still being chosen. */
  size?: number;
};

export type Position = {
  /** Of the kind that was sent. */
  record: DealRecord | ViewRecord;
  state: TableState;
  /** For the board's own page. It may change. */
  table?: Record<string, unknown>;
  /** For the board's own page. It may change. */
  picture?: Record<string, unknown>;
  /** For the board's own page. It may change. */
  page?: Record<string, unknown>;
};

export type Probability = {
  probability: number;
};

export type Progress = {
  deals: DealProgress[];
  /** A deal, in those with no aid. */
  lost: number | null;
  lost_with_aids: number | null;
  accuracy: number | null;
  /** The change in `lost` from one deal to the next. */
  trend: Estimate | null;
  /** The commonest first. */
  reasons: Habit[];
  costliest: string[];
  /** Whether the games differ, and are scaled to 26 points. */
  is_scaled: boolean;
  is_complete: boolean;
  /** For the board's own page. It may change. */
  page: Record<string, unknown>;
};

export type Puzzle = {
  record: DealRecord;
  goal: "score" | "duck" | "moon" | "stop";
  task: string;
  /** The score, for that goal. */
  target: number | null;
  grade: "easy" | "medium" | "hard";
  /** The turns of `line` at which some card would fail. */
  steps: number;
  /** The first cards that reach the goal. */
  keys: string;
  line: string;
  /** In words, as are `task` and `flaws`. */
  solution: string;
  is_sound: boolean;
  flaws: string[];
  second_solutions: SecondSolution[];
};

export type Reason = {
  /** A word that does not change, such as `takes`. */
  code: string;
  points: number;
  text: string;
  card: string | null;
  /** A typical deal in which the harm is done. */
  example: Example | null;
};

export type Review = {
  scores: number[] | null;
  decisions: Decision[];
  totals: number[] | null;
  /** The places in `decisions` of the worst mistakes. */
  costliest: number[];
  /** For each seat, from 0 to 100. */
  accuracy: (number | null)[];
  breakdowns: Breakdown[];
};

export type ReviewedChoice = {
  cards: string;
  expected: number | null;
  error: number | null;
  low: number | null;
  high: number | null;
  chances: Chances | null;
  takes: Record<string, number> | null;
  cost: number | null;
  /** Largest first. They add up to the cost. */
  reasons: Reason[];
};

export type RulesInfo = {
  game: string;
  /** Those that make a difference, as a record holds them. */
  options: Record<string, unknown>;
  /** Every option. */
  settings: Record<string, OptionInfo>;
  /** Their titles. */
  seats: string[];
  usual_seat: number;
  /** In the order in which a hand is held. */
  pack: string[];
  hand_size: number;
  widow_size: number;
};

export type SecondSolution = {
  /** All the play up to that point. */
  after: string;
  cards: string;
};

export type Selfish = {
  /** Null if time ran out. */
  scores: number[] | null;
  /** The same after each legal card. */
  moves: Record<string, number[] | null>;
};

export type SideSummary = {
  seats: number[];
  score: Bounds | null;
  line: string;
  /** An opponent that shoots the moon in that line. */
  slam_maker: number | null;
  without_slams: Bounds | null;
  can_slam: boolean | null;
  can_duck: boolean | null;
};

export type Simulated = {
  probability: number;
  game: string;
  options: Record<string, unknown>;
  given: Record<string, string>;
  cards_each: number | null;
  seat: number;
  passing: string;
  level: string;
  judge: string;
  /** Its digits. */
  seed: string;
  /** Those that have been played. */
  deals: number;
  is_complete: boolean;
  /** Empty with fewer than two deals. */
  choices: SimulatedChoice[];
  /** For the board's own page. It may change. */
  page: Record<string, unknown>;
};

export type SimulatedChoice = {
  choice: string;
  score: Estimate;
  /** Its score less that of the first choice. */
  difference: Estimate;
  is_settled: boolean;
  /** The share of the deals in which it could be carried out. */
  made: number;
  /** The mean score of another seat, or pair. */
  others: number | null;
  chances: Record<string, number> | null;
};

export type Solved = {
  /** Null until the bounds meet. */
  value: number | null;
  low: number;
  high: number;
  side: number[];
  /** The side's value after each legal card. */
  moves: Record<string, Bounds>;
  best: string | null;
  /** Play that reaches the value. Empty until the last answer. */
  line: string[];
  nodes: number;
};

export type Standing = {
  title: string;
  seat: number;
  level: string;
  totals: number[];
  is_over: boolean;
};

export type Summary = {
  sides: SideSummary[];
  /** For `cards_side`, after each legal card. */
  cards: Record<string, Bounds | null>;
  cards_side: number[];
  asks_slam: boolean;
  card_to_duck: string | null;
  is_complete: boolean;
};

export type TableState = {
  phase: "passing" | "bidding" | "play" | "over";
  turn: number | null;
  moves: string[];
  /** As they are now. A hidden card is null. */
  hands: ((string | null)[])[];
  /** Until it is taken. */
  widow: (string | null)[];
  /** Of the trick on the table. Null outside the play. */
  leader: number | null;
  /** The cards on the table, from the leader's on. */
  trick: string[];
  /** Those that are finished. */
  tricks: Trick[];
  /** What each seat has taken so far. */
  points: number[];
  /** Null until the deal is over. */
  scores: number[] | null;
};

export type Trick = {
  leader: number;
  /** In the order played. */
  cards: string[];
  winner: number;
};

export type TutorWarning = {
  text: string;
  /** Largest first. They add up to the cost. */
  reasons: Reason[];
  /** For the board's own page. It may change. */
  page: Record<string, unknown>;
};

export type ViewRecord = {
  earlier?: EarlierDeal[];
  deals_left?: number | null;
  version: number;
  game: string;
  options?: Record<string, unknown>;
  widow?: string;
  dealer?: number | null;
  leader?: number | null;
  broken?: boolean | null;
  taken?: string[];
  passing?: string | null;
  passes?: PassedCards[];
  bids?: string | null;
  capot?: number | null;
  plays?: string;
  seat: number;
  /** As dealt; with `gone`, as it is now. */
  hand: string;
  passed?: string;
  received?: string;
  arriving?: string | null;
  unseen?: string | null;
  waiting?: boolean;
  totals?: number[];
  gone?: string | null;
  points?: number[];
  tricks_won?: number[];
  first_trick_winner?: number | null;
  voids?: Record<string, string>;
};
