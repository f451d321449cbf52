// The saved page: a review of each deal that it holds.

import { drawReview } from "web/review/draw.js";
import { openingOf, reviewAt } from "web/review/review.js";
import { pageData, selectById } from "web/table/dom.js";
import { fillHeader, fillSelect } from "web/table/parts.js";

/** @import { Report, Review } from "web/review/review.js" */

/** @type {Report[]} */
const reports = pageData();

/** @type {(report: Report, isBlind: boolean) => Review} */
const opened = (report, isBlind) => reviewAt(report, openingOf(report), isBlind);

/** The page's whole state. */
let state = opened(reports[0], false);

/** @param {Review} review */
function show(review) {
  state = review;
  document.title = state.report.title;
  fillHeader(state.report.title, state.report.notes);
  drawReview(state, show);
}

const deals = selectById("deals");
fillSelect(
  "deals",
  reports.map(({ label }, number) => [number, label]),
);
deals.hidden = reports.length === 1;
deals.addEventListener("change", () => show(opened(reports[Number(deals.value)], state.isBlind)));
window.addEventListener("resize", () => show(state));
show(state);
