// A card as an element and in words. Its name is the engine's, as in "TH".

import { button, classes, element, must } from "web/table/dom.js";
import { drawFace } from "web/table/faces.js";

/** @type {Record<string, string>} */
export const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/**
 * As in "10♥". Bids have names of their own.
 * @param {string} name
 */
export function cardText(name) {
  if (name === "XH") return "Joker";
  return name.length === 2 ? name[0].replace("T", "10") + SUITS[name[1]] : name.replace("-", " ");
}

/** @param {string} name */
export const rankText = (name) => (name === "XH" ? "Jk" : cardText(name).slice(0, -1));

/**
 * @param {string | null} name Null for a card that lies face down.
 * @param {unknown[]} marks Classes; those that are false are left out.
 * @param {() => unknown} [onClick] With it, the card is a button.
 * @returns {HTMLElement}
 */
export function drawCard(name, marks = [], onClick = undefined) {
  if (name === null) return element("span", "card back", element("span", "face"));
  const [className, face] = [classes("card", ...marks), drawFace(name)];
  const card = onClick ? button(className, onClick, face) : element("span", className, face);
  if (!onClick) card.setAttribute("role", "img");
  card.dataset.card = name;
  card.setAttribute("aria-label", cardText(name));
  return card;
}

/** @param {HTMLElement} card */
export const nameOf = (card) => must(card.dataset.card);

/**
 * A badge of a line or two, on the part of the card that shows in a fan.
 * @type {(card: HTMLElement, kind: string, lines: string[], meaning: string) => void}
 */
export function showBadge(card, kind, lines, meaning) {
  card.querySelector(".badge")?.remove();
  card.append(element("span", `badge ${kind}`, ...lines.map((line) => element("span", "", line))));
  card.title = `${cardText(nameOf(card))}: ${meaning}`;
  card.setAttribute("aria-label", card.title);
}
