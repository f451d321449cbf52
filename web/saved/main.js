// The saved page: a review of each deal that it holds.

import { drawReview } from "web/review/draw.js";
import { reviewAt } from "web/review/review.js";
import { pageData, selectById } from "web/table/dom.js";
import { fillHeader, fillSelect } from "web/table/parts.js";

/** @import { Report, Review } from "web/review/review.js" */

/** @type {Report[]} */
const reports = pageData();

/** The page's whole state. */
let state = reviewAt(reports[0], 0, false);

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
deals.addEventListener("change", () =>
  show(reviewAt(reports[Number(deals.value)], 0, state.isBlind)),
);
window.addEventListener("resize", () => show(state));
show(state);
