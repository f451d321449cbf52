// The matches that this browser keeps, as the board's server keeps them in a folder.

import { Refusal } from "web/board/refusal.js";
import { errands } from "web/standalone/lane.js";
import { piecesOf, textOf } from "web/standalone/reading.js";
import * as shelf from "web/standalone/shelf.js";

/** @import { Standing } from "web/engine/replies.js" */

const VERSION = 1;
const MOST_IN_PROGRESS = 20;

/**
 * `standing` spares a list of matches from playing through each.
 * @typedef {{ version: number, time: number, standing: Standing, records: object[] }} Kept
 */

/** @type {(code: string, message: string) => never} */
function refuse(code, message) {
  throw new Refusal({ code, message });
}

/** @type {(id: string) => Kept} */
function kept(id) {
  const text = shelf.get(id) ?? refuse("not-found", `this browser has no saved match '${id}'`);
  const match = /** @type {Kept | undefined} */ (piecesOf(text)?.[0].record);
  if (match && match.version > VERSION) {
    refuse("newer-format", `the match '${id}' is from a newer page: open it in that`);
  }
  if (!match?.records || !match.standing) refuse("invalid-deal", `the match '${id}' is damaged`);
  return match;
}

/** @type {(id: string, records: object[], standing: Standing) => void} */
function keep(id, records, { title, seat, level, totals, is_over }) {
  const standing = { title, seat, level, totals, is_over };
  shelf.put(id, JSON.stringify({ version: VERSION, time: Date.now(), standing, records }));
}

/**
 * The page is given no hand but the player's.
 * @type {(id: string, reply: any) => object}
 */
const seen = (id, { records: _, ...reply }) => ({ ...reply, id, unsaved: shelf.faultOf(id) });

function newId() {
  const [day, luck] = [new Date().toISOString().slice(0, 10), Math.random() * 36 ** 6];
  return `${day}-${Math.floor(luck).toString(36)}`;
}

export const tryStorage = () => ({ fault: shelf.faultOfStorage() });

export function list() {
  const listed = shelf.names().map((id) => {
    try {
      const { time, standing } = kept(id);
      return { id, time, ...standing };
    } catch (error) {
      return { id, time: 0, error };
    }
  });
  return listed.sort((a, b) => b.time - a.time);
}

/**
 * With the `matches` that it is about: the one of that `id`, or else the last few, oldest first.
 * @param {Record<string, unknown>} request
 */
export function withRecords({ id, ...request }) {
  const readable = list().filter((match) => !("error" in match));
  const ids = id ? [`${id}`] : readable.slice(0, MOST_IN_PROGRESS).map((match) => match.id);
  return { ...request, matches: ids.reverse().map((each) => kept(each).records) };
}

/** @param {object} request */
export async function begin(request) {
  const [id, reply] = [newId(), await errands.call({ call: "begin-match", ...request })];
  keep(id, reply.records, reply);
  return seen(id, reply);
}

/** @type {Promise<unknown>} */
let lastStep = Promise.resolve();

/**
 * Steps take turns, so that one which the page has left behind is saved before the next begins.
 * @type {(request: { id: string }, name: string) => Promise<object>}
 */
export function play({ id, ...request }, name) {
  const step = lastStep.then(async () => {
    const [before, { records }] = [shelf.get(id), kept(id)];
    const reply = await errands.call({ call: name, records, ...request });
    if (shelf.get(id) !== before) {
      refuse("match-moved-on", "the match has moved on since, perhaps in another window");
    }
    if (JSON.stringify(reply.records) !== JSON.stringify(records)) keep(id, reply.records, reply);
    return seen(id, reply);
  });
  lastStep = step.catch(() => {});
  return step;
}

/** @param {{ id: string, number: number }} request */
export const finishedDeal = ({ id, number }) =>
  errands.call({ call: "finished-deal", records: kept(id).records, number });

/** @param {{ id: string }} request */
export function remove({ id }) {
  shelf.remove(id);
  return {};
}

/** @param {{ id: string }} request */
export const asFile = ({ id }) =>
  new Blob(kept(id).records.map((record) => `${JSON.stringify(record)}\n`));

/** @param {{ file: Blob }} request */
export async function importFile({ file }) {
  const pieces = piecesOf(await textOf(file));
  if (!pieces)
    refuse("unread-form", "a match is read as JSON: `heartless show --json` converts it");
  const records = pieces.map(({ line, record, error }) =>
    error ? refuse(error.code, `line ${line}: ${error.message}`) : /** @type {object} */ (record),
  );
  const id = newId();
  keep(id, records, await errands.call({ call: "standing", records }));
  return { id };
}
