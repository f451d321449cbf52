// What each call takes and gives: the engine's replies, with the keys that serve only this page.

/** @import * as Stable from "web/engine/replies.js" */
/** @import { Report } from "web/review/review.js" */
/** @import { Picture, Table } from "web/table/picture.js" */
/** @import { Block, Reason } from "web/table/report.js" */

/** @typedef {Record<string, unknown>} Options */
/** @typedef {Stable.DealRecord} DealRecord */
/** @typedef {Stable.ViewRecord} ViewRecord */
/** @typedef {Stable.GameInfo} Game */
/** @typedef {Stable.OptionInfo} Setting */
/** @typedef {Stable.RulesInfo} Rules */
/** @typedef {Stable.Bounds} Bounds */
/** @typedef {Stable.Solved} Solved */
/** @typedef {Stable.Selfish} Selfish */
/** @typedef {Stable.Forecast} Forecast */
/** @typedef {Stable.SideSummary} SideSummary */
/** @typedef {Stable.Summary} Summary */
/** @typedef {Stable.Beliefs["beliefs"]} Beliefs */

/**
 * A record whose cards are in lists, and which need not be a possible deal.
 * @typedef {{
 *   game?: string, options?: Options, hands: string[][], taken: string[][], widow: string[],
 *   plays?: string | string[], broken?: boolean | null, leader?: number | null,
 *   dealer?: number | null, capot?: number | null, [key: string]: unknown,
 * }} Draft
 */

/** @typedef {Stable.ListedDeal & { place: string, notes: string[], draft: Draft | null }} ReadDeal */

/** @typedef {{ deals: ReadDeal[], is_complete: boolean }} ReadDeals */

/** @typedef {{ record: DealRecord, table: Table, picture: Picture }} Position */

/**
 * @typedef {Stable.Advised & {
 *   page: {
 *     columns: { heading: string, event: string, chances: number[] }[], passing: string,
 *     why: { text: string, reasons: Reason[] }[],
 *   },
 * }} Advice
 */

/**
 * The position of a view. The page adds how many `clicks` led to it.
 * @typedef {Position & {
 *   record: ViewRecord, state: Stable.TableState, clicks: number,
 *   page: {
 *     asks: string, prompt: string, pack: string[], cards: string[], leaders: number[],
 *     deal?: DealRecord,
 *   },
 * }} Followed
 */

/** @typedef {Stable.TutorWarning & { page: { reasons: Reason[] } }} TutorWarning */

/** @typedef {Stable.Progress & { page: { report: Block[], picture: string } }} Progress */

/** @typedef {Stable.Puzzle} Puzzle */

/** @typedef {Stable.Simulated & { page: { report: Block[], picture: string } }} Simulated */

/**
 * A match as its list has it. One that cannot be read has only `id` and `error`.
 * @typedef {Stable.Standing & { id: string, error?: Stable.Fault }} Standing
 */

/** @typedef {Picture & { deal: number }} MatchPicture */

/**
 * The server gives its `file`. A browser that cannot keep it says why in `unsaved`.
 * @typedef {Stable.MatchStep & {
 *   id: string, file?: string, unsaved?: string, advice?: Advice, warning?: TutorWarning,
 *   page: {
 *     table: Table, pictures: MatchPicture[], prompt: string, can_undo: boolean,
 *     sheet: [string, number[]][], sums: [string, number[]][],
 *   },
 * }} Match
 */

/**
 * The reply of each call, by its name. The last three are of the page that stands alone.
 * @typedef {{
 *   about: Stable.About, games: Game[], rules: Rules, deal: DealRecord,
 *   "deal-rest": Stable.DealtRest, read: ReadDeals, files: ReadDeals, write: Blob,
 *   "legal-moves": Stable.LegalMoves, position: Position, solve: Solved, summarize: Summary,
 *   review: Report, advise: Advice, beliefs: Stable.Beliefs, choose: Stable.Chosen,
 *   matches: Standing[], "begin-match": Match, match: Match, move: Match, claim: Match,
 *   undo: Match, slam: Match, "finished-deal": Stable.FinishedDeal, "delete-match": object,
 *   hint: Match, finish: Match, progress: Progress, forecast: Forecast, "solve-selfish": Selfish,
 *   puzzle: Puzzle, "check-puzzle": Puzzle, "try-puzzle": Stable.Attempt,
 *   probability: Stable.Probability, simulate: Simulated,
 *   storage: { fault: string }, "export-match": Blob, "import-match": { id: string },
 * }} Replies
 */

/**
 * A call's `record`, `draft` or `file`, and its parameters. One that is null is left out.
 * @typedef {{
 *   record?: object, draft?: Draft, file?: Blob, options?: Options,
 *   given?: Record<string, string>, choices?: string[], [name: string]: unknown,
 * }} Request
 */

export {};
