// The conditions that a random deal must meet, and comparing a seat's choices on many such deals.

import { settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { follow } from "web/board/transport.js";
import { ask, faultsWith, messageOf, moveOn } from "web/board/work.js";

/** @typedef {{ seat: string, choices: string[], passing: string, deals: string, level: string, judge: string, seed: string }} Question */

/** Those of the places that this table has. */
export function conditions() {
  const { seats, widow_size } = state.rules;
  const has = (/** @type {string} */ key) => (key === "widow" ? widow_size : seats[Number(key)]);
  return Object.fromEntries(Object.entries(state.given).filter(([key, text]) => has(key) && text));
}

/** @type {(place: string, text: string) => Promise<void>} */
export function changeCondition(place, text) {
  state.given = { ...state.given, [place]: text.trim() };
  return weighConditions();
}

/** Says how common such deals are. */
export async function weighConditions() {
  const { rules, given, cardsEach } = state;
  const request = { game: rules.game, options: rules.options, cards_each: cardsEach };
  const found = await ask("probability", { ...request, given: conditions() }).then(
    ({ probability }) => ({ probability, fault: "" }),
    (error) => ({ probability: null, fault: error.code ? messageOf(error) : "" }),
  );
  if (state.given !== given || state.rules !== rules || state.cardsEach !== cardsEach) return;
  update({ probability: found.probability, faults: faultsWith({ "given-fault": found.fault }) });
}

/** @param {Question} question */
export async function simulate({ passing, deals, seed, ...question }) {
  const request = { ...(await settledRules()), ...question, given: conditions() };
  const signal = state.work.signal;
  const limits = { deals: Number(deals), time_limit: state.facts.most_seconds };
  const optional = { passing: passing || null, seed: seed || null, cards_each: state.cardsEach };
  const stopped = () => update({ isSimulating: false });
  signal.addEventListener("abort", stopped);
  update({ simulation: null, isSimulating: true, dealsWanted: limits.deals });
  try {
    const whole = { ...request, ...limits, ...optional };
    await follow("simulate", whole, signal, (simulation) => update({ simulation }));
  } finally {
    if (!signal.aborted) stopped();
  }
}

/** What it has found so far stays on show. */
export const stopSimulating = moveOn;
