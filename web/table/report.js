// The engine's reports, and the reasons that it gives against a choice.

import { element, withRedSuits } from "web/table/dom.js";
import { fillGrid } from "web/table/parts.js";

/**
 * A grid has a `header`, and any other block a `text`.
 * @typedef {{
 *   text?: string, style?: string, header?: string[], rows?: string[][], styles?: string[],
 * }} Block
 */

/** @typedef {{ points: string, text: string, example: Block[] }} Reason */

/**
 * A report spells a bar with hashes, for a terminal.
 * @param {string} cell
 */
const asBar = (cell) => (/^#+$/.test(cell) ? "█".repeat(cell.length) : cell);

/** @param {Block} block */
export function drawBlock({ text = "", style, header, rows = [], styles = [] }) {
  const className = { dim: "small", bold: "bold" }[style ?? ""] ?? "";
  if (!header) return element("p", className, ...withRedSuits(text.trim()));
  const body = rows.map((cells, row) => ({ cells: cells.map(asBar), className: styles[row] }));
  return element("div", "scrolls", fillGrid(element("table", ""), "", header, body));
}

/** @type {(svg: string, alt: string) => HTMLElement} */
export const drawPicture = (svg, alt) =>
  Object.assign(element("img", ""), { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });

/**
 * One that has an example opens at a click.
 * @param {Reason} reason
 */
export function drawReason({ points, text, example }) {
  const words = [element("b", "", points), " ", ...withRedSuits(text)];
  if (!example.length) return element("p", "reason", ...words);
  const shown = element("div", "report", ...example.map(drawBlock));
  return element("details", "reason", element("summary", "", ...words), shown);
}
