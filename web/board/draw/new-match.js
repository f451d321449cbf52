// The Play tab between matches: an empty table, the choice of bots, and the saved matches.

import { drawProgress } from "web/board/draw/progress.js";
import { drawTitle, seatChoices, unsavedWarning } from "web/board/draw/words.js";
import { deleteMatch, exportMatch, openMatch } from "web/board/play.js";
import { attempt } from "web/board/work.js";
import { button, byId, selectById } from "web/table/dom.js";
import { fillGrid, fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawTable } from "web/table/table.js";

/** @import { Rules, Standing } from "web/board/replies.js" */
/** @import { State } from "web/board/state.js" */

/** @param {State} state */
export function drawNewMatch({ facts, rules, savedMatches, standsAlone, storageFault, progress }) {
  drawTitle("Play a match");
  ifChanged("levels", [facts], () =>
    fillSelect(
      "level",
      facts.levels.map((level) => [level, level]),
      facts.usual_level,
    ),
  );
  ifChanged("table", [rules], () => drawEmptyTable(rules));
  say("no-storage", storageFault && unsavedWarning(storageFault));
  byId("show-progress").hidden = !savedMatches.length;
  drawProgress(progress, "Your progress");
  ifChanged("matches", [savedMatches], () => {
    const rows = savedMatches.map((match) => rowOf(match, standsAlone));
    fillGrid(byId("matches"), "Saved matches, the latest first", [], rows);
  });
}

/** @param {Rules} rules */
function drawEmptyTable({ seats, usual_seat, hand_size }) {
  const keepsSeat = selectById("own-seat").length === seats.length;
  fillSelect("own-seat", seatChoices(seats), keepsSeat ? undefined : usual_seat);
  const hands = seats.map(() => Array(hand_size).fill(null));
  const seating = { seats: seats.map((title) => ({ title })), bottom: usual_seat };
  drawTable(seating, { hands, widow: [], remarks: [], stage: "" });
}

/** @type {(standing: Standing, canExport: boolean) => { cells: (string | Node)[] }} */
function rowOf({ id, title, totals, level, is_over, error }, canExport) {
  const remove = () => confirm("Delete this match for good?") && attempt(() => deleteMatch(id));
  const remover = button("", remove, "Delete");
  if (error) return { cells: [error.message, remover] };
  const opener = button("", () => attempt(() => openMatch(id)), is_over ? "See" : "Go on");
  const exporter = canExport ? [button("", () => attempt(() => exportMatch(id)), "Export")] : [];
  return { cells: [`${title}, ${level}: ${totals.join(" · ")}`, opener, ...exporter, remover] };
}
