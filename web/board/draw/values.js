// What the solver has found: on the cards, and in the panel beside them.

import { sideTitle } from "web/board/draw/words.js";
import { cardText, nameOf, showBadge } from "web/table/cards.js";
import { byId } from "web/table/dom.js";
import { fillGrid } from "web/table/parts.js";
import { heldCards } from "web/table/table.js";

/** @import { Findings } from "web/board/analyse.js" */
/** @import { Bounds, SideSummary, Solved } from "web/board/replies.js" */
/** @import { Picture, Table } from "web/table/picture.js" */

export const VALUES_KEY =
  "Each card shows that score after it is played, with the others in league. Low is good.";

/** @param {Bounds} bounds */
const boundsText = ({ value, low, high }) => (value === null ? `${low} to ${high}` : String(value));

/** @type {(picture: Picture, solved: Solved) => void} */
export function showValues({ seat }, solved) {
  if (seat === null) return;
  const differ = Object.values(solved.moves).some(({ value }) => value !== solved.value);
  const praise = solved.side.includes(seat) ? "best" : "most damaging";
  for (const card of heldCards(seat).filter((each) => nameOf(each) in solved.moves)) {
    const found = solved.moves[nameOf(card)];
    const [text, isBest] = [boundsText(found), differ && found.value === solved.value];
    const shown = isBest ? `${text} best` : text;
    if (card.dataset.value === shown) continue;
    card.dataset.value = shown;
    const { value, low, high } = found;
    if (value === null) showBadge(card, "bounds", [`≥${low}`, `≤${high}`], `from ${text}`);
    else if (isBest) showBadge(card, "best", ["★", text], `${text}, the ${praise}`);
    else showBadge(card, "exact", [text], text);
  }
}

/** @type {(table: Table, values: { reply: Solved, isFinal: boolean }) => string} */
export function valueInWords(table, { reply: { side, value, low, high }, isFinal }) {
  const whose = side.length > 1 ? "their" : "its";
  const score = value ?? `between ${low} and ${high}${isFinal ? "" : "…"}`;
  return `${sideTitle(table, side)} can hold ${whose} score to ${score}`;
}

/** @type {(table: Table, feats: Findings["feats"]) => void} */
export function drawFeats(table, feats) {
  if (!feats) return byId("feats").replaceChildren();
  const { sides, asks_slam, card_to_duck } = feats.reply;
  const unknown = feats.isFinal ? "unknown" : "…";
  /** @param {boolean | null} found */
  const answer = (found) => (found === null ? unknown : found ? "yes" : "no");

  /** @type {[heading: string, cell: (side: SideSummary) => string][]} */
  const columns = [
    ["", ({ seats }) => sideTitle(table, seats)],
    ["Sure score", ({ score }) => (score ? boundsText(score) : unknown)],
  ];
  if (sides.some(({ slam_maker }) => slam_maker !== null)) {
    columns.push(["If no moon", ({ without_slams: score }) => (score ? boundsText(score) : "")]);
  }
  if (asks_slam) columns.push([`Can ${table.feat}`, (side) => answer(side.can_slam)]);
  if (card_to_duck) {
    columns.push([`Can duck ${cardText(card_to_duck)}`, (side) => answer(side.can_duck)]);
  }
  const rows = sides.map((side) => ({ cells: columns.map(([, cell]) => cell(side)) }));
  const headings = columns.map(([heading]) => heading);
  fillGrid(byId("feats"), "With all the others against each in turn", headings, rows);
}
