// Lines of play as buttons, trick by trick.

import { cardText } from "web/table/cards.js";
import { button, byId, element, findAll, focusedIn, withRedSuits } from "web/table/dom.js";

/** @import { Line } from "web/board/lines.js" */

/** @typedef {[cardsBefore: number, button: HTMLElement]} Item */

/** @type {(name: string, onClick: () => unknown) => HTMLElement} */
export const cardButton = (name, onClick) => button("", onClick, ...withRedSuits(cardText(name)));

/** @type {(items: Item[], players: number) => HTMLElement[]} */
export function drawTricks(items, players) {
  /** @type {HTMLElement[]} */
  const tricks = [];
  for (const [depth, drawn] of items) {
    if (depth % players === 0 || !tricks.length) {
      const number = `${Math.floor(depth / players) + 1}${depth % players ? "…" : "."}`;
      tricks.push(element("span", "together", element("span", "number", number)));
    }
    tricks.at(-1)?.append(drawn);
  }
  return tricks;
}

/** @type {(root: Line, shown: Line, players: number, goTo: (node: Line) => unknown) => void} */
export function drawTree(root, shown, players, goTo) {
  /** @type {(first: Line) => HTMLElement[]} */
  const drawFrom = (first) => {
    const parts = [];
    /** @type {Item[]} */
    const run = [];
    for (let node = first; node; node = node.children[0]) {
      const target = node;
      const drawn = cardButton(node.card, () => goTo(target));
      if (node === shown) drawn.setAttribute("aria-current", "step");
      run.push([node.depth - 1, drawn]);
      const [main, ...others] = node.parent?.children ?? [];
      if (node !== main || !others.length) continue;
      parts.push(...drawTricks(run.splice(0), players));
      parts.push(...others.map((other) => element("div", "branch", ...drawFrom(other))));
    }
    return [...parts, ...drawTricks(run, players)];
  };
  const [tree, hadFocus] = [byId("tree"), focusedIn("tree")];
  const empty = element("span", "small", "Click a card to play it. Step back to try another.");
  tree.replaceChildren(...(root.children.length ? drawFrom(root.children[0]) : [empty]));
  const marked = findAll(tree, "[aria-current]").at(0);
  requestAnimationFrame(() => {
    tree.scrollTop = (marked?.offsetTop ?? 0) - tree.clientHeight / 2;
  });
  if (hadFocus) marked?.focus();
}
