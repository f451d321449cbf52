// What the page is waiting for, and what becomes of its errors.

import { state, update } from "web/board/state.js";
import { call } from "web/board/transport.js";

/** @import { Replies, Request } from "web/board/replies.js" */
/** @import { Screen, State } from "web/board/state.js" */

/** Drops whatever the page was waiting for, and returns the signal for what it does next. */
export function moveOn() {
  state.work.abort();
  state.work = new AbortController();
  return state.work.signal;
}

/**
 * Moves on to a screen, with any `changes` that it needs, and returns the signal for its work.
 * @type {(screen: Screen, changes?: Partial<State>) => AbortSignal}
 */
export function showScreen(screen, changes = {}) {
  const signal = moveOn();
  update({ screen, sweep: null, faults: faultsWith({ trouble: "" }), ...changes });
  return signal;
}

/**
 * A reply that comes after the page has moved on throws AbortError, so no caller acts on it.
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {Request} request
 * @param {AbortSignal} [signal] For a search, which is then stopped as well.
 */
export async function ask(name, request = {}, signal = undefined) {
  const wanted = state.work.signal;
  try {
    return await call(name, request, signal);
  } finally {
    wanted.throwIfAborted();
  }
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {Record<string, string>} faults Each is a clause, or empty for no fault. */
export const faultsWith = (faults) => ({ ...state.faults, ...faults });

/**
 * Does what the reader asked for, and shows any error of it in the element `id`.
 * @param {() => unknown} action
 */
export async function attempt(action, id = "trouble") {
  try {
    if (state.faults[id]) update({ faults: faultsWith({ [id]: "" }) });
    await action();
  } catch (error) {
    if (!isAbort(error)) update({ faults: faultsWith({ [id]: messageOf(error) }) });
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
