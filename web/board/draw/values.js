// What the solver has found: on the cards, and in the panel beside them.

import { sideTitle } from "web/board/draw/words.js";
import { cardText, nameOf, showBadge } from "web/table/cards.js";
import { byId, classes } from "web/table/dom.js";
import { fillGrid } from "web/table/parts.js";
import { heldCards } from "web/table/table.js";

/** @import { Findings } from "web/board/analyse.js" */
/** @import { Bounds, Selfish, SideSummary, Solved } from "web/board/replies.js" */
/** @import { Picture, Table } from "web/table/picture.js" */

/** @typedef {Pick<Solved, "side" | "value" | "moves">} Values */
/** @typedef {{ kind: string, lines: string[], meanings: string[] }} Badge */

const LONGEST_HAND_WITH_TENTHS = 8;

/** @param {Bounds} bounds */
const boundsText = ({ value, low, high }) => (value === null ? `${low} to ${high}` : String(value));

/**
 * Selfish play in the form of a value, for the seat to play.
 * @type {(seat: number, selfish: Selfish) => Values}
 */
function asValues(seat, { scores, moves }) {
  const known = Object.entries(moves).flatMap(([card, after]) =>
    after ? [[card, { value: after[seat], low: after[seat], high: after[seat] }]] : [],
  );
  return { side: [seat], value: scores?.[seat] ?? null, moves: Object.fromEntries(known) };
}

/** @type {(picture: Picture, findings: Findings) => number} */
const seatForecast = ({ seat }, { values }) =>
  values?.reply.side.length === 1 ? values.reply.side[0] : (seat ?? 0);

/** @type {(picture: Picture, findings: Findings) => void} */
export function showValues(picture, findings) {
  const [{ seat, hands }, { values, selfish, forecast }] = [picture, findings];
  if (seat === null) return;
  const solved = selfish ? asValues(seat, selfish) : values?.reply;
  const digits = hands[seat].length > LONGEST_HAND_WITH_TENTHS ? 0 : 1;
  for (const card of heldCards(seat)) {
    const expected = forecast?.cards[nameOf(card)]?.[seatForecast(picture, findings)];
    const { kind, lines, meanings } = badgeOf(seat, solved, nameOf(card));
    if (expected !== undefined) {
      lines.splice(Number(kind === "best"), 0, `~${expected.toFixed(digits)}`);
      meanings.push(`forecast ${expected.toFixed(1)}`);
    }
    if (!lines.length || card.dataset.value === `${lines}`) continue;
    card.dataset.value = `${lines}`;
    showBadge(
      card,
      classes(kind, expected !== undefined && "forecast"),
      lines,
      meanings.join("; "),
    );
  }
}

/** @type {(seat: number, solved: Values | undefined, name: string) => Badge} */
function badgeOf(seat, solved, name) {
  const found = solved?.moves[name];
  if (!found) return { kind: "estimate", lines: [], meanings: [] };
  const [text, { value, low, high }] = [boundsText(found), found];
  if (value === null) {
    return { kind: "bounds", lines: [`≥${low}`, `≤${high}`], meanings: [`from ${text}`] };
  }
  const differ = Object.values(solved.moves).some((each) => each.value !== solved.value);
  if (!differ || value !== solved.value) return { kind: "exact", lines: [text], meanings: [text] };
  const praise = solved.side.includes(seat) ? "best" : "most damaging";
  return { kind: "best", lines: ["★", text], meanings: [`${text}, the ${praise}`] };
}

/**
 * What those badges mean.
 * @type {(table: Table, picture: Picture, findings: Findings) => string}
 */
export function valuesKey(table, picture, findings) {
  const who = table.seats[seatForecast(picture, findings)].title;
  const forecast = `~ is the forecast for ${who}, among good players who do not peek.`;
  if (picture.phase !== "play")
    return `The cards have exact values once the play begins. ${forecast}`;
  const against = findings.selfish ? "each for itself" : "with the others in league";
  return `Each card shows the score after it is played, ${against}. ${forecast} Low is good.`;
}

/** @type {(table: Table, selfish: Selfish) => string} */
export function selfishInWords({ seats }, { scores }) {
  const each = scores?.map((score, seat) => `${seats[seat].title} ${score}`);
  return each ? `Each for itself: ${each.join(", ")}` : "Time ran out on selfish play";
}

/** @type {(table: Table, values: { reply: Solved, isFinal: boolean }) => string} */
export function valueInWords(table, { reply: { side, value, low, high }, isFinal }) {
  const whose = side.length > 1 ? "their" : "its";
  const score = value ?? `between ${low} and ${high}${isFinal ? "" : "…"}`;
  return `${sideTitle(table, side)} can hold ${whose} score to ${score}`;
}

/** @type {(table: Table, findings: Findings) => void} */
export function drawFeats(table, { feats, forecast }) {
  /** @param {number[]} seats */
  const expected = (seats) => seats.map((seat) => forecast?.expected[seat].toFixed(1)).join(", ");
  if (!feats) {
    const rows = table.seats.map(({ title }, seat) => ({ cells: [title, expected([seat])] }));
    return void fillGrid(byId("feats"), "", ["", "Forecast"], forecast ? rows : []);
  }
  const { sides, asks_slam, card_to_duck } = feats.reply;
  const unknown = feats.isFinal ? "unknown" : "…";
  /** @param {boolean | null} found */
  const answer = (found) => (found === null ? unknown : found ? "yes" : "no");

  /** @type {[heading: string, cell: (side: SideSummary) => string][]} */
  const columns = [
    ["", ({ seats }) => sideTitle(table, seats)],
    ["Forecast", ({ seats }) => expected(seats)],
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
  fillGrid(
    byId("feats"),
    "Right of the forecast, all the others play against the seat",
    headings,
    rows,
  );
}
