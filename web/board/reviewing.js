// The Review tab. It is drawn as the saved page is.

import { fixedViewer, matchOf, positionAt, writeDeal } from "web/board/deal.js";
import { state, update } from "web/board/state.js";
import { follow } from "web/board/transport.js";
import { showScreen } from "web/board/work.js";
import { openingOf, reviewAt } from "web/review/review.js";
import { must } from "web/table/dom.js";

/** @import { OpenDeal } from "web/board/deal.js" */
/** @import { Report, Review } from "web/review/review.js" */

/**
 * Reviews the whole of the line that is on show.
 * @param {OpenDeal} deal
 * @param {string} [step] Where to open it. By default that is the card on show; or from the
 *   start of the deal, the player's first mistake.
 */
export async function reviewDeal(deal, step, isNew = true) {
  const signal = showScreen("review", { deal, preview: null, review: null, isSearching: true });
  const reviewed = deal.outlook.reviewed || String(fixedViewer(deal.outlook) ?? "");
  deal.outlook = { ...deal.outlook, reviewed };
  writeDeal(deal, "review", isNew, step);

  const [{ node }, { end }, { viewer }] = [deal, deal.node, deal.outlook];
  const [{ record }, position] = await Promise.all([
    positionAt(deal, end),
    positionAt(deal, node, viewer),
  ]);
  update({ preview: { position, side: record.side } });

  /** @param {Report} report */
  const reviewOf = (report) => {
    if (state.review) return { ...state.review, report };
    const atNode = node.depth
      ? report.steps.findIndex(({ plays }) => plays === node.depth)
      : openingOf(report);
    const place = report.steps[Number(step)] ? Number(step) : Math.max(atNode, 0);
    return reviewAt(report, place, viewer !== "");
  };
  const request = { record, form: "page", seats: reviewed || null, ...matchOf(deal) };
  const find = () =>
    follow("review", request, signal, (report) => update({ review: reviewOf(report) }));
  const report = await end.remembered(`review ${reviewed} ${JSON.stringify(matchOf(deal))}`, find);
  update({ review: reviewOf(report), isSearching: false });
}

/** @param {string} reviewed */
export function reviewSeats(reviewed) {
  const deal = must(state.deal);
  deal.outlook = { ...deal.outlook, reviewed };
  return reviewDeal(deal);
}

/**
 * The deal follows the review's steps, so that analysis branches from the card on show.
 * @param {Review} review
 */
export function changeReview(review) {
  const [deal, hasStepped] = [must(state.deal), review.place !== state.review?.place];
  update({ review });
  if (!hasStepped) return;
  deal.node = deal.node.end.at(review.report.steps[review.place].plays);
  deal.node.visit();
  writeDeal(deal, "review", false, String(review.place));
}
