// The Follow tab: a real deal, entered card by card from one hand. No other hand is made up.

import { writeAddress } from "web/board/address.js";
import { cardsOf } from "web/board/deal.js";
import { settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { follow } from "web/board/transport.js";
import { ask, faultsWith, isAbort, moveOn, showScreen } from "web/board/work.js";
import { openingOf, reviewAt } from "web/review/review.js";
import { must } from "web/table/dom.js";

/** @import { Advice, Followed, ViewRecord } from "web/board/replies.js" */
/** @import { Report } from "web/review/review.js" */

/**
 * @typedef {object} Following
 * @property {Partial<ViewRecord>} start The view before the first click.
 * @property {string[]} clicks Cards and bids; and a number, for the seat that leads first.
 * @property {Followed} position What those lead to, once the engine has said.
 * @property {Advice | null} advice
 */

export function enterHand(isNew = true) {
  showScreen("hand", { following: null });
  writeAddress({ mode: "follow" }, isNew);
}

/** @param {string} name */
export function toggleOwnCard(name) {
  const others = state.ownHand.filter((each) => each !== name);
  update({ ownHand: state.ownHand.includes(name) ? others : [...others, name] });
}

/** @param {{ seat: number, dealer: number, passing: string, totals?: any[] }} table */
export async function beginFollowing(table) {
  const { game, options } = await settledRules();
  const { pack, settings } = state.rules;
  const hand = state.ownHand.filter((name) => pack.includes(name)).join(" ");
  const bids = settings.capot_bids.value === "true" ? "" : undefined;
  await followDeal({ game, options, hand, bids, ...table });
  update({ ownHand: [] });
}

/** @type {(start: Following["start"], clicks?: string[], isNew?: boolean) => Promise<void>} */
export async function followDeal(start, clicks = [], isNew = true) {
  const signal = moveOn();
  const leader = clicks.find((click) => /^\d$/.test(click));
  const moves = clicks.filter((click) => click !== leader).join(" ");
  const position = /** @type {Followed} */ (
    await ask("position", { record: start, moves, leader })
  );
  const following = { start, clicks, position, advice: null };
  const { last_trick: trick } = position.picture;
  const isNext = clicks.length > (state.following?.position.clicks ?? Infinity);
  const sweep = isNext && trick && !position.state.trick.length ? { trick, delay: 600 } : null;
  position.clicks = clicks.length;
  update({ screen: "follow", following, sweep, faults: faultsWith({ trouble: "" }) });
  writeAddress({ mode: "follow", at: clicks.join(" "), view: JSON.stringify(start) }, isNew);
  if (position.state.moves.length < 2) return;
  const advice = await ask("advise", { record: position.record }, signal);
  update({ following: { ...following, advice } });
}

/**
 * A click counts at once, so that the next need not wait for the engine.
 * @param {string[]} more
 */
export async function see(...more) {
  const before = must(state.following);
  state.following = { ...before, clicks: [...before.clicks, ...more] };
  try {
    await followDeal(before.start, state.following.clicks, false);
  } catch (error) {
    const { start, clicks, position } = must(state.following);
    if (!isAbort(error)) await followDeal(start, clicks.slice(0, position.clicks), false);
    throw error;
  }
}

export async function takeBackClick() {
  const { start, clicks } = must(state.following);
  await followDeal(start, clicks.slice(0, -1), false);
}

export function resumeFollowing() {
  const { following } = state;
  return following ? followDeal(following.start, following.clicks) : enterHand();
}

/** @param {Record<string, string | undefined>} address */
export const followAddress = ({ view, at }) =>
  view ? followDeal(JSON.parse(view), cardsOf(at), false) : enterHand(false);

export async function reviewFollowed() {
  const { record } = must(state.following).position;
  const signal = showScreen("followed", { review: null, isSearching: true });
  /** @param {Report} report */
  const show = (report) => {
    const { review } = state;
    update({ review: review ? { ...review, report } : reviewAt(report, openingOf(report), false) });
  };
  show(await follow("review", { record, form: "page" }, signal, show));
  update({ isSearching: false });
}
