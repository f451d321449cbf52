// A review as it is stepped through, on the saved page or on the board.

/** @import { Picture, Table } from "web/table/picture.js" */
/** @import { Reason } from "web/table/report.js" */
/** @import { Sweep } from "web/table/sweep.js" */

/**
 * A seat's score after the choice made, null if unproven; its range; and that after the best.
 * @typedef {{ played: number | null, low: number, high: number, best: number, costly: boolean }} Swing
 */

/**
 * A row of the table of choices, and what to say of it when the decision is tried again.
 * @typedef {{
 *   cells: string[], played: boolean, cards: string, is_right: boolean, verdict: string,
 * }} Choice
 */

/**
 * @typedef {object} Judgement
 * @property {number} plays How many cards were played before it.
 * @property {string} headline
 * @property {{ kind: string, heading: string, text: string, costly: boolean }[]} costs
 * @property {Choice[]} choices
 * @property {Reason[]} reasons
 * @property {string[]} [known] At a mistake: those of the remarks that its seat knew.
 * @property {string} [tick] Its label in the plot.
 * @property {string[]} [played]
 * @property {string[]} [better]
 * @property {string} [grade]
 * @property {Record<string, Swing>} [swing] For each line of the plot.
 * @property {number[]} [result] The scores, at the end.
 */

/** @typedef {Picture & Judgement} Step */

/**
 * What the library says of one deal: a step for every turn, and one for the end.
 * @typedef {Table & {
 *   label: string, seats: { summary: string, accuracy: string }[], reviewed: number[],
 *   own?: number, steps: Step[],
 * }} Report
 */

/**
 * @typedef {object} Review
 * @property {Report} report
 * @property {number} place The step on show.
 * @property {number | undefined} focus The seat whose swings are plotted.
 * @property {boolean} isBlind Whether the other hands are hidden.
 * @property {Sweep | null} sweep
 * @property {{ tried?: Choice } | null} retry Null unless the step is being tried again.
 */

/** @type {(report: Report, place: number, isBlind: boolean) => Review} */
export const reviewAt = (report, place, isBlind) => ({
  report,
  place,
  focus: report.own ?? report.reviewed[0],
  isBlind,
  sweep: null,
  retry: null,
});

/** @param {Step} step */
const isMistake = (step) => step.costs.some(({ kind, costly }) => kind === "known" && costly);

/** @type {(report: Report, seat: number | undefined, after: number) => number} */
const mistakeOf = ({ steps }, seat, after) =>
  steps.findIndex((step, at) => at > after && step.seat === seat && isMistake(step));

/**
 * The player's own first mistake, or else the start.
 * @param {Report} report
 */
export const openingOf = (report) => Math.max(mistakeOf(report, report.own, -1), 0);

/**
 * To try again the next mistake of the seat in focus. Null if it made no more.
 * @type {(review: Review, after: number) => Review | null}
 */
export function retriedAfter(review, after) {
  const place = mistakeOf(review.report, review.focus, after);
  return place < 0 ? null : { ...review, place, sweep: null, retry: {} };
}

/** @type {(review: Review, place: number) => Review} */
export function steppedTo(review, place) {
  const [{ trick }, step] = [review.report.steps[review.place], review.report.steps[place]];
  const endsTrick = place === review.place + 1 && trick && trick.winner !== null;
  return {
    ...review,
    place,
    focus: isMistake(step) && step.seat !== null ? step.seat : review.focus,
    sweep: endsTrick ? { trick, delay: 0 } : null,
    retry: null,
  };
}

/**
 * Where each button leads, or -1 if nowhere. The search for a mistake goes round the end.
 * @param {Review} review
 */
export function targetsOf({ report: { steps }, place }) {
  /** @param {number} at */
  const stageStart = (at) => steps.findIndex((step) => step.stage === steps[at].stage);
  const later = steps.findIndex((step, at) => at > place && isMistake(step));
  return {
    first: 0,
    previous: place - 1,
    next: place + 1 < steps.length ? place + 1 : -1,
    last: steps.length - 1,
    "previous-trick": place ? stageStart(place - 1) : -1,
    "next-trick": steps.findIndex((_, at) => at > place && stageStart(at) === at),
    "next-mistake": later < 0 ? steps.findIndex(isMistake) : later,
  };
}
