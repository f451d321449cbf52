// The fields for a deal's conditions, and the form and the results of a simulation.

import { seatChoices } from "web/board/draw/words.js";
import { changeCondition, conditions } from "web/board/simulating.js";
import { attempt } from "web/board/work.js";
import { byId, element, selectById } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawBlock, drawPicture } from "web/table/report.js";

/** @import { Simulated } from "web/board/replies.js" */
/** @import { State } from "web/board/state.js" */
/** @import { Block } from "web/table/report.js" */

/** @param {State} state */
export function drawSimulation(state) {
  const { rules, given, cardsEach, probability, facts, simulation, isSimulating } = state;
  const places = [...seatChoices(rules.seats), ...(rules.widow_size ? [["widow", "Widow"]] : [])];
  ifChanged("places", [`${places}`], () => {
    const fields = places.map(([place, title]) => drawField(`${place}`, `${title}`, given));
    byId("given").replaceChildren(...fields);
    fillSelect("chooser", seatChoices(rules.seats), rules.usual_seat);
  });
  if (!selectById("simulated-level").length) {
    fillSelect(
      "simulated-level",
      facts.levels.map((level) => [level, level]),
      "easy",
    );
  }
  const hasAny = Object.keys(conditions()).length > 0;
  say("conditions", hasAny || cardsEach ? "Conditions: some are set" : "Conditions");
  say("probability", hasAny && probability !== null ? inWords(probability) : "");
  say("simulating", progressInWords(state));
  byId("simulate").hidden = isSimulating;
  byId("stop-simulating").hidden = !isSimulating;
  ifChanged("simulation", [simulation], () =>
    byId("simulated").replaceChildren(...(simulation ? drawResults(simulation) : [])),
  );
}

/** @type {(place: string, title: string, given: State["given"]) => HTMLElement} */
function drawField(place, title, given) {
  const field = Object.assign(element("input", ""), { id: `given-${place}`, spellcheck: false });
  Object.assign(field, { value: given[place] ?? "", autocapitalize: "off" });
  field.addEventListener("input", () => attempt(() => changeCondition(place, field.value)));
  return element("label", "wide", title, field);
}

/** @param {number} probability */
function inWords(probability) {
  if (probability === 0) return "No deal meets these.";
  if (probability >= 0.01) return `${(100 * probability).toFixed(1)}% of deals meet these.`;
  if (probability < 1e-12) return "Fewer than one deal in a trillion meets these.";
  return `One deal in ${Math.round(1 / probability).toLocaleString("en")} meets these.`;
}

/** @param {State} state */
function progressInWords({ simulation, isSimulating, dealsWanted, facts }) {
  const done = `${[simulation?.deals ?? 0, dealsWanted].map((n) => n.toLocaleString("en")).join(" of ")} deals`;
  if (isSimulating) return `${done}, in at most ${facts.most_seconds} seconds…`;
  return simulation && !simulation.is_complete ? `Stopped after ${done}.` : "";
}

/** @param {Simulated} simulation */
function drawResults({ page, choices }) {
  const picture = drawPicture(page.picture, "Each choice against the first");
  return [...page.report.map(onItsSide).map(drawBlock), ...(choices.length > 1 ? [picture] : [])];
}

/**
 * The panel is narrow, so each choice has a column.
 * @type {(block: Block) => Block}
 */
function onItsSide({ header, rows = [], ...block }) {
  if (!header) return block;
  const turned = header.map((name, place) => [name, ...rows.map((row) => row[place])]);
  return { header: turned[0], rows: turned.slice(1) };
}
