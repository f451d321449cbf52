// A review as it is stepped through, on the saved page or on the board.

/** @import { Picture, Table } from "web/table/picture.js" */
/** @import { Sweep } from "web/table/sweep.js" */

/**
 * A seat's score after the choice made, null if unproven; its range; and that after the best.
 * @typedef {{ played: number | null, low: number, high: number, best: number, costly: boolean }} Swing
 */

/**
 * @typedef {object} Judgement
 * @property {number} plays How many cards were played before it.
 * @property {string} headline
 * @property {{ kind: string, heading: string, text: string, costly: boolean }[]} costs
 * @property {{ cells: string[], played: boolean }[]} choices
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
 *   label: string, seats: { summary: string }[], reviewed: number[], steps: Step[],
 * }} Report
 */

/**
 * @typedef {object} Review
 * @property {Report} report
 * @property {number} place The step on show.
 * @property {number | undefined} focus The seat whose swings are plotted.
 * @property {boolean} isBlind Whether the other hands are hidden.
 * @property {Sweep | null} sweep
 */

/** @type {(report: Report, place: number, isBlind: boolean) => Review} */
export const reviewAt = (report, place, isBlind) => ({
  report,
  place,
  focus: report.reviewed[0],
  isBlind,
  sweep: null,
});

/** @param {Step} step */
const isMistake = (step) => step.costs.some(({ kind, costly }) => kind === "known" && costly);

/** @type {(review: Review, place: number) => Review} */
export function steppedTo(review, place) {
  const [{ trick }, step] = [review.report.steps[review.place], review.report.steps[place]];
  const endsTrick = place === review.place + 1 && trick && trick.winner !== null;
  return {
    ...review,
    place,
    focus: isMistake(step) && step.seat !== null ? step.seat : review.focus,
    sweep: endsTrick ? { trick, delay: 0 } : null,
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
