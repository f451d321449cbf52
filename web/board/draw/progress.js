// What the player's mistakes have cost: in one match, or over the last few.

import { byId } from "web/table/dom.js";
import { ifChanged, say } from "web/table/parts.js";
import { drawBlock, drawPicture } from "web/table/report.js";

/** @import { State } from "web/board/state.js" */

/** @type {(progress: State["progress"], title: string) => void} */
export function drawProgress(progress, title) {
  byId("progress-panel").hidden = !progress;
  say("progress-title", progress?.isFinal ? title : `${title}: reviewing each deal…`);
  const reply = progress?.reply;
  ifChanged("progress", [reply], () => {
    const plot = reply?.deals.length ? [drawPicture(reply.page.picture, "Points lost a deal")] : [];
    byId("progress").replaceChildren(...plot, ...(reply?.page.report ?? []).map(drawBlock));
  });
}
