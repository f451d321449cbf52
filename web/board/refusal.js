// What a transport throws when a call is refused.

/** @import { Fault } from "web/engine/replies.js" */

// These say nothing of what was asked: the same request may be answered another time.
const CODES_OF_OUTAGES = ["no-server", "no-engine", "forbidden", "busy", "too-slow"];

/** An error with a stable `code`. Its message is only for showing. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor({ code, message }) {
    super(message);
    this.code = code;
    this.isOutage = CODES_OF_OUTAGES.includes(code);
  }
}
