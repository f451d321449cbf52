// Making and finding elements. Text only ever enters a page as text nodes, never as markup.

/** @typedef {Node | string} Content */

/** @type {<T>(value: T | null | undefined) => T} */
export function must(value) {
  if (value === null || value === undefined) throw new TypeError("a part of the page is missing");
  return value;
}

/** @param {string} id */
export const byId = (id) => must(document.getElementById(id));

/** @param {string} id */
export const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const selectById = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * The element that has the focus, if it is within the element `id`.
 * @param {string} id
 */
export const focusedIn = (id) =>
  byId(id).contains(document.activeElement)
    ? /** @type {HTMLElement} */ (document.activeElement)
    : null;

/** What the server or the library wrote into the page. */
export const pageData = () => JSON.parse(byId("data").textContent);

/** @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Content[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @type {(className: string, onClick: () => unknown, ...children: Content[]) => HTMLButtonElement} */
export function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", () => onClick());
  return made;
}

/**
 * An element of an SVG picture.
 * @param {string} tag
 * @param {string} className
 * @param {Record<string, unknown>} attributes
 * @param {Content[]} children
 */
export function shape(tag, className, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @type {(part: HTMLElement, properties: Record<string, string | number>) => void} */
export function setStyle(part, properties) {
  for (const [name, value] of Object.entries(properties)) part.style.setProperty(name, `${value}`);
}

/**
 * The selector after each symbol keeps a phone from drawing it as an emoji.
 * @param {string} text
 */
export function withRedSuits(text) {
  return text
    .replace(/[♠♥♦♣]/g, "$&\ufe0e")
    .split(/([♥♦]\ufe0e)/)
    .map((part, place) => (place % 2 ? element("span", "suit-red", part) : part));
}
