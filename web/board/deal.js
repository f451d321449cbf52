// The deal that is open for analysis and review, with its lines, and the ways of keeping it.

import { writeAddress } from "web/board/address.js";
import { Line } from "web/board/lines.js";
import { state, update } from "web/board/state.js";
import { call } from "web/board/transport.js";
import { ask } from "web/board/work.js";
import { must } from "web/table/dom.js";

/** @import { DealRecord, ReadDeal } from "web/board/replies.js" */

const LONGEST_DEAL_IN_ADDRESS = 20_000;

/**
 * How a deal is looked at. The first seven are as the address has them, and may be empty.
 * @typedef {object} Outlook
 * @property {string} side Whose score the solver is asked for.
 * @property {string} viewer The seat whose view is on show, or "turn".
 * @property {string} slams "none", to analyse as if nobody could shoot the moon.
 * @property {string} selfish "yes", for selfish play in place of the value, where that is quick.
 * @property {string} reviewed The seats whose play is reviewed.
 * @property {string} totals Those of its match, before it.
 * @property {string} history The earlier deals of that match, and how many are left, as JSON.
 * @property {string[]} notes
 * @property {ReadDeal | null} entry Where it is in the list of a file's deals.
 */

/**
 * @typedef {object} OpenDeal
 * @property {DealRecord} record The deal before its first card.
 * @property {Line} root
 * @property {Line} node The one on show.
 * @property {Outlook} outlook
 * @property {OpenDeal} [earlier] The same deal before its last pass or bid.
 * @property {OpenDeal} [later] The same after the next.
 * @property {number} [length] The number of cards in the whole play, once the engine has said it.
 */

/** @type {Outlook} */
const USUAL_OUTLOOK = {
  side: "",
  viewer: "",
  slams: "",
  selfish: "",
  reviewed: "",
  totals: "",
  history: "",
  notes: [],
  entry: null,
};

/** @param {string} [text] */
export const cardsOf = (text) => (text ?? "").split(" ").filter(Boolean);

/** @param {OpenDeal} deal */
export const playersOf = (deal) => deal.record.hands.length;

/**
 * The viewer's number, if it is one seat all through the deal.
 * @param {Outlook} outlook
 */
export const fixedViewer = ({ viewer }) => (/^\d$/.test(viewer) ? Number(viewer) : null);

/**
 * The outlook on a deal that comes with what is known of its match.
 * @param {{ totals: number[] | null, history: object | null }} known
 */
export const inMatch = ({ totals, history }) => ({
  totals: `${totals ?? ""}`,
  history: history ? JSON.stringify(history) : "",
});

/**
 * What a call to the bot takes of the deal's match.
 * @param {OpenDeal} deal
 */
export const matchOf = ({ outlook }) => ({
  totals: outlook.totals ? JSON.parse(`[${outlook.totals}]`) : null,
  history: outlook.history ? JSON.parse(outlook.history) : null,
});

/** @param {DealRecord} record */
export function dealOf(record) {
  const [key, root] = [JSON.stringify(record), new Line()];
  if (!state.deals.has(key)) {
    state.deals.set(key, { record, root, node: root, outlook: USUAL_OUTLOOK });
  }
  return must(state.deals.get(key));
}

/**
 * The deal of a record, at its first card, with the record's plays as the line to follow.
 * @param {DealRecord} given
 * @param {Partial<Outlook>} outlook
 */
export function dealAfresh({ plays, ...record }, outlook) {
  const deal = dealOf(record);
  deal.outlook = { ...USUAL_OUTLOOK, side: record.side?.join() ?? "", ...outlook };
  deal.node = deal.root;
  deal.root.after(cardsOf(plays)).visit();
  return deal;
}

/** @param {Record<string, string | undefined>} address */
export function dealOfAddress(address) {
  const { lines = "", at, side = "", seat: viewer = "", of: reviewed = "" } = address;
  const { totals = "", history = "", slams = "", selfish = "" } = address;
  const record = JSON.parse(must(address.deal));
  if (!Array.isArray(record.hands)) throw new TypeError("the address has a deal without hands");
  const deal = dealOf(record);
  deal.root.addLines(lines);
  deal.node = deal.root.after(cardsOf(at));
  deal.node.visit();
  deal.outlook = { ...deal.outlook, side, viewer, slams, selfish, totals, history, reviewed };
  return deal;
}

/** @type {(deal: OpenDeal, mode: string, isNew: boolean, step?: string) => void} */
export function writeDeal({ record, root, node, outlook }, mode, isNew, step) {
  const whole = JSON.stringify(record);
  const isLong = whole.length > LONGEST_DEAL_IN_ADDRESS;
  const deal = isLong ? JSON.stringify({ ...record, meta: undefined }) : whole;
  const { side, viewer: seat, slams, selfish, totals, history, reviewed: of, entry } = outlook;
  const parts = {
    mode,
    at: node.cards.join(" "),
    step,
    side,
    seat,
    slams,
    selfish,
    of,
    totals,
    history,
  };
  writeAddress({ ...parts, lines: String(root), deal }, isNew, isLong ? { deal: whole } : null);
  const listed = entry ? state.list.deals.indexOf(entry) : -1;
  if (listed !== state.listed) update({ listed });
}

/**
 * @param {OpenDeal} deal
 * @param {Line} node
 */
export function positionAt({ record }, node, viewer = "") {
  const request = { record, moves: node.cards.join(" "), seat: viewer || null };
  return node.remembered(`position ${viewer}`, () => ask("position", request));
}

/**
 * Analysis saves the position on show, and a review the whole deal.
 * @param {string} format
 */
export async function dealAsFile(format) {
  const deal = must(state.deal);
  const { record } = await positionAt(deal, state.screen === "review" ? deal.node.end : deal.node);
  return { name: `${record.game}.${format}`, content: await call("write", { record, format }) };
}
