// Changing the rules, and getting a deal: at random, from pasted text, or from a file.

import { openDeal } from "web/board/analyse.js";
import { inMatch } from "web/board/deal.js";
import { loadDraft, showEditor } from "web/board/editor.js";
import { followDeal } from "web/board/following.js";
import { loadRules, settledRules } from "web/board/rules.js";
import { conditions, weighConditions } from "web/board/simulating.js";
import { state, update } from "web/board/state.js";
import { ask, attempt, faultsWith, moveOn } from "web/board/work.js";

/** @import { Options, ReadDeal, ReadDeals } from "web/board/replies.js" */

/**
 * `name` is that of the file, and `text` is what was pasted.
 * @typedef {ReadDeals & { name?: string, text?: string }} DealList
 */

/**
 * The part of a pasted text that could not be read.
 * @typedef {{ text: string, start: number, end: number }} Excerpt
 */

/** @type {(game: string, options: Options) => Promise<unknown>} */
export function changeRules(game, options) {
  state.rulesChange = loadRules(game, options).then(() => {
    if (state.screen === "setup") attempt(showEditor);
    attempt(weighConditions);
  });
  return state.rulesChange;
}

/**
 * A field that is left empty gives the option back to the game.
 * @type {(name: string, typed: string) => Promise<unknown>}
 */
export function changeOption(name, typed) {
  const { [name]: _, ...others } = state.rules.options;
  return changeRules(state.rules.game, typed.trim() ? { ...others, [name]: typed } : others);
}

export async function dealAtRandom() {
  const rules = await settledRules();
  const { dealsFromStart, cardsEach } = state;
  const wanted = { given: conditions(), cards_each: cardsEach, from_start: dealsFromStart };
  await openDeal(await ask("deal", { ...rules, ...wanted }));
}

/** @type {(file: Blob, name: string, text?: string) => Promise<void>} */
export async function readDeals(file, name, text) {
  const found = await ask("read", { ...(await settledRules()), file });
  update({ list: { ...found, name, text }, listed: 0 });
  await openListed(0);
}

/**
 * A bad deal opens in the editor, with as much of it as could be read.
 * @param {number} listed
 */
export async function openListed(listed) {
  moveOn();
  update({ listed, excerpt: null, faults: faultsWith({ "paste-fault": "" }) });
  const { deals, text } = state.list;
  const entry = deals[listed];
  const { record, view, notes, draft, line, error } = entry;
  if (view) return followDeal(view);
  if (record) return openDeal(record, { ...inMatch(entry), notes, entry });
  if (draft) await loadDraft(draft);
  await showEditor(state.screen !== "setup");
  const place = deals.length > 1 || line > 1 ? `line ${line}: ` : "";
  const faults = faultsWith({ "paste-fault": place + error?.message });
  update({ faults, excerpt: excerptOf(text ?? "", entry) });
}

/**
 * The readers quote what they cannot read. This is the longest such piece that the text has, from
 * the deal's first line on.
 * @type {(text: string, deal: ReadDeal) => Excerpt | null}
 */
function excerptOf(text, { line, error }) {
  const culprits = [...(error?.message ?? "").matchAll(/(?:^|\s)'([^']+)'/g)].map(
    ([, piece]) => piece,
  );
  const from = text
    .split("\n")
    .slice(0, line - 1)
    .reduce((length, each) => length + each.length + 1, 0);
  const found = culprits.filter((each) => text.includes(each, from));
  const [longest] = found.sort((a, b) => b.length - a.length);
  if (!longest) return null;
  const start = text.indexOf(longest, from);
  return { text, start, end: start + longest.length };
}
