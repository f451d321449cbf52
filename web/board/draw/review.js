// The Review tab: the bare position at first, and then the review as the saved page has it.

import { drawTitle, seatChoices, sideTitle, titlesOf } from "web/board/draw/words.js";
import { changeReview } from "web/board/reviewing.js";
import { drawReview } from "web/review/draw.js";
import { buttonById, byId } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawSteps } from "web/table/steps.js";
import { drawTable } from "web/table/table.js";

/** @import { State } from "web/board/state.js" */
/** @import { Table } from "web/table/picture.js" */

/** @param {State} state */
export function drawReviewTab({ deal, preview, review, isSearching }) {
  byId("review").hidden = buttonById("branch").disabled = !review;
  const unfinished = isSearching ? "The solver is still at work, so some costs are bounds…" : "";
  say("reviewing", review ? unfinished : "The bot is weighing each decision…");
  if (!review) drawSteps({});
  if (!deal || !preview) return;

  const { table, picture } = preview.position;
  ifChanged("reviewed", [preview], () => drawSeats(table, preview.side, deal.outlook.reviewed));
  const { title, notes } = review?.report ?? table;
  drawTitle(title, notes);
  if (review) drawReview(review, changeReview);
  else ifChanged("table", [preview], () => drawTable(table, picture));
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
