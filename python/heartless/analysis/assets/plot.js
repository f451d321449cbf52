// One seat's score through the deal: a column for each of its decisions, and one for the result.

const MARGIN = { left: 30, right: 4, top: 10, bottom: 22 };
const GRID_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_GRID_LINES = 6;

function drawPlot(deal, seat, current, goTo) {
  const plot = byId("plot");
  plot.replaceChildren();
  const add = (...parts) => plot.appendChild(shape(...parts));

  const columns = deal.steps
    .map((step, place) => ({ ...step, place }))
    .filter((step) => step.seat === seat || step.result);
  // Wide bounds would flatten the lines, so they do not set the scale, and are cut off at its ends.
  const extent = ({ played, best, costly }) => (played === null && !costly ? [] : [played, best]);
  const scores = columns.flatMap(({ swing, result }) =>
    result ? [result[seat]] : Object.values(swing).flatMap(extent),
  );
  const [least, most] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const { width, height } = plot.getBoundingClientRect();
  const across = (width - MARGIN.left - MARGIN.right) / columns.length;
  const floor = height - MARGIN.bottom;
  // A frame may run this before it has a size. Getting one draws the page again.
  if (across <= 0 || floor <= 0) return;
  const x = (column) => MARGIN.left + (column + 0.5) * across;
  const perPoint = (floor - 2 * MARGIN.top) / (most - least);
  const y = (score) => Math.max(0, Math.min(floor, MARGIN.top + (most - score) * perPoint));

  columns.forEach(({ place, stage, tick, headline, result }, column) => {
    const box = { x: x(column) - across / 2, y: 0, width: across, height: floor, rx: 4 };
    const isCurrent = stage === deal.steps[current].stage;
    const target = add("rect", isCurrent ? "column current" : "column", box);
    target.append(shape("title", "", {}, headline));
    target.addEventListener("click", () => goTo(place));
    const label = fitted(tick, across);
    add("text", "", { x: x(column), y: height - 6, "text-anchor": "middle" }, label);
    if (result) add("circle", "result", { cx: x(column), cy: y(result[seat]), r: 4 });
  });

  const gap = GRID_STEPS.find((step) => (most - least) / step <= MOST_GRID_LINES) ?? 1000;
  for (let score = Math.ceil(least / gap) * gap; score <= most; score += gap) {
    add("line", "grid", { x1: MARGIN.left, x2: width, y1: y(score), y2: y(score) });
    add("text", "", { x: MARGIN.left - 6, y: y(score) + 4, "text-anchor": "end" }, score);
  }

  // The two lines are set a little apart, so that neither's strokes hide the other's.
  for (const [kind, shift] of [
    ["open", 3],
    ["known", -3],
  ]) {
    const swings = columns.flatMap(({ swing }, column) =>
      swing?.[kind] ? [{ ...swing[kind], x: x(column) + shift }] : [],
    );
    drawLine(add, kind, swings, y);
  }
}

// The line comes in at the best choice and leaves from the one made. It breaks where unproven.
function drawLine(add, kind, swings, y) {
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

// In narrow columns a word keeps its first letter, and only the odd tricks are numbered.
function fitted(tick, width) {
  if (Number.isNaN(Number(tick))) return width < 30 ? tick[0] : tick;
  return width < 18 && tick % 2 === 0 ? "" : tick;
}
