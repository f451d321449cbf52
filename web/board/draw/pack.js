// The whole pack as buttons, with a row for each suit.

import { cardText, rankText, SUITS } from "web/table/cards.js";
import { button, byId, element, findAll, focusedIn, withRedSuits } from "web/table/dom.js";

/**
 * @param {string} id
 * @param {string[]} pack
 * @param {(name: string) => unknown} onClick
 * @param {(name: string) => { mark: string, title: string } | undefined} placeOf Where it lies.
 * @param {string[]} free Those that can be clicked.
 */
export function drawPack(id, pack, onClick, placeOf, free = pack) {
  const focused = focusedIn(id);
  /** @param {string} name */
  const drawOne = (name) => {
    const [place, rank] = [placeOf(name), element("b", "", rankText(name))];
    const below = element("span", "", ...withRedSuits(place?.mark ?? SUITS[name[1]]));
    const drawn = button(place ? "placed" : "", () => onClick(name), rank, below);
    drawn.setAttribute("aria-label", cardText(name) + (place ? `: ${place.title}` : ""));
    return Object.assign(drawn, { value: name, disabled: !free.includes(name) });
  };
  const rows = Object.keys(SUITS).map((suit) => pack.filter((name) => name[1] === suit));
  byId(id).replaceChildren(...rows.map((row) => element("div", "", ...row.map(drawOne))));
  if (!focused) return;
  const buttons = findAll(byId(id), ":enabled");
  const same = buttons.find((each) => each.getAttribute("value") === focused.getAttribute("value"));
  (same ?? buttons[0])?.focus({ preventScroll: true });
}
