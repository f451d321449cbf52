// How a call reaches the engine: over HTTP, to `heartless board`. No other module knows that, and
// the page that stands alone has standalone/transport.js in its place.

import { Refusal } from "web/board/refusal.js";
import { must } from "web/table/dom.js";

/** @import { Replies, Request } from "web/board/replies.js" */

const TOKEN = new URLSearchParams(location.search).get("token");

/**
 * The calls that are not a POST to their own name. Braces hold a parameter of the request.
 * @type {Partial<Record<keyof Replies, string>>}
 */
const ROUTES = {
  about: "GET about",
  games: "GET games",
  rules: "GET rules",
  deal: "GET deal",
  probability: "GET probability",
  puzzle: "GET puzzle",
  files: "GET files",
  matches: "GET matches",
  "begin-match": "POST matches",
  match: "GET matches/{id}",
  move: "POST matches/{id}/move",
  claim: "POST matches/{id}/claim",
  hint: "POST matches/{id}/hint",
  finish: "POST matches/{id}/finish",
  undo: "POST matches/{id}/undo",
  slam: "POST matches/{id}/slam",
  "finished-deal": "GET matches/{id}/deals/{number}",
  "delete-match": "DELETE matches/{id}",
};

/**
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {Request} request
 * @param {AbortSignal} [signal] Stops the call, and any search that it began.
 * @returns {Promise<Replies[Name]>}
 */
export async function call(name, request = {}, signal = undefined) {
  const response = await send(name, request, signal);
  return name === "write" ? /** @type {Replies[Name]} */ (await response.blob()) : response.json();
}

/**
 * Gives `onReply` each reply as it improves, and returns the last.
 * @template {"solve" | "summarize" | "review" | "simulate" | "progress"} Name
 * @param {Name} name
 * @param {Request} request
 * @param {AbortSignal} signal
 * @param {(reply: Replies[Name]) => void} onReply
 * @returns {Promise<Replies[Name]>}
 */
export async function follow(name, request, signal, onReply) {
  const { body } = await send(name, { ...request, stream: true }, signal);
  const reader = must(body).pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader.read().catch(lost(signal));
  let unfinished = "";
  let reply;
  for (let read = await next(); !read.done; read = await next()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines[lines.length - 1];
    if (lines.length === 1) continue;
    reply = JSON.parse(lines[lines.length - 2]);
    if (reply.code) throw new Refusal(reply);
    signal.throwIfAborted();
    onReply(reply);
  }
  signal.throwIfAborted();
  return reply;
}

/** @type {(name: keyof Replies, request: Request, signal?: AbortSignal) => Promise<Response>} */
async function send(name, request, signal) {
  const { record, draft, file, options = {}, given = {}, choices = [], ...parameters } = request;
  const [method, route] = (ROUTES[name] ?? `POST ${name}`).split(" ");
  const path = route.replace(/{(\w+)}/g, (_, key) => encodeURIComponent(`${parameters[key]}`));
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(parameters)) {
    if ((value ?? null) !== null && !route.includes(`{${key}}`)) {
      query.append(key, Array.isArray(value) ? value.join() : asText(value));
    }
  }
  for (const [key, value] of Object.entries(options))
    query.append("option", `${key}=${asText(value)}`);
  for (const [place, text] of Object.entries(given)) query.append("given", `${place}=${text}`);
  for (const choice of choices) query.append("choice", choice);
  const response = await fetch(`/api/${path}?${query}`, {
    method,
    headers: { authorization: `Bearer ${TOKEN}` },
    body: file ?? JSON.stringify(record ?? draft),
    signal,
  }).catch(lost(signal));
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** @type {(signal?: AbortSignal) => (error: unknown) => never} */
const lost = (signal) => (error) => {
  if (signal?.aborted) throw error;
  const message = "the board has stopped: start it again, and open the address that it prints";
  throw new Refusal({ code: "no-server", message });
};
