// The heartless engine for browsers and Node. The manual's page calls.md says what each call means.

import type {
  About,
  Advised,
  Attempt,
  Beliefs,
  Chosen,
  DealRecord,
  DealtRest,
  Decision,
  Fault,
  FinishedDeal,
  Forecast,
  GameInfo,
  LegalMoves,
  ListedDeals,
  MatchStep,
  Position,
  Probability,
  Progress,
  Puzzle,
  Review,
  RulesInfo,
  Selfish,
  Simulated,
  Solved,
  Standing,
  Summary,
  ViewRecord,
} from "web/engine/replies.js";

export type * from "web/engine/replies.js";

/** A number from 0, or with four players "N", "E", "S" or "W". */
export type Seat = number | string;

/** As "QS TH", a dotted hand, or a list of names. */
export type Cards = string | string[];

/** The record of a deal or of a view. Only the keys that say something need be there. */
export type AnyRecord = DealRecord | ViewRecord | Record<string, unknown>;

/** One too large for a number is a bigint, or its digits. */
export type Seed = number | bigint | string;

export type Game = { game?: string; options?: Record<string, unknown> };
/** Conditions for each seat, or "widow", as in { S: "Qxx.*.*.*, hearts>=5" }. */
export type Given = { given?: Record<string, string> };

export type InMatch = { totals?: number[] | null; history?: object | null };
export type OfView = { record: AnyRecord; seat?: Seat | null } & InMatch;
export type OfDeal = { record: AnyRecord; slams?: boolean };
export type Sampling = { samples?: number; seed?: Seed };
export type OfSide = OfDeal & { side?: Seat | Seat[]; time_limit?: number };
export type OfMatch = { records: AnyRecord[]; turn?: string };

/** Its `records` hold every hand: keep them for the next call, and show them to no player. */
export type Match = MatchStep & { records: DealRecord[] };

/** Each call's parameters, and its reply. */
export interface Calls {
  about: [unknown, About];
  games: [unknown, GameInfo[]];
  rules: [Game, RulesInfo];
  deal: [Game & Given & { seed?: Seed; from_start?: boolean; cards_each?: number }, DealRecord];
  probability: [Game & Given & { cards_each?: number }, Probability];
  "deal-rest": [
    Game & { seed?: Seed; draft: { hands?: Cards[]; widow?: Cards; taken?: Cards[] } },
    DealtRest,
  ];
  read: [Game & { leader?: Seat } & ({ text: string } | { records: AnyRecord[] }), ListedDeals];
  write: [{ record: AnyRecord; format?: "json" | "svg" }, { text: string }];
  "legal-moves": [{ record: AnyRecord }, LegalMoves];
  position: [{ record: AnyRecord; moves?: Cards; seat?: Seat | null; leader?: Seat }, Position];
  view: [OfView, ViewRecord];
  solve: [OfSide & { each_card?: boolean }, Solved];
  "solve-selfish": [OfDeal & { time_limit?: number }, Selfish];
  forecast: [OfDeal & Sampling, Forecast];
  summarize: [OfSide, Summary];
  review: [
    InMatch & {
      record: AnyRecord;
      seats?: Seat | Seat[];
      time_limit?: number;
      samples?: number;
      seed?: Seed;
    },
    Review,
  ];
  advise: [OfView & Given & Sampling, Advised];
  judge: [OfView & Sampling & { cards: Cards }, Decision];
  beliefs: [OfView & Given & { seed?: Seed }, Beliefs];
  choose: [OfView & { level?: string; seed?: Seed }, Chosen];
  simulate: [
    Game &
      Given & {
        choices: string[];
        cards_each?: number;
        seat?: Seat;
        passing?: string;
        deals?: number;
        level?: string;
        judge?: "bots" | "solver";
        seed?: Seed;
        time_limit?: number;
      },
    Simulated,
  ];
  puzzle: [
    Game & { goal?: Puzzle["goal"]; cards_each?: number; seed?: Seed; index?: number },
    Puzzle,
  ];
  "check-puzzle": [{ record: AnyRecord; goal?: Puzzle["goal"] }, Puzzle];
  "try-puzzle": [{ record: AnyRecord; goal?: Puzzle["goal"]; cards: Cards }, Attempt];
  "begin-match": [Game & { record?: AnyRecord; seat?: Seat; level?: string; seed?: Seed }, Match];
  match: [OfMatch, Match];
  move: [OfMatch & { cards: Cards; tutor?: boolean }, Match];
  hint: [OfMatch, Match];
  finish: [OfMatch, Match];
  claim: [OfMatch, Match];
  undo: [OfMatch, Match];
  slam: [OfMatch & { choice: "self" | "others" }, Match];
  standing: [{ records: AnyRecord[] }, Standing];
  "finished-deal": [{ records: AnyRecord[]; number: number }, FinishedDeal];
  progress: [Sampling & { matches: AnyRecord[][]; seat?: Seat; time_limit?: number }, Progress];
}

/** An error that either throws stops the call, which then throws it. */
export interface CallOptions<Reply = unknown> {
  /** Given each better reply of "solve", "summarize", "review", "simulate" or "progress". */
  progress?: (reply: Reply) => void;
  /** Asked some tens of times a second. True stops a search, which replies with what it has. */
  interrupted?: () => boolean;
}

export interface Engine {
  /** It holds its thread until it has the reply. A refusal throws HeartlessError. */
  call<Name extends keyof Calls>(
    request: { call: Name } & Calls[Name][0],
    options?: CallOptions<Calls[Name][1]>,
  ): Calls[Name][1];
  /** The most that it has held so far. */
  readonly memoryMb: number;
}

export class HeartlessError extends Error {
  constructor(fault: Fault);
  /** A word that does not change, such as "must-follow-suit". */
  code: string;
}

export function loadEngine(options?: {
  /** By default, heartless.wasm beside this module. */
  wasm?: URL | BufferSource;
  /** What it never goes beyond: from 48 to 2,048, and by default 256. */
  memoryMb?: number;
}): Promise<Engine>;
