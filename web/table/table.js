// The card table: the seats around it, their hands, and the trick.

import { cardText, drawCard } from "web/table/cards.js";
import { byId, classes, element, findAll, focusedIn, must, setStyle } from "web/table/dom.js";
import { renew, say } from "web/table/parts.js";

/** @import { Layout, Seating, Trick } from "web/table/picture.js" */

const WIDEST_FAN = 20; // In degrees.
const SHORT_HAND = 8;
const LONG_HAND = 11; // A phone shows more in two rows, if they can be tapped.

/** @param {number} seat */
export const plateOf = (seat) => must(byId("seats").children[seat].querySelector(".who"));

/** @param {number} seat */
export const heldCards = (seat) => findAll(byId("seats").children[seat], ".hand [data-card]");

export const clickableCards = () => findAll(byId("felt"), "button.card");

/**
 * @param {Seating} seating
 * @param {Layout} layout
 * @param {(name: string, seat: number | null) => HTMLElement} drawHeld Draws a card that lies face
 *   up in a hand, or in the widow for the seat null.
 */
export function drawTable(seating, layout, drawHeld = (name) => drawCard(name)) {
  const focused = focusedIn("felt");
  const players = seating.seats.length;
  /** @type {(names: (string | null)[], seat: number | null) => HTMLElement} */
  const drawHand = (names, seat) =>
    drawFan(
      inAlternateColours(names).map((name) =>
        name === null ? drawCard(null) : drawHeld(name, seat),
      ),
    );
  const seats = seating.seats.map((who, seat) => {
    const place = (seat - seating.bottom + players) % players;
    const className = classes("seat", seat === layout.seat && "to-move", !place && "nearest");
    const hand = drawHand(layout.hands[seat], seat);
    const drawn = element("div", className, hand, drawPlate(seating, layout, seat));
    drawn.setAttribute("role", "group");
    drawn.setAttribute("aria-label", who.title + (seat === layout.seat ? ", to move" : ""));
    setStyle(drawn, { "--area": `p${place}`, "--order": place || players + 1 });
    return drawn;
  });
  const trick = layout.trick ?? (layout.last_trick && { cards: {}, leader: 0, winner: null });
  const slots = trick ? seats.map((_, seat) => drawSlot(seating, trick, seat)) : [];
  const middle = element("div", classes("trick", !layout.trick && "done"), ...slots);
  setStyle(middle, { "--order": players });
  renew(byId("seats"), [...seats, middle]);

  // A narrow table has no room at its sides for open hands, so it lists them instead.
  const isOpen = seats.some((_, seat) => seat !== seating.bottom && heldCards(seat).length);
  const isShort = (seating.hand_size ?? Infinity) <= SHORT_HAND;
  byId("felt").className = classes(`for-${players}`, isOpen && "face-up", isShort && "short-hands");
  say("stage", layout.stage);
  say("remarks", layout.remarks.join(" "));
  byId("widow").hidden = !layout.widow.length;
  byId("widow").replaceChildren("Widow", drawHand(layout.widow, null));
  if (focused) focusCard(focused.dataset.card);
}

/**
 * Keeps whoever is playing by keyboard among the cards: on that one, or else on the first.
 * @param {string} [name]
 */
export function focusCard(name) {
  const cards = clickableCards();
  const card = cards.find((each) => each.dataset.card === name) ?? cards[0];
  (card ?? byId("felt")).focus({ preventScroll: true });
}

/**
 * Black and red suits take turns, as far as the hand has both, so that no two run together.
 * @param {(string | null)[]} names
 */
function inAlternateColours(names) {
  /** @param {string[]} suits */
  const held = (suits) =>
    suits.map((suit) => names.filter((name) => name?.[1] === suit)).filter(({ length }) => length);
  const [black, red] = [held(["S", "C"]), held(["H", "D"])];
  const [first, second] = red.length > black.length ? [red, black] : [black, red];
  const sorted = first.flatMap((suit, place) => [...suit, ...(second[place] ?? [])]);
  return sorted.length === names.length ? sorted : names;
}

/** @param {HTMLElement[]} cards */
function drawFan(cards) {
  const step = Math.min(2.4, WIDEST_FAN / cards.length);
  cards.forEach((card, place) => {
    const tilt = (place - (cards.length - 1) / 2) * step;
    setStyle(card, { "--tilt": `${tilt}deg`, "--drop": tilt * tilt });
  });
  const hand = element("div", classes("hand", cards.length > LONG_HAND && "long"), ...cards);
  setStyle(hand, { "--in-a-row": Math.ceil(cards.length / 2) });
  return hand;
}

/** @type {(seating: Seating, layout: Layout, seat: number) => HTMLElement} */
function drawPlate(seating, layout, seat) {
  const { title, name } = seating.seats[seat];
  const parts = [element("b", "", title)];
  if (name) parts.push(Object.assign(element("span", "name", name), { title: name }));
  if (layout.points && layout.taken) {
    const [points, taken] = [layout.points[seat], layout.taken[seat].map(cardText).join(" ")];
    const label = element("span", "points", `${points} point${points === 1 ? "" : "s"}`);
    parts.push(Object.assign(label, { title: taken && `Taken: ${taken}` }));
  }
  if (seat === layout.seat) parts.unshift(element("span", "turn", "▶\ufe0e"));
  return element("div", "who", ...parts);
}

/** @type {(seating: Seating, trick: Trick, seat: number) => HTMLElement} */
function drawSlot(seating, trick, seat) {
  const players = seating.seats.length;
  const angle = (2 * Math.PI * (seat - seating.bottom)) / players;
  const name = trick.cards[seat];
  const card = name ? drawCard(name) : element("span", "card empty");
  const role = seat === trick.winner ? "takes" : name && seat === trick.leader ? "led" : "";
  const owner = element("span", "owner", seating.seats[seat].title);
  const slot = element("div", "slot", card, owner, element("span", `role ${role}`, role));
  setStyle(slot, {
    "--x": -Math.sin(angle).toFixed(3),
    "--y": Math.cos(angle).toFixed(3),
    order: (seat - trick.leader + players) % players,
  });
  return slot;
}
