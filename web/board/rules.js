// The game, the number of players and the house rules, as the engine last accepted them.

import { emptyEditor } from "web/board/draft.js";
import { state, update } from "web/board/state.js";
import { call } from "web/board/transport.js";
import { messageOf, moveOn } from "web/board/work.js";

/** @import { Options } from "web/board/replies.js" */

/** @param {string} name */
export const faultIdOf = (name) => `option-${name}-fault`;

/**
 * The cards that have been placed stay, unless the number of seats changes.
 * @type {(game: string | undefined, options: Options) => Promise<void>}
 */
export async function loadRules(game, options) {
  const rules = await call("rules", { game, options });
  const mended = ["rules-fault", ...Object.keys(rules.settings).map(faultIdOf)];
  const faults = Object.entries(state.faults).filter(([id]) => !mended.includes(id));
  update({
    rules,
    rulesChange: Promise.resolve(),
    faults: Object.fromEntries(faults),
    ...(state.draft.hands.length === rules.seats.length ? {} : emptyEditor(rules)),
  });
}

/**
 * Moves on, and gives the rules as a call takes them. A click on a button may be what ends the
 * typing of a rule, which must then count.
 */
export async function settledRules() {
  await state.rulesChange.catch((error) => {
    throw new Error(`a house rule is not accepted: ${messageOf(error)}`);
  });
  moveOn();
  return { game: state.rules.game, options: state.rules.options };
}
