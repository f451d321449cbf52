// From a file, or what was typed, to what the engine takes. It reads plain text itself, but no JSON.

import { Refusal } from "web/board/refusal.js";
import { errands } from "web/standalone/lane.js";

/** @import { Options, ReadDeals } from "web/board/replies.js" */
/** @import { Fault } from "web/engine/replies.js" */

/** @typedef {{ line: number, record?: unknown, error?: Fault }} Piece */

const MOST_BYTES = 4_000_000;
const STRING_OR_KEY = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;
const ELSEWHERE =
  "`heartless board` and the other commands also read diagrams, tricks, CSV and PBN";

/** @param {string} message */
const unread = (message) => new Refusal({ code: "unread-form", message });

/**
 * In UTF-8, or in whatever its byte order mark says.
 * @param {Blob} file
 */
export async function textOf(file) {
  if (file.size > MOST_BYTES) throw unread("a file is read here only up to 4 MB");
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsText(file),
  );
  const text = `${reader.result}`;
  if (/[\0\ufffd]/.test(text)) throw unread("this is not text in UTF-8: save it as that");
  return text;
}

/**
 * `JSON.parse` would let a repeated key replace the first.
 * @param {string} text
 */
function parse(text) {
  /** @param {string} json */
  const keysIn = (json) => [...json.matchAll(STRING_OR_KEY)].filter(([, colon]) => colon).length;
  const value = JSON.parse(text);
  if (keysIn(text) !== keysIn(JSON.stringify(value))) throw new Error("a key is given twice");
  return value;
}

/** @type {(text: string, line: number) => Piece} */
function pieceOf(text, line) {
  try {
    return { line, record: parse(text) };
  } catch (error) {
    const message = `not valid JSON: ${/** @type {Error} */ (error).message}`;
    return { line, error: { code: "invalid-deal", message } };
  }
}

/**
 * One record, a list of them, or one on each line. Null if the text is not meant as JSON.
 * @type {(text: string) => Piece[] | null}
 */
export function piecesOf(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => (/^\s*(#|\/\/|```)/.test(line) ? "" : line));
  const first = lines.findIndex((line) => line.trim());
  const json = lines.join("\n").trim();
  if (!/^(\[\s*)?{/.test(json)) return null;
  const whole = pieceOf(json, first + 1);
  if (Array.isArray(whole.record)) return whole.record.map((record) => ({ ...whole, record }));
  if (!whole.error || !/^\s*{\s*"/.test(lines[first]) || /[,[{]\s*$/.test(lines[first]))
    return [whole];
  return lines.flatMap((line, index) => (line.trim() ? [pieceOf(line, index + 1)] : []));
}

/** @type {(request: { file: Blob }) => Promise<ReadDeals>} */
export async function readDeals({ file, ...rules }) {
  const text = await textOf(file);
  const pieces = piecesOf(text);
  if (pieces?.[0].error && pieces.length === 1)
    throw unread(`${pieces[0].error.message}. ${ELSEWHERE}`);
  const given = pieces ? { records: pieces.map(({ record }) => record ?? null) } : { text };
  /** @type {ReadDeals} */
  const { deals, is_complete } = await errands.call({ call: "read", ...rules, ...given });
  const listed = deals.map((deal, number) => {
    const { line, error = deal.error } = pieces?.[number] ?? deal;
    return { ...deal, line, error, place: `line ${line}`, notes: [] };
  });
  return { deals: listed, is_complete };
}

/**
 * A field holds text, which may stand for a flag, a number or JSON.
 * @param {Options} options
 */
export function typedOptions(options) {
  /** @type {(name: string, text: string) => unknown} */
  const typed = (name, text) => {
    const isOfCards = /card|left_out|unpassable/.test(name);
    if (/^(true|yes|false|no)$/i.test(text) && !isOfCards) return /^[ty]/i.test(text);
    if (/^[+-]?\d+(\.0*)?$/.test(text) && !isOfCards) return Number(text);
    if (!/^([[{"]|null$)/.test(text)) return text;
    const { record, error } = pieceOf(text, 1);
    if (error) throw new Refusal({ code: "invalid-rules", message: `${name}: ${error.message}` });
    return record;
  };
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      typeof value === "string" ? typed(name, value.trim()) : value,
    ]),
  );
}
