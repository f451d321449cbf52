// One seat's score through the deal: a column for each of its decisions, and one for the result.

import { byId, shape } from "web/table/dom.js";

/** @import { Report, Swing } from "web/review/review.js" */

const MARGIN = { left: 30, right: 4, top: 10, bottom: 22 };
const GRID_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_GRID_LINES = 6;

// The two lines are set a little apart, so that neither's strokes hide the other's.
const SHIFTS = { open: 3, known: -3 };

/** @type {(report: Report, seat: number, current: number, goTo: (place: number) => void) => void} */
export function drawPlot(report, seat, current, goTo) {
  const plot = byId("plot");
  plot.replaceChildren();
  /** @type {typeof shape} */
  const add = (...parts) => plot.appendChild(shape(...parts));

  const columns = report.steps
    .map((step, place) => ({ ...step, place }))
    .filter((step) => step.seat === seat || step.result);
  // Wide bounds would flatten the lines, so they do not set the scale, and are cut off at its ends.
  /** @param {Swing} swing */
  const extent = ({ played, best, costly }) =>
    played === null && !costly ? [] : [played ?? 0, best];
  const scores = columns.flatMap(({ swing, result }) =>
    result ? [result[seat]] : Object.values(swing ?? {}).flatMap(extent),
  );
  const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const { width, height } = plot.getBoundingClientRect();
  const across = (width - MARGIN.left - MARGIN.right) / columns.length;
  const floor = height - MARGIN.bottom;
  // A frame may run this before it has a size. Getting one draws the page again.
  if (across <= 0 || floor <= 0) return;
  /** @param {number} column */
  const x = (column) => MARGIN.left + (column + 0.5) * across;
  const perPoint = (floor - 2 * MARGIN.top) / (most - least);
  /** @param {number} score */
  const y = (score) => Math.max(0, Math.min(floor, MARGIN.top + (most - score) * perPoint));

  columns.forEach(({ place, stage, tick, headline, result }, column) => {
    const box = { x: x(column) - across / 2, y: 0, width: across, height: floor, rx: 4 };
    const isCurrent = stage === report.steps[current].stage;
    const target = add("rect", isCurrent ? "column current" : "column", box);
    target.append(shape("title", "", {}, headline));
    target.addEventListener("click", () => goTo(place));
    const label = fitted(tick ?? "", across);
    add("text", "", { x: x(column), y: height - 6, "text-anchor": "middle" }, label);
    if (result) add("circle", "result", { cx: x(column), cy: y(result[seat]), r: 4 });
  });

  const gap = GRID_STEPS.find((step) => (most - least) / step <= MOST_GRID_LINES) ?? 1000;
  for (let score = Math.ceil(least / gap) * gap; score <= most; score += gap) {
    add("line", "grid", { x1: MARGIN.left, x2: width, y1: y(score), y2: y(score) });
    add("text", "", { x: MARGIN.left - 6, y: y(score) + 4, "text-anchor": "end" }, `${score}`);
  }

  for (const [kind, shift] of Object.entries(SHIFTS)) {
    const swings = columns.flatMap(({ swing }, column) =>
      swing?.[kind] ? [{ ...swing[kind], x: x(column) + shift }] : [],
    );
    drawLine(add, kind, swings, y);
  }
}

/**
 * The line comes in at the best choice and leaves from the one made. It breaks where unproven.
 * @param {(...parts: Parameters<typeof shape>) => unknown} add
 * @param {string} kind
 * @param {(Swing & { x: number })[]} swings
 * @param {(score: number) => number} y
 */
function drawLine(add, kind, swings, y) {
  /** @param {"low" | "high"} side */
  const edge = (side) => swings.map((swing) => `${swing.x},${y(swing[side])}`);
  add("polygon", `${kind} band`, { points: [...edge("low"), ...edge("high").reverse()].join(" ") });
  let [path, isJoined] = ["", false];
  for (const { x, best, played, low, costly } of swings) {
    if (costly) add("line", `${kind} loss`, { x1: x, x2: x, y1: y(best), y2: y(played ?? low) });
    if (played !== null) {
      path += `${isJoined ? "L" : "M"}${x},${y(best)}V${y(played)}`;
      add("circle", `${kind} dot`, { cx: x, cy: y(played), r: 2.5 });
    }
    isJoined = played !== null;
  }
  add("path", `${kind} line`, { d: path });
}

/**
 * In narrow columns a word keeps its first letter, and only the odd tricks are numbered.
 * @type {(tick: string, width: number) => string}
 */
function fitted(tick, width) {
  if (Number.isNaN(Number(tick))) return width < 30 ? tick[0] : tick;
  return width < 18 && Number(tick) % 2 === 0 ? "" : tick;
}
