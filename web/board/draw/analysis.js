// The Analyse tab: the table, the tree of lines, and the panel of findings.

import * as actions from "web/board/analyse.js";
import { fixedViewer, playersOf } from "web/board/deal.js";
import { adviceKey, drawAdvice, drawBeliefs } from "web/board/draw/advice.js";
import { cardButton, drawTree, drawTricks } from "web/board/draw/lines.js";
import {
  drawFeats,
  selfishInWords,
  showValues,
  valueInWords,
  valuesKey,
} from "web/board/draw/values.js";
import { drawTitle, seatChoices, sideTitle, titlesOf } from "web/board/draw/words.js";
import { attempt } from "web/board/work.js";
import { cardText, drawCard } from "web/table/cards.js";
import { button, buttonById, byId, element, focusedIn, inputById } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawSteps } from "web/table/steps.js";
import { drawSweep } from "web/table/sweep.js";
import { drawTable } from "web/table/table.js";

/** @import { Analysis } from "web/board/analyse.js" */
/** @import { OpenDeal } from "web/board/deal.js" */
/** @import { Line } from "web/board/lines.js" */
/** @import { State } from "web/board/state.js" */
/** @import { Steps } from "web/table/steps.js" */

const VERBS = { passing: "pass", bidding: "bid", play: "play", over: "" };

/** @param {State} state */
export function drawAnalysis({ deal, analysis, sweep, isSearching }) {
  byId("finding").dataset.state = isSearching ? "working" : "done";
  if (deal) drawSteps(stepsAlong(deal));
  if (!analysis) return;
  ifChanged("table", [analysis], () => drawPosition(analysis));
  drawSweep(sweep);
  drawFindings(analysis);
}

/** @type {(deal: OpenDeal, node: Line) => unknown} */
const goTo = (deal, node) => attempt(() => actions.analyse(deal, node));

/** @type {(analysis: Analysis, moves: string[]) => unknown} */
const make = (analysis, moves) => attempt(() => actions.makeMoves(analysis, moves));

/** @type {(deal: OpenDeal) => Steps} */
function stepsAlong(deal) {
  const [{ node }, players] = [deal, playersOf(deal)];
  /** @param {Line} target */
  const to = (target) => (target === node ? null : () => goTo(deal, target));
  /** @param {number} depth */
  const trickStart = (depth) => node.at(Math.floor(depth / players) * players);
  /** @param {OpenDeal} [other] */
  const into = (other) => (other ? () => attempt(() => actions.switchDeal(deal, other)) : null);
  return {
    first: to(deal.root),
    "previous-trick": to(trickStart(node.depth - 1)),
    previous: node.parent ? to(node.parent) : into(deal.earlier),
    next: node.next ? to(node.next) : into(deal.later),
    "next-trick": to(trickStart(node.depth + players)),
    last: to(node.end),
  };
}

/** @param {Analysis} analysis */
function drawPosition(analysis) {
  const { deal, node, position } = analysis;
  const [{ table, picture }, { outlook }] = [position, deal];
  drawTitle(table.title, [table.notes, ...outlook.notes].filter(Boolean).join("\n"));
  drawTable({ ...table, bottom: fixedViewer(outlook) ?? table.bottom }, picture, (name, seat) => {
    if (seat === null || seat !== picture.seat) return drawCard(name);
    if (picture.legal.includes(name)) return drawCard(name, [], () => make(analysis, [name]));
    return drawCard(name, [picture.phase === "play" && "barred"]);
  });
  drawTree(deal.root, node, playersOf(deal), (target) => goTo(deal, target));
  buttonById("prune").disabled = !node.parent;

  const viewers = seatChoices(titlesOf(table).map((title) => `as ${title}`));
  fillSelect(
    "viewer",
    [["", "at every hand"], ["turn", "as whoever plays"], ...viewers],
    outlook.viewer,
  );
  const pairs = table.seats.length === 4 ? ["0,2", "1,3"] : [];
  const sides = new Set([...Object.keys(table.seats), ...pairs, outlook.side || "0"]);
  /** @type {[string, string][]} */
  const named = [...sides].map((side) => [side, sideTitle(table, side.split(","))]);
  fillSelect("side", [["", "whoever plays"], ...named], outlook.side);
  byId("side-label").hidden = byId("switches").hidden = outlook.viewer !== "";
  byId("no-moon-label").hidden = !table.has_slams;
  byId("selfish-label").hidden = !actions.allowsSelfishPlay(position);
  inputById("no-moon").checked = Boolean(outlook.slams);
  inputById("selfish").checked = Boolean(outlook.selfish);
  buttonById("play-from-here").disabled = picture.phase === "over";
}

/** @param {Analysis} analysis */
function drawFindings(analysis) {
  const { table, picture } = analysis.position;
  const { findings } = analysis;
  const { values, bestLine, feats, forecast, selfish, beliefs, advice } = findings;
  const hasRunOut = Boolean(values?.isFinal && !actions.hasAllValues(values.reply));
  /** @type {(part: string, found: unknown, draw: () => void) => void} */
  const drawPart = (part, found, draw) => ifChanged(part, [analysis, found], draw);
  drawPart("offers", hasRunOut, () => drawOffers(analysis, hasRunOut));
  ifChanged("values", [analysis, values, selfish, forecast], () => showValues(picture, findings));
  drawPart("best-line", bestLine, () => drawBestLine(analysis));
  ifChanged("feats", [analysis, feats, forecast], () => drawFeats(table, findings));
  drawPart("beliefs", beliefs, () => drawBeliefs(table, picture, beliefs ?? {}));
  drawPart("advice", advice, () => drawAdvice("advice", advice, (moves) => make(analysis, moves)));

  const mover = picture.seat === null ? "" : table.seats[picture.seat].title;
  const turn = mover ? `${mover} to ${VERBS[picture.phase]}` : "The deal is over";
  const exact = selfish ? selfishInWords(table, selfish) : values && valueInWords(table, values);
  say("finding", exact ?? turn);
  say("key", keyOf(analysis));
}

/**
 * What the badges on the cards mean.
 * @param {Analysis} analysis
 */
function keyOf({ position: { table, picture }, findings }) {
  if (findings.advice) return adviceKey(findings.advice);
  return picture.viewer === null && picture.phase !== "over"
    ? valuesKey(table, picture, findings)
    : "";
}

/** @type {(analysis: Analysis, hasRunOut: boolean) => void} */
function drawOffers(analysis, hasRunOut) {
  const { table, picture } = analysis.position;
  const bids = picture.phase === "bidding" ? picture.legal : [];
  const offers = bids.map((bid) => button("main", () => make(analysis, [bid]), cardText(bid)));
  if (hasRunOut) {
    const searchOn = () => attempt(() => actions.searchOn(analysis));
    offers.push(button("main", searchOn, "Time ran out: search on"));
  }
  if (picture.seat !== null) {
    const letBot = () => attempt(() => actions.letBotMove(analysis));
    const label = `Let the bot move for ${table.seats[picture.seat].title}`;
    offers.push(Object.assign(button("", letBot, label), { id: "let-bot" }));
  }
  const hadFocus = focusedIn("offers");
  byId("offers").replaceChildren(...offers);
  if (hadFocus) offers.at(-1)?.focus();
}

/** @param {Analysis} analysis */
function drawBestLine(analysis) {
  const solved = analysis.findings.bestLine;
  if (!solved?.line.length) return byId("best-line").replaceChildren();
  const tricks = drawTricks(
    solved.line.map((name, place) => {
      const walk = () => attempt(() => actions.followBestLine(analysis, solved, place + 1));
      return [analysis.node.depth + place, cardButton(name, walk)];
    }),
    playersOf(analysis.deal),
  );
  const label = element("b", "", solved.value === null ? "Best so far" : "Best line");
  byId("best-line").replaceChildren(label, ...tricks);
}
