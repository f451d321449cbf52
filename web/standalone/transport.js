// How a call reaches the engine in the page that stands alone: through a worker. This module takes
// the place of the board's own transport.js.

import { errands, searches } from "web/standalone/lane.js";
import * as matches from "web/standalone/matches.js";
import { readDeals, typedOptions } from "web/standalone/reading.js";

/** @import { Replies, Request } from "web/board/replies.js" */

const SEARCHES = [
  "solve",
  "solve-selfish",
  "forecast",
  "summarize",
  "review",
  "simulate",
  "advise",
  "beliefs",
  "choose",
  "puzzle",
  "check-puzzle",
  "try-puzzle",
];

/**
 * What the board's server would do besides asking the engine.
 * @type {Partial<Record<keyof Replies, (request: any, name: string) => any>>}
 */
const OWN_CALLS = {
  files: () => ({ deals: [], is_complete: true }),
  read: readDeals,
  write: async (request) => new Blob([(await errands.call({ call: "write", ...request })).text]),
  storage: matches.tryStorage,
  matches: matches.list,
  "begin-match": matches.begin,
  match: matches.play,
  move: matches.play,
  claim: matches.play,
  hint: matches.play,
  finish: matches.play,
  undo: matches.play,
  slam: matches.play,
  "finished-deal": matches.finishedDeal,
  "delete-match": matches.remove,
  "export-match": matches.asFile,
  "import-match": matches.importFile,
};

/** @type {typeof import("web/board/transport.js").call} */
export async function call(name, { options, ...parameters } = {}, signal = undefined) {
  const request = options ? { ...parameters, options: typedOptions(options) } : parameters;
  const lane = SEARCHES.includes(name) ? searches : errands;
  return OWN_CALLS[name]?.(request, name) ?? lane.call({ call: name, ...request }, signal);
}

/** @type {typeof import("web/board/transport.js").follow} */
export async function follow(name, request, signal, onReply) {
  const asked = name === "progress" ? matches.withRecords(request) : request;
  const reply = await searches.call({ call: name, ...asked }, signal, onReply);
  signal.throwIfAborted();
  onReply(reply);
  return reply;
}
