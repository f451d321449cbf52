// What each call takes and gives. The manual's page on the board's API says what they mean.

/** @import { Report } from "web/review/review.js" */
/** @import { Phase, Picture, Table } from "web/table/picture.js" */

/** @typedef {{ code: string, message: string }} Fault */

/** @typedef {Record<string, unknown>} Options */

/**
 * The record of a deal. The page hands on the keys that it does not know.
 * @typedef {{
 *   game: string, options?: Options, hands: string[], taken?: string[], plays?: string,
 *   side?: number[], [key: string]: unknown,
 * }} DealRecord
 */

/**
 * A record whose cards are in lists, and which need not be a possible deal.
 * @typedef {{
 *   game?: string, options?: Options, hands: string[][], taken: string[][], widow: string[],
 *   plays?: string | string[], broken?: boolean, leader?: number | null, dealer?: number | null,
 *   capot?: number | null, [key: string]: unknown,
 * }} Draft
 */

/** @typedef {{ game: string, title: string, summary: string, players: number[] }} Game */

/** @typedef {{ value: string, meaning: string, choices: string[] }} Setting */

/**
 * @typedef {{
 *   game: string, options: Options, settings: Record<string, Setting>, seats: string[],
 *   usual_seat: number, pack: string[], hand_size: number, widow_size: number,
 * }} Rules
 */

/**
 * @typedef {{
 *   place: string, line: number, notes: string[], record: DealRecord | null,
 *   totals: number[] | null, history: object | null,
 *   seat: number | null, error: Fault | null, draft: Draft | null,
 *   culprits: string[],
 * }} ReadDeal
 */

/** @typedef {{ deals: ReadDeal[], is_complete: boolean }} ReadDeals */

/** @typedef {{ record: DealRecord, table: Table, picture: Picture }} Position */

/** @typedef {{ value: number | null, low: number, high: number }} Bounds */

/** @typedef {Bounds & { side: number[], moves: Record<string, Bounds>, line: string[] }} Solved */

/**
 * @typedef {{
 *   seats: number[], score: Bounds | null, without_slams: Bounds | null,
 *   slam_maker: number | null, can_slam: boolean | null, can_duck: boolean | null,
 * }} SideSummary
 */

/**
 * @typedef {{
 *   sides: SideSummary[], asks_slam: boolean, card_to_duck: string | null, is_complete: boolean,
 * }} Summary
 */

/**
 * @typedef {{
 *   seat: number, phase: Phase, choices: { cards: string, expected: number, cost: number }[],
 *   page: { columns: { heading: string, event: string, chances: number[] }[], passing: string },
 * }} Advice
 */

/** @typedef {Record<string, number[]>} Beliefs */

/**
 * A match as its list has it. One that cannot be read has only `id` and `error`.
 * @typedef {{
 *   id: string, title: string, level: string, seat: number, totals: number[], is_over: boolean,
 *   error?: Fault,
 * }} Standing
 */

/** @typedef {Picture & { deal: number }} MatchPicture */

/**
 * @typedef {Standing & {
 *   file: string, turn: string, view: object, moves: string[], moves_owed: number,
 *   slam_choices: Record<string, number[]>, scores: number[][],
 *   page: {
 *     table: Table, pictures: MatchPicture[], prompt: string, can_undo: boolean,
 *     sheet: [string, number[]][], sums: [string, number[]][],
 *   },
 * }} Match
 */

/**
 * The reply of each call, by its name.
 * @typedef {{
 *   games: Game[], rules: Rules, deal: DealRecord, "deal-rest": Pick<Draft, "hands" | "widow">,
 *   read: ReadDeals, files: ReadDeals, write: Blob, "legal-moves": { phase: Phase },
 *   position: Position, solve: Solved, summarize: Summary, review: Report, advise: Advice,
 *   beliefs: { beliefs: Beliefs }, choose: { move: string },
 *   matches: Standing[], "begin-match": Match, match: Match, move: Match, claim: Match,
 *   undo: Match, slam: Match,
 *   "finished-deal": { record: DealRecord, totals: number[], history: object },
 *   "delete-match": object,
 * }} Replies
 */

/**
 * A call's `record`, `draft` or `file`, and its parameters. One that is null is left out.
 * @typedef {{
 *   record?: object, draft?: Draft, file?: Blob, options?: Options, [name: string]: unknown,
 * }} Request
 */

export {};
