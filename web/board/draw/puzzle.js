// The Puzzles tab: the table, the task, and how the player is doing.

import { drawTitle } from "web/board/draw/words.js";
import { tryCard } from "web/board/puzzling.js";
import { attempt } from "web/board/work.js";
import { drawCard } from "web/table/cards.js";
import { buttonById, byId, selectById } from "web/table/dom.js";
import { ifChanged, say } from "web/table/parts.js";
import { drawSweep } from "web/table/sweep.js";
import { drawTable } from "web/table/table.js";

/** @import { Trying } from "web/board/puzzling.js" */
/** @import { State } from "web/board/state.js" */

const LEAST_CARDS = 3;

/** @param {State} state */
export function drawPuzzle({ trying, deal, sweep }) {
  buttonById("own-puzzle").hidden = !deal;
  byId("puzzle-aids").hidden = !trying;
  if (!trying) return ifChanged("table", [trying], () => byId("seats").replaceChildren());
  const { puzzle, position, status, text } = trying;
  drawTitle(`${position.table.title}: ${puzzle.grade} puzzle`);
  ifChanged("goal", [puzzle], () => {
    selectById("goal").value = puzzle.goal;
    const size = position.picture.hands[position.picture.seat ?? 0].length;
    if (size >= LEAST_CARDS) selectById("puzzle-size").value = String(size);
  });
  say("task", puzzle.task);
  say("attempt", text);
  byId("attempt").dataset.status = status;
  ifChanged("table", [position, status === "open"], () => drawPuzzleTable(trying));
  drawSweep(sweep);
}

/** @param {Trying} trying */
function drawPuzzleTable({ position: { table, picture }, status }) {
  drawTable(table, picture, (name, seat) => {
    if (status !== "open" || seat !== picture.seat) return drawCard(name);
    if (!picture.legal.includes(name)) return drawCard(name, ["barred"]);
    return drawCard(name, [], () => attempt(() => tryCard(name), "puzzle-fault"));
  });
}
