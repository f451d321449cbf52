// The board's whole state. Actions change it through `update`, and `draw/` shows it.
//
// Drawing skips a part whose inputs are the same objects as before. So a part of the state is
// replaced and not changed in place, except for an open deal, its lines and its findings.

import { pageData } from "web/table/dom.js";

/** @import { Analysis } from "web/board/analyse.js" */
/** @import { OpenDeal } from "web/board/deal.js" */
/** @import { Following } from "web/board/following.js" */
/** @import { Scene } from "web/board/play.js" */
/** @import { Trying } from "web/board/puzzling.js" */
/** @import * as Reply from "web/board/replies.js" */
/** @import { DealList, Excerpt } from "web/board/setup.js" */
/** @import { Review } from "web/review/review.js" */
/** @import { Sweep } from "web/table/sweep.js" */

/**
 * @typedef {"" | "setup" | "analyse" | "review" | "new-match" | "match" | "hand" | "follow"
 *   | "followed" | "puzzle"} Screen
 */

/**
 * @typedef {object} State
 * @property {Reply.Replies["about"]} facts Of the engine.
 * @property {boolean} standsAlone Whether the engine is in the page, and the browser keeps matches.
 * @property {Screen} screen
 * @property {AbortController} work Is aborted when the page moves on.
 * @property {boolean} isSearching Whether an analysis or a review may still improve.
 * @property {Record<string, string>} faults By the id of the element that shows each.
 * @property {Sweep | null} sweep
 *
 * @property {Reply.Game[]} games
 * @property {Reply.Rules} rules The last that were accepted.
 * @property {Promise<unknown>} rulesChange The last that was asked for.
 * @property {boolean} dealsFromStart Whether a random deal begins before the passing and bids.
 * @property {Record<string, string>} given Its conditions, by the seat's number or "widow".
 * @property {number | null} cardsEach If it is an ending.
 * @property {number | null} probability That of those conditions.
 * @property {Reply.Simulated | null} simulation
 * @property {boolean} isSimulating
 * @property {number} dealsWanted By that simulation.
 * @property {DealList} list The deals of the last file or text.
 * @property {number} listed The one of them that is on show, or -1.
 * @property {Excerpt | null} excerpt
 *
 * @property {Reply.Draft} draft The cards that have been placed by clicking.
 * @property {string} receiver The key of the pile that a card from the pack goes to.
 * @property {boolean} isDraftGood
 * @property {boolean} isDraftNew Whether it is good, and was changed since it was last analysed.
 *
 * @property {OpenDeal | null} deal The one that is being analysed and reviewed.
 * @property {Map<string, OpenDeal>} deals By record, so that neither Back nor a pass loses a line.
 * @property {Analysis | null} analysis
 * @property {{ position: Reply.Position, side?: number[] } | null} preview Until a review comes.
 * @property {Review | null} review
 *
 * @property {Reply.Standing[]} savedMatches
 * @property {string} storageFault Why the browser could not keep another.
 * @property {Reply.Match | null} match The engine's last word, which the table may lag behind.
 * @property {Reply.Match | null} scored The same, as far as the score sheet has come.
 * @property {Scene | null} scene
 * @property {"wait" | "next-deal" | "move"} prompt What the player is asked to do.
 * @property {Reply.Advice | null} hint
 * @property {{ reply: Reply.TutorWarning, cards: string } | null} warning
 * @property {boolean} isQuick
 * @property {boolean} hasTutor
 * @property {boolean} playsForcedCards
 * @property {{ reply: Reply.Progress | null, isFinal: boolean } | null} progress
 *
 * @property {string[]} ownHand The cards clicked so far, of a deal that is to be followed.
 * @property {Following | null} following
 *
 * @property {Trying | null} trying
 */

/** @type {State} */
export const state = {
  facts: { version: "", levels: [], usual_level: "", most_seconds: 0 },
  standsAlone: "worker" in pageData(),
  screen: "",
  work: new AbortController(),
  isSearching: false,
  faults: {},
  sweep: null,

  games: [],
  rules: {
    game: "",
    options: {},
    settings: {},
    seats: [],
    usual_seat: 0,
    pack: [],
    hand_size: 0,
    widow_size: 0,
  },
  rulesChange: Promise.resolve(),
  dealsFromStart: false,
  given: {},
  cardsEach: null,
  probability: null,
  simulation: null,
  isSimulating: false,
  dealsWanted: 0,
  list: { deals: [], is_complete: true },
  listed: 0,
  excerpt: null,

  draft: { hands: [], taken: [], widow: [] },
  receiver: "",
  isDraftGood: false,
  isDraftNew: false,

  deal: null,
  deals: new Map(),
  analysis: null,
  preview: null,
  review: null,

  savedMatches: [],
  storageFault: "",
  match: null,
  scored: null,
  scene: null,
  prompt: "wait",
  hint: null,
  warning: null,
  isQuick: false,
  hasTutor: false,
  playsForcedCards: false,
  progress: null,

  ownHand: [],
  following: null,

  trying: null,
};

/** @type {(state: State) => void} */
let draw = () => {};

/** @param {(state: State) => void} drawPage Is called at once, and after each change. */
export function drawWith(drawPage) {
  draw = drawPage;
  draw(state);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  draw(Object.assign(state, changes));
}
