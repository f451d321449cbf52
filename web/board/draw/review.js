// The Review tab: the bare position at first, and then the review as the saved page has it.

import { drawTitle, seatChoices, sideTitle, titlesOf } from "web/board/draw/words.js";
import { changeReview } from "web/board/reviewing.js";
import { drawReview } from "web/review/draw.js";
import { buttonById, byId } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawSteps } from "web/table/steps.js";
import { drawTable } from "web/table/table.js";

/** @import { State } from "web/board/state.js" */
/** @import { Review } from "web/review/review.js" */
/** @import { Table } from "web/table/picture.js" */

/**
 * @param {State} state
 * @param {string} statusId Of the element that says what is going on.
 * @param {(review: Review) => void} change
 */
export function drawReviewOrWait({ review, isSearching }, statusId, change) {
  byId("review").hidden = buttonById("save-review").disabled = !review;
  const unfinished = isSearching ? "The solver is still at work, so some costs are bounds…" : "";
  say(statusId, review ? unfinished : "The bot is weighing each decision…");
  if (!review) return drawSteps({});
  drawTitle(review.report.title, review.report.notes);
  drawReview(review, change);
}

/** @param {State} state */
export function drawReviewTab(state) {
  const { deal, preview, review } = state;
  buttonById("branch").disabled = !review;
  drawReviewOrWait(state, "reviewing", changeReview);
  if (!deal || !preview) return;

  const { table, picture } = preview.position;
  ifChanged("reviewed", [preview], () => drawSeats(table, preview.side, deal.outlook.reviewed));
  if (review) return;
  drawTitle(table.title, table.notes);
  ifChanged("table", [preview], () => drawTable(table, picture));
}

/**
 * By default a review is of the record's `side`, or else of every seat.
 * @type {(table: Table, side: number[] | undefined, chosen: string) => void}
 */
function drawSeats(table, side, chosen) {
  /** @type {[string, string][]} */
  const usual = side ? [["", sideTitle(table, side)]] : [];
  usual.push([side ? "all" : "", "every seat"]);
  fillSelect("reviewed", [...usual, ...seatChoices(titlesOf(table))], chosen);
}
