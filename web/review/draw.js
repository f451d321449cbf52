// Draws a review: the table at one step, the verdict on it, and a seat's swings.

import { drawPlot } from "web/review/plot.js";
import { drawRetry } from "web/review/retry.js";
import { retriedAfter, steppedTo, targetsOf } from "web/review/review.js";
import { cardText, drawCard, showBadge } from "web/table/cards.js";
import {
  button,
  buttonById,
  byId,
  classes,
  element,
  findAll,
  focusedIn,
  inputById,
  withRedSuits,
} from "web/table/dom.js";
import { fillGrid, ifChanged, say } from "web/table/parts.js";
import { drawReason } from "web/table/report.js";
import { drawSteps } from "web/table/steps.js";
import { drawSweep } from "web/table/sweep.js";
import { drawTable } from "web/table/table.js";

/** @import { Review, Step } from "web/review/review.js" */

/** @type {Record<string, string>} */
const GRADE_MARKS = { slip: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Review} review
 * @param {(review: Review) => void} change Is given the review that a click or a key leads to.
 */
export function drawReview(review, change) {
  const step = review.report.steps[review.place];
  /** @param {number} place */
  const goTo = (place) => change(steppedTo(review, place));
  ifChanged("table", [review], () =>
    review.retry ? drawRetry(review, step, change) : drawCards(review, step),
  );
  byId("retrying").hidden = !review.retry;
  for (const id of ["verdict", "move-list"]) byId(id).hidden = Boolean(review.retry);
  drawSweep(review.sweep);
  ifChanged("verdict", [step], () => drawVerdict(step));
  ifChanged("reasons", [JSON.stringify(step.reasons)], () =>
    byId("reasons").replaceChildren(...step.reasons.map(drawReason)),
  );
  ifChanged("moves", [review], () => drawMoves(review, goTo));
  const retried = retriedAfter(review, -1);
  buttonById("retry-mistakes").disabled = !retried;
  byId("retry-mistakes").onclick = () => retried && change(retried);

  const blind = inputById("blind");
  blind.checked = review.isBlind;
  blind.onchange = () => change({ ...review, isBlind: blind.checked });

  byId("swings").hidden = review.focus === undefined || Boolean(review.retry);
  if (review.focus !== undefined) {
    ifChanged("tabs", [review], () => drawTabs(review, change));
    say("summary", review.report.seats[review.focus].summary);
    drawPlot(review.report, review.focus, review.place, goTo);
  }

  const targets = Object.entries(targetsOf(review));
  drawSteps(Object.fromEntries(targets.map(([id, at]) => [id, at < 0 ? null : () => goTo(at)])));
}

/** @type {(review: Review, step: Step) => void} */
function drawCards({ report, focus, isBlind }, step) {
  const viewer = report.reviewed.find((seat) => seat === step.seat) ?? focus;
  const hides = isBlind && !step.result;
  drawTable(report, hides ? { ...step, remarks: [] } : step, (name, seat) => {
    if (hides && seat !== viewer) return drawCard(null);
    if (seat === null || seat !== step.seat) return drawCard(name);
    const [isChosen, isBetter] = [step.played?.includes(name), step.better?.includes(name)];
    const isBarred = step.phase === "play" && !step.legal.includes(name);
    const card = drawCard(name, [isChosen && "chosen", isBetter && "better", isBarred && "barred"]);
    if (isBetter) showBadge(card, "best", ["★"], "better");
    else if (isChosen) showBadge(card, "exact", [GRADE_MARKS[step.grade ?? ""] ?? "✓"], "chosen");
    return card;
  });
}

/** @param {Step} step */
function drawVerdict(step) {
  say("headline", step.headline);
  const costs = step.costs.map(({ kind, heading, text, costly }) =>
    element(
      "div",
      classes("cost", kind, costly && "costly"),
      element("h3", "", heading),
      element("p", "", ...withRedSuits(text)),
    ),
  );
  byId("costs").replaceChildren(...costs);
  const rows = step.choices.map(({ cells: [name, ...figures], played }) => ({
    cells: [played ? `${name} (${step.grade})` : name, ...figures],
    className: played ? "chosen" : "",
  }));
  const kinds = [element("span", "known", "Expected"), element("span", "open", "Hands open")];
  const headings = ["Choice", "Behind", ...kinds].slice(0, rows[0]?.cells.length);
  const caption = `"Behind" gives the order, and also counts what the others score. The rest is the seat's own final score.`;
  fillGrid(byId("choices"), caption, headings, rows);
}

/** @type {(review: Review, goTo: (place: number) => void) => void} */
function drawMoves({ report: { steps }, place }, goTo) {
  const hadFocus = focusedIn("moves");
  /** @type {Map<string, HTMLElement>} */
  const stages = new Map();
  steps.forEach(({ played, grade = "", tick = "", headline }, at) => {
    if (!played) return;
    const text = played.map(cardText).join(" ") + (GRADE_MARKS[grade] ?? "");
    const move = button(grade in GRADE_MARKS ? grade : "", () => goTo(at), ...withRedSuits(text));
    move.title = headline + (grade in GRADE_MARKS ? `: a ${grade}` : "");
    if (at === place) move.setAttribute("aria-current", "step");
    const stage = stages.get(tick) ?? element("span", "together", element("span", "number", tick));
    stage.append(move);
    stages.set(tick, stage);
  });
  byId("moves").replaceChildren(...stages.values());
  if (hadFocus) findAll(byId("moves"), "[aria-current]")[0]?.focus({ preventScroll: true });
}

/** @type {(review: Review, change: (review: Review) => void) => void} */
function drawTabs(review, change) {
  const { reviewed, seats } = review.report;
  const hadFocus = focusedIn("tabs");
  const tabs = reviewed.map((focus) => {
    const accuracy = element("span", "accuracy", seats[focus].accuracy);
    const tab = button("", () => change({ ...review, focus }), seats[focus].title, " ", accuracy);
    tab.setAttribute("aria-pressed", String(focus === review.focus));
    return tab;
  });
  byId("tabs").replaceChildren(...tabs);
  if (hadFocus) tabs.find((_, at) => reviewed[at] === review.focus)?.focus();
}
