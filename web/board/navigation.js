// The tabs, and what is shown when the page opens or its address changes.

import { readAddress } from "web/board/address.js";
import { analyse } from "web/board/analyse.js";
import { dealOfAddress } from "web/board/deal.js";
import { emptyEditor } from "web/board/draft.js";
import { analyseDraft, loadDraft, showEditor } from "web/board/editor.js";
import { followAddress, resumeFollowing, reviewFollowed } from "web/board/following.js";
import { chooseMatch, openMatch, unfinishedMatch } from "web/board/play.js";
import { newPuzzle, openPuzzle, showPuzzle } from "web/board/puzzling.js";
import { Refusal } from "web/board/refusal.js";
import { reviewDeal } from "web/board/reviewing.js";
import { loadRules } from "web/board/rules.js";
import { dealAtRandom, openListed } from "web/board/setup.js";
import { state, update } from "web/board/state.js";
import { ask, isAbort, moveOn } from "web/board/work.js";

/** @type {Record<string, () => Promise<unknown>>} */
export const TABS = {
  setup: () => showEditor(true),
  analyse() {
    if (state.screen === "setup" && state.isDraftNew) return analyseDraft();
    return state.deal ? analyse(state.deal) : dealAtRandom();
  },
  review() {
    if (state.screen.startsWith("follow")) return reviewFollowed();
    if (state.deal) return reviewDeal(state.deal);
    throw new Error("there is no deal to review yet: set one up, or play one");
  },
  async play() {
    moveOn();
    const going = state.match ?? (await unfinishedMatch());
    return going ? openMatch(going.id) : chooseMatch();
  },
  follow: async () => resumeFollowing(),
  puzzle: () =>
    state.trying ? showPuzzle(state.trying.puzzle, state.trying.cards) : newPuzzle("score", 5),
};

export async function start() {
  const [list, games, facts] = await Promise.all([ask("files"), ask("games"), ask("about")]);
  update({ list, games, facts });
  await loadRules("hearts", {});
  if (location.hash) return showAddressOrSetup();
  if (list.deals.length) return openListed(0);
  const going = await unfinishedMatch();
  return going ? openMatch(going.id, false) : showEditor();
}

/** An address may have been cut short or mistyped, and its match may have been deleted. */
export async function showAddressOrSetup() {
  const address = location.hash;
  try {
    await showAddress();
  } catch (error) {
    if (isAbort(error) || (error instanceof Refusal && error.isOutage)) throw error;
    state.deals.delete(JSON.stringify(state.deal?.record));
    update({ screen: "setup", deal: null, ...emptyEditor(state.rules) });
    await showEditor();
    history.replaceState(null, "", address);
    const cause = error instanceof Refusal ? error.message : "it is damaged";
    throw new Error(`this address cannot be shown: ${cause}`);
  }
}

async function showAddress() {
  const address = readAddress();
  const { mode, match, step, draft } = address;
  if (mode === "play") return match ? openMatch(match, false) : chooseMatch(false);
  if (mode === "follow") return followAddress(address);
  if (mode === "puzzle") {
    const { deal, goal = "score" } = address;
    return deal ? openPuzzle(JSON.parse(deal), goal, false) : newPuzzle(goal, 5);
  }
  if (address.deal) {
    const deal = dealOfAddress(address);
    return mode === "review" ? reviewDeal(deal, step, false) : analyse(deal, deal.node, false);
  }
  if (draft) await loadDraft(JSON.parse(draft));
  return showEditor();
}
