// The Analyse tab: a position of the open deal, with what the solver or the bot says of it.

import {
  cardsOf,
  dealAfresh,
  dealOf,
  matchOf,
  playersOf,
  positionAt,
  writeDeal,
} from "web/board/deal.js";
import { state, update } from "web/board/state.js";
import { follow } from "web/board/transport.js";
import { ask, moveOn, pause, showScreen } from "web/board/work.js";
import { must } from "web/table/dom.js";

/** @import { OpenDeal, Outlook } from "web/board/deal.js" */
/** @import { Line } from "web/board/lines.js" */
/** @import * as Reply from "web/board/replies.js" */

const USUAL_SECONDS = 30;
const SECONDS_FOR_FEATS = 10;
const LONGEST_SELFISH_HAND = 8; // Beyond that, selfish play may take minutes to solve.
const SWEEP_DELAY = 450; // In milliseconds.

/**
 * What has been found so far.
 * @typedef {object} Findings
 * @property {{ reply: Reply.Solved, isFinal: boolean }} [values]
 * @property {Reply.Solved} [bestLine] The last of those replies that was final.
 * @property {{ reply: Reply.Summary, isFinal: boolean }} [feats]
 * @property {Reply.Forecast} [forecast]
 * @property {Reply.Selfish} [selfish]
 * @property {Reply.Beliefs} [beliefs]
 * @property {Reply.Advice} [advice]
 */

/** @typedef {{ deal: OpenDeal, node: Line, findings: Findings }} Inquiry */

/** @typedef {Inquiry & { position: Reply.Position }} Analysis */

/** @param {Reply.Solved} solved */
export const hasAllValues = ({ moves }) =>
  Object.values(moves).every(({ value }) => value !== null);

/** @param {Reply.Position} position */
export const allowsSelfishPlay = ({ table, picture }) =>
  picture.phase === "play" &&
  !table.has_partners &&
  picture.hands.every(({ length }) => length <= LONGEST_SELFISH_HAND);

/**
 * A deal that was played to its end opens at its first card.
 * @type {(record: Reply.DealRecord, outlook?: Partial<Outlook>) => Promise<void>}
 */
export async function openDeal(record, outlook = {}) {
  const { phase } = await ask("legal-moves", { record });
  const deal = dealAfresh(record, outlook);
  await analyse(deal, phase === "over" ? deal.root : deal.root.after(cardsOf(record.plays)));
}

/** @param {OpenDeal} deal */
export async function analyse(deal, node = deal.node, isNew = true) {
  const isNext = node.parent === deal.node;
  deal.node = node;
  node.visit();
  // The last position stays on the table until the next one comes, so that nothing flickers.
  const analysis = state.screen === "analyse" ? state.analysis : null;
  const signal = showScreen("analyse", { deal, analysis, isSearching: true });

  // Within the play the solver begins at once, so its first bounds are usually drawn with the table.
  const [inquiry, { viewer, selfish }] = [{ deal, node, findings: {} }, deal.outlook];
  const isInPlay = node.depth > 0 && node.depth < (deal.length ?? 0);
  const early = isInPlay && !viewer && !selfish ? findValues(inquiry, USUAL_SECONDS, signal) : null;
  early?.catch(() => {}); // The page may move on before it waits for this.

  const position = await positionAt(deal, node, viewer);
  const { last_trick: trick, phase } = position.picture;
  const endsTrick = isNext && trick && node.depth % playersOf(deal) === 0;
  deal.length = position.table.hand_size * playersOf(deal);
  update({
    analysis: { ...inquiry, position },
    sweep: endsTrick ? { trick, delay: SWEEP_DELAY } : null,
  });

  // A browser takes as long to change the address as to draw the table, so that comes second.
  const written = painted().then(() => signal.aborted || writeDeal(deal, "analyse", isNew));
  if (position.picture.viewer !== null) await askTheBot({ ...inquiry, position }, signal);
  else if (phase !== "over") await askWithOpenHands({ ...inquiry, position }, early, signal);
  await written;
  if (!signal.aborted) update({ isSearching: false });
}

/** @param {Partial<Outlook>} changes */
export function lookAgain(changes) {
  const deal = must(state.deal);
  deal.outlook = { ...deal.outlook, ...changes };
  return analyse(deal);
}

export function deleteLine() {
  const deal = must(state.deal);
  return analyse(deal, deal.node.remove());
}

/**
 * To the same deal with other passes or bids, looked at in the same way.
 * @type {(deal: OpenDeal, other: OpenDeal) => Promise<void>}
 */
export function switchDeal(deal, other) {
  other.outlook = deal.outlook;
  return analyse(other, other.root);
}

/**
 * The tree holds the play. A pass or a bid makes another deal, with a tree of its own.
 * @type {(analysis: Analysis, moves: string[]) => Promise<void>}
 */
export async function makeMoves({ deal, node, position }, moves) {
  if (position.picture.phase === "play") return analyse(deal, node.after(moves));
  const { record } = await ask("position", { record: deal.record, moves: moves.join(" ") });
  deal.later = Object.assign(dealOf(record), { earlier: deal });
  return switchDeal(deal, deal.later);
}

/** @param {Analysis} analysis */
export async function letBotMove(analysis) {
  const { record } = analysis.position;
  const { moves } = await ask("choose", { record, ...matchOf(analysis.deal) });
  await makeMoves(analysis, moves);
}

/**
 * A line is best for one side, so a step along it stays with that side, and with its table.
 * @type {(analysis: Analysis, solved: Reply.Solved, length: number) => Promise<void>}
 */
export function followBestLine({ deal, node }, { side, line }, length) {
  deal.outlook = { ...deal.outlook, side: side.join() };
  node.after(line);
  return analyse(deal, node.after(line.slice(0, length)));
}

/** @param {Analysis} analysis */
export async function searchOn(analysis) {
  const signal = moveOn();
  tell(analysis, { values: { reply: must(analysis.findings.bestLine), isFinal: false } });
  update({ isSearching: true });
  await askWithOpenHands(analysis, findValues(analysis, state.facts.most_seconds, signal), signal);
  if (!signal.aborted) update({ isSearching: false });
}

/**
 * The findings are drawn if their position is on the table, or else once it is.
 * @type {(inquiry: Inquiry, news: Findings) => void}
 */
function tell({ findings }, news) {
  Object.assign(findings, news);
  if (state.analysis?.findings === findings) update({});
}

/**
 * What every call about the position takes.
 * @param {Inquiry} inquiry
 */
const questionOf = ({ deal, node }) => ({
  record: { ...deal.record, side: undefined, meta: undefined, plays: node.cards.join(" ") },
  slams: !deal.outlook.slams,
});

/**
 * `early` is the search for the values, if it has begun.
 * @type {(analysis: Analysis, early: Promise<void> | null, signal: AbortSignal) => Promise<void>}
 */
async function askWithOpenHands(analysis, early, signal) {
  const [{ deal, node, position }, question] = [analysis, questionOf(analysis)];
  /** @type {<Name extends "forecast" | "solve-selfish">(name: Name) => Promise<Reply.Replies[Name]>} */
  const find = (name) =>
    node.remembered(`${name} ${question.slams}`, () => ask(name, question, signal));
  const isSelfish = deal.outlook.selfish && allowsSelfishPlay(position);
  const hasValues = position.picture.phase === "play" && !isSelfish;
  if (isSelfish) tell(analysis, { selfish: await find("solve-selfish") });
  if (hasValues) await (early ?? findValues(analysis, USUAL_SECONDS, signal));
  tell(analysis, { forecast: await find("forecast") });
  if (hasValues) await findFeats(analysis, signal);
}

/** @type {(inquiry: Inquiry, seconds: number, signal: AbortSignal) => Promise<void>} */
async function findValues(inquiry, seconds, signal) {
  const side = inquiry.deal.outlook.side || null;
  const request = { ...questionOf(inquiry), side, time_limit: seconds };
  const find = () =>
    follow("solve", request, signal, (reply) =>
      tell(inquiry, { values: { reply, isFinal: false } }),
    );
  const reply = await inquiry.node.remembered(`solve ${side} ${request.slams}`, find, hasAllValues);
  signal.throwIfAborted();
  tell(inquiry, { values: { reply, isFinal: true }, bestLine: reply });
}

/** @type {(inquiry: Inquiry, signal: AbortSignal) => Promise<void>} */
async function findFeats(inquiry, signal) {
  const request = { ...questionOf(inquiry), time_limit: SECONDS_FOR_FEATS };
  const find = () =>
    follow("summarize", request, signal, (reply) =>
      tell(inquiry, { feats: { reply, isFinal: false } }),
    );
  const reply = await inquiry.node.remembered(
    `summary ${request.slams}`,
    find,
    (last) => last.is_complete,
  );
  signal.throwIfAborted();
  tell(inquiry, { feats: { reply, isFinal: true } });
}

/** @type {(analysis: Analysis, signal: AbortSignal) => Promise<void>} */
async function askTheBot(analysis, signal) {
  const { deal, node, position } = analysis;
  const [{ record, picture }, match] = [position, matchOf(deal)];
  const seat = picture.viewer;
  const key = JSON.stringify([seat, match]);
  if (picture.phase === "play") {
    const find = () => ask("beliefs", { record, seat, ...match }, signal);
    tell(analysis, await node.remembered(`beliefs ${key}`, find));
  }
  if (seat !== picture.seat) return;
  const find = () => ask("advise", { record, seat, ...match }, signal);
  tell(analysis, { advice: await node.remembered(`advice ${key}`, find) });
}

const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));
