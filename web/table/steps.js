// The buttons and keys that step through a deal.

import { byId } from "web/table/dom.js";

/**
 * For each button's id, and for "first" and "last": what it does, or null if it leads nowhere.
 * A button that is left out is hidden.
 * @typedef {Record<string, (() => unknown) | null>} Steps
 */

/** @param {Steps} steps */
export function drawSteps(steps) {
  byId("steps").hidden = !("next" in steps);
  for (const each of byId("steps").querySelectorAll("button")) {
    each.hidden = !(each.id in steps);
    each.disabled = !steps[each.id];
    each.onclick = () => steps[each.id]?.();
  }
  document.onkeydown = (event) => {
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.matches("select, textarea, input:not([type=checkbox])");
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (isTyping || isShortcut || !(stepOfKey(event) in steps)) return;
    event.preventDefault();
    steps[stepOfKey(event)]?.();
  };
}

/** @param {KeyboardEvent} event */
function stepOfKey({ key, shiftKey }) {
  if (key === "ArrowLeft") return shiftKey ? "previous-trick" : "previous";
  if (key === "ArrowRight") return shiftKey ? "next-trick" : "next";
  return { m: "next-mistake", M: "next-mistake", Home: "first", End: "last" }[key] ?? "";
}
