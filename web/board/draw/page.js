// Draws the whole board from its state: the frame, and whichever screen is on show.

import { drawAnalysis } from "web/board/draw/analysis.js";
import { drawEditor } from "web/board/draw/editor.js";
import { drawFollowedReview, drawFollowing, drawHandEntry } from "web/board/draw/follow.js";
import { drawMatch } from "web/board/draw/match.js";
import { drawNewMatch } from "web/board/draw/new-match.js";
import { drawPuzzle } from "web/board/draw/puzzle.js";
import { drawReviewTab } from "web/board/draw/review.js";
import { drawRules } from "web/board/draw/rules.js";
import { drawSimulation } from "web/board/draw/simulation.js";
import { byId, element, findAll, must, selectById } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawSteps } from "web/table/steps.js";

/** @import { DealList } from "web/board/setup.js" */
/** @import { Screen, State } from "web/board/state.js" */

/** @type {Record<Screen, { tab?: string, draw?: (state: State) => void }>} */
const SCREENS = {
  "": {},
  setup: { tab: "setup", draw: drawSetup },
  analyse: { tab: "analyse", draw: drawAnalysis },
  review: { tab: "review", draw: drawReviewTab },
  "new-match": { tab: "play", draw: drawNewMatch },
  match: { tab: "play", draw: drawMatch },
  hand: { tab: "follow", draw: drawHandEntry },
  follow: { tab: "follow", draw: drawFollowing },
  followed: { tab: "follow", draw: drawFollowedReview },
  puzzle: { tab: "puzzle", draw: drawPuzzle },
};

/** @param {State} state */
function drawSetup(state) {
  drawEditor(state);
  drawSimulation(state);
}

/** @param {State} state */
export function drawPage(state) {
  const { screen, list, listed, rules, games, faults } = state;
  ifChanged("home", [], () => drawHome(state.standsAlone));
  ifChanged("frame", [screen], () => drawFrame(screen));
  ifChanged("list", [list], () => drawList(list));
  ifChanged("listed", [list, listed], () => {
    selectById("deals").value = String(listed);
  });
  ifChanged("rules", [rules], () => {
    byId("modes").inert = !rules.game;
    if (rules.game) drawRules(rules, games);
  });
  ifChanged("faults", [faults, rules], () => drawFaults(faults));
  SCREENS[screen].draw?.(state);
}

/**
 * Some parts are only for a board that has a server, and some only for one that stands alone.
 * @param {boolean} standsAlone
 */
function drawHome(standsAlone) {
  for (const part of findAll(document, "[data-only]")) {
    part.hidden = (part.dataset.only === "alone") !== standsAlone;
  }
}

/** @param {Screen} screen */
function drawFrame(screen) {
  document.body.dataset.screen = screen;
  for (const panel of findAll(document, "[data-shown]")) {
    panel.hidden = !must(panel.dataset.shown).split(" ").includes(screen);
  }
  for (const tab of findAll(byId("modes"), "button")) {
    tab.setAttribute("aria-pressed", String(tab.dataset.mode === SCREENS[screen].tab));
  }
  drawSteps({}); // A screen that has any goes on to draw them.
}

/** @param {DealList} list */
function drawList({ deals, is_complete, name }) {
  fillSelect(
    "deals",
    deals.map(({ place, line, error }, number) => {
      const where = name ? `${name}:${line}` : place;
      return [number, `${number + 1}. ${where}${error ? " ⚠\ufe0e" : ""}`];
    }),
  );
  if (!is_complete) {
    const note = `Only the first ${deals.length.toLocaleString("en")} were read`;
    byId("deals").append(Object.assign(element("option", "", note), { disabled: true }));
  }
  byId("deals").hidden = deals.length < 2;
}

/**
 * An element that shows a fault may name, in `data-field`, the field that is then marked.
 * @param {State["faults"]} faults
 */
function drawFaults(faults) {
  for (const { id, dataset } of findAll(document, ".fault")) {
    say(id, faults[id] ? asSentence(faults[id]) : "");
    if (dataset.field) byId(dataset.field).setAttribute("aria-invalid", `${Boolean(faults[id])}`);
  }
}

/** @param {string} clause */
const asSentence = (clause) =>
  `${clause[0].toUpperCase()}${clause.slice(1)}`.replace(/[^?]$/, "$&.");
