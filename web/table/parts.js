// Filling the parts of a page. The whole page is drawn at each change of its state, so a part that
// would come out the same is left alone: it keeps its focus, and a click that has begun on it.

import { byId, element, selectById, withRedSuits } from "web/table/dom.js";

/** @typedef {Node | string | number} Cell */
/** @typedef {{ cells: Cell[], className?: string }} Row */

/** @type {Map<string, unknown[]>} */
const lastInputs = new Map();

/**
 * Calls `draw`, unless `part` was last drawn from these very `inputs`.
 * @type {(part: string, inputs: unknown[], draw: () => void) => void}
 */
export function ifChanged(part, inputs, draw) {
  const last = lastInputs.get(part);
  if (last?.length === inputs.length && last.every((each, at) => each === inputs[at])) return;
  lastInputs.set(part, inputs);
  draw();
}

/**
 * As `replaceChildren`, but a child that is as it was stays, and need not be laid out and painted
 * again. One with buttons is always replaced, since they may now do something else.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function renew(parent, children) {
  if (parent.children.length !== children.length) return parent.replaceChildren(...children);
  children.forEach((child, place) => {
    const old = parent.children[place];
    if (child.querySelector("button") || !child.isEqualNode(old)) old.replaceWith(child);
  });
}

/** @type {(id: string, text: string) => void} */
export function say(id, text) {
  ifChanged(`text of ${id}`, [byId(id), text], () =>
    byId(id).replaceChildren(...withRedSuits(text)),
  );
}

/** @type {(title: string, notes: string) => void} */
export function fillHeader(title, notes) {
  ifChanged("header", [title, notes], () => {
    byId("title").textContent = title;
    byId("notes").textContent = notes;
    byId("notes").hidden = !notes;
  });
}

/**
 * @param {string} id
 * @param {[value: string | number, text: string | number][]} choices
 * @param {string | number} [chosen] If left out, what the reader chose stays.
 */
export function fillSelect(id, choices, chosen) {
  const options = choices.map(([value, text]) => new Option(String(text), String(value)));
  renew(byId(id), options);
  if (chosen !== undefined) selectById(id).value = String(chosen);
}

/** @type {(table: HTMLElement, caption: string, headings: Cell[], rows: Row[]) => HTMLElement} */
export function fillGrid(table, caption, headings, rows) {
  /** @type {(tag: "th" | "td") => (content: Cell) => HTMLElement} */
  const cell = (tag) => (content) =>
    element(tag, "", ...(content instanceof Node ? [content] : withRedSuits(String(content))));
  const top = [
    element("caption", "", ...withRedSuits(caption)),
    element("tr", "", ...headings.map(cell("th"))),
  ];
  const body = rows.map((row) => element("tr", row.className ?? "", ...row.cells.map(cell("td"))));
  table.replaceChildren(...(rows.length ? [...top, ...body] : []));
  return table;
}
