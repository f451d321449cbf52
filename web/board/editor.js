// Placing cards by clicking.

import { writeAddress } from "web/board/address.js";
import { openDeal } from "web/board/analyse.js";
import { cardsOf } from "web/board/deal.js";
import { emptyEditor, HISTORY, handKey, pilesOf, placedCards, recordOf } from "web/board/draft.js";
import { Refusal } from "web/board/refusal.js";
import { loadRules, settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { ask, faultsWith, showScreen } from "web/board/work.js";
import { must } from "web/table/dom.js";

/** @import { Draft } from "web/board/replies.js" */
/** @import { State } from "web/board/state.js" */

export async function showEditor(isNew = false) {
  const { draft, rules } = state;
  const isPile = pilesOf(draft, rules).some(({ key }) => key === state.receiver);
  showScreen("setup", { receiver: isPile ? state.receiver : handKey(0) });
  const kept = { ...draft, game: rules.game, options: rules.options, meta: undefined };
  writeAddress({ mode: "setup", draft: JSON.stringify(kept) }, isNew);

  const [record, isEmpty] = [recordOf(draft, rules), !placedCards(draft).length];
  const fault = isEmpty ? "" : await faultOf(record);
  // The plays are to blame if the fault goes away with them.
  const isInPlays =
    fault && draft.plays?.length && fault !== (await faultOf({ ...record, plays: [] }));
  const [inPlays, inCards] = isInPlays ? [fault, ""] : ["", fault];
  const faults = faultsWith({ "plays-fault": inPlays, "draft-fault": inCards });
  update({ faults, isDraftGood: !isEmpty && !fault });
}

/**
 * Why the engine refuses a record. It is empty if the record is good.
 * @param {object} record
 */
async function faultOf(record) {
  try {
    await ask("legal-moves", { record });
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** @param {Draft} given */
export async function loadDraft(given) {
  await loadRules(given.game, { ...given.options, players: given.hands.length });
  const draft = { ...given, taken: given.hands.map((_, seat) => given.taken[seat] ?? []) };
  update({ ...emptyEditor(state.rules), draft });
}

/** @param {Partial<State>} changes */
export async function edit(changes) {
  update({ ...changes, excerpt: null, faults: faultsWith({ "paste-fault": "" }) });
  await showEditor();
  update({ isDraftNew: state.isDraftGood });
}

/** @param {Partial<Draft>} fields */
export const editFields = (fields) => edit({ draft: { ...state.draft, ...fields } });

export const clearDraft = () => edit(emptyEditor(state.rules));

export function dropHistory() {
  const draft = { ...state.draft };
  for (const key of HISTORY) delete draft[key];
  return edit({ draft });
}

/**
 * A card goes to the receiver from wherever it is, or back to the pack if that is where it is.
 * @param {string} name
 */
export function placeCard(name) {
  const [draft, { rules, receiver }] = [structuredClone(state.draft), state];
  const piles = pilesOf(draft, rules);
  const goal = must(piles.find(({ key }) => key === receiver)).cards;
  const wasThere = goal.includes(name);
  for (const { cards } of piles) takeOut(cards, name);
  if (!wasThere) goal.push(name);
  const seat = draft.hands.indexOf(goal);
  const fillsHand = !wasThere && seat >= 0 && goal.length === rules.hand_size;
  return edit({ draft, receiver: fillsHand ? handKey((seat + 1) % rules.seats.length) : receiver });
}

/** @type {(name: string, seat: number | null) => Promise<void>} */
export function takeBack(name, seat) {
  const draft = structuredClone(state.draft);
  takeOut(seat === null ? draft.widow : draft.hands[seat], name);
  return edit({ draft });
}

/** @type {(cards: string[], name: string) => void} */
function takeOut(cards, name) {
  if (cards.includes(name)) cards.splice(cards.indexOf(name), 1);
}

export async function dealTheRest() {
  const rules = await settledRules();
  const { hands, taken, widow } = state.draft;
  const dealt = await ask("deal-rest", { ...rules, draft: { hands, taken, widow } });
  await editFields({ ...dealt, leader: null });
}

/** With the hands as they were after the passing, or as dealt if that is not over. */
export async function copyAnalysedDeal() {
  const { record, node } = must(state.deal);
  const { phase } = await ask("legal-moves", { record });
  const start = phase === "passing" ? { ...record, passes: [] } : record;
  const { picture } = await ask("position", { record: start });
  const [widow, ...hands] = [picture.widow, ...picture.hands].map((cards) => cards.map(must));
  const taken = (record.taken ?? []).map(cardsOf);
  await loadDraft({ ...record, hands, widow, taken, plays: node.cards });
  await dropHistory();
}

export async function analyseDraft() {
  await settledRules();
  const { record } = await ask("position", { record: recordOf(state.draft, state.rules) });
  update({ isDraftNew: false });
  await openDeal(record);
}
