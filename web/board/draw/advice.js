// What the bot makes of one seat's view: its estimates, and where it takes the unseen cards to lie.

import { titlesOf } from "web/board/draw/words.js";
import { cardText, nameOf, rankText, SUITS, showBadge } from "web/table/cards.js";
import { button, byId, classes, element, findAll, setStyle, withRedSuits } from "web/table/dom.js";
import { fillGrid } from "web/table/parts.js";
import { drawReason } from "web/table/report.js";
import { heldCards } from "web/table/table.js";

/** @import { Advice, Beliefs } from "web/board/replies.js" */
/** @import { Picture, Table } from "web/table/picture.js" */

const MOST_PASSES = 6;
const MOST_REASONS = 2;
const LONGEST_HAND_WITH_TENTHS = 12; // On a phone, less of each card shows in a longer one.

/** @param {number} chance */
const percent = (chance) => `${Math.round(chance * 100)}%`;

/**
 * @param {string} id Of the table to fill.
 * @param {Advice | null | undefined} advice
 * @param {(cards: string[]) => unknown} onChoose Is given the cards of a row that is clicked.
 */
export function drawAdvice(id, advice, onChoose) {
  if (!advice) return byId(id).replaceChildren();
  const [{ phase, choices }, { columns, passing, why }] = [advice, advice.page];
  const listed = phase === "passing" ? choices.slice(0, MOST_PASSES) : choices;
  const rows = listed.map((choice, row) => {
    const cards = choice.cards.split(" ");
    const label = withRedSuits(cards.map(cardText).join(" "));
    const figures = [choice.cost.toFixed(1), choice.expected.toFixed(1)];
    const chances = columns.map((column) => percent(column.chances[row]));
    return { cells: [button("", () => onChoose(cards), ...label), ...figures, ...chances] };
  });
  const headings = ["", "Behind", "Expected", ...columns.map(({ heading }) => heading)];
  const about = `The bot's estimates${passing && ` for passing ${passing}`}.`;
  const key = `"Behind" gives the order, and also counts what the others score.`;
  const drawn = findAll(fillGrid(byId(id), `${about} ${key}`, headings, rows), "tr").slice(1);
  // Equal cards follow each other, and share their reasons.
  const gists = why.map(({ text, reasons }) => text + reasons[0]?.points);
  drawn.forEach((row, place) => {
    const isLast = place + 1 === drawn.length || gists[place + 1] !== gists[place];
    if (isLast && why[place].text) row.after(drawWhy(why[place], headings.length));
  });
  if (phase === "play") showEstimates(advice);
}

/** @type {(why: Advice["page"]["why"][number], colSpan: number) => HTMLElement} */
function drawWhy({ text, reasons }, colSpan) {
  const content = reasons.length ? reasons.slice(0, MOST_REASONS).map(drawReason) : [text];
  return element("tr", "why", Object.assign(element("td", "", ...content), { colSpan }));
}

/** @param {Advice} advice */
function showEstimates({ seat, choices, page: { columns } }) {
  const digits = choices.length > LONGEST_HAND_WITH_TENTHS ? 0 : 1;
  for (const card of heldCards(seat)) {
    const row = choices.findIndex(({ cards }) => cards === nameOf(card));
    if (row < 0) continue;
    const [{ expected }, isBest] = [choices[row], row === 0];
    const chances = columns.map((column) => percent(column.chances[row]));
    const lines = [...(isBest ? ["★"] : []), expected.toFixed(digits), ...chances.slice(0, 1)];
    const said = columns.map(({ heading }, column) => `${heading} ${chances[column]}`);
    const meaning = [`expected ${expected.toFixed(1)}`, ...said].join(", ");
    showBadge(card, classes("estimate", isBest && "best"), lines, meaning);
  }
}

/**
 * What the badges of that advice mean.
 * @param {Advice} advice
 */
export function adviceKey({ phase, page: { columns } }) {
  if (phase !== "play") return "";
  const chance = columns.length ? `, and the chance that ${columns[0].event}` : "";
  return `Each card shows its expected score${chance}. ★ marks the bot's choice.`;
}

/** @type {(table: Table, picture: Picture, beliefs: Beliefs) => void} */
export function drawBeliefs(table, { viewer }, beliefs) {
  const unseen = Object.keys(beliefs);
  if (viewer === null || !unseen.length) return byId("beliefs").replaceChildren();
  const holders = [...titlesOf(table), "Widow"];
  const places = [...holders.keys()].filter((at) => unseen.some((name) => beliefs[name][at] > 0));
  const grids = Object.entries(SUITS).map(([suit, symbol]) => {
    const cards = unseen.filter((name) => name[1] === suit);
    const rows = places.map((place) => ({
      cells: [holders[place], ...cards.map((name) => drawChance(beliefs[name][place]))],
    }));
    const headings = [symbol, ...cards.map(rankText)];
    return fillGrid(element("table", ""), "", headings, cards.length ? rows : []);
  });
  const heading = `Where ${holders[viewer]} takes the unseen cards to lie, in percent`;
  byId("beliefs").replaceChildren(element("p", "small", heading), ...grids);
}

/** @param {number} chance */
function drawChance(chance) {
  const cell = element("span", "", chance ? String(Math.round(chance * 100)) : "–");
  setStyle(cell, { "--chance": chance });
  return cell;
}
