// The Set up tab: the cards that have been placed, the pack, and the fields of the draft.

import * as drafts from "web/board/draft.js";
import { drawPack } from "web/board/draw/pack.js";
import { drawTitle, seatChoices } from "web/board/draw/words.js";
import { edit, placeCard, takeBack } from "web/board/editor.js";
import { attempt } from "web/board/work.js";
import { cardText, drawCard, showBadge } from "web/table/cards.js";
import { button, buttonById, byId, element, inputById } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawTable, plateOf } from "web/table/table.js";

/** @import { Excerpt } from "web/board/setup.js" */
/** @import { State } from "web/board/state.js" */

const MOST_CONTEXT = 120; // Characters on each side of what could not be read.

/** @param {State} state */
export function drawEditor(state) {
  const { draft, rules, receiver, excerpt } = state;
  drawTitle("Set up a deal");
  ifChanged("table", [draft, rules, receiver], () => {
    drawPlacedCards(state);
    const piles = drafts.pilesOf(draft, rules);
    drawPack(
      "pack",
      rules.pack,
      (name) => attempt(() => placeCard(name)),
      (name) => piles.find(({ cards }) => cards.includes(name)),
    );
    drawFields(state);
  });
  ifChanged("excerpt", [excerpt], () => drawExcerpt(excerpt));
  inputById("from-start").checked = state.dealsFromStart;
  buttonById("edit-deal").disabled = !state.deal;
  buttonById("use-draft").disabled = !state.isDraftGood;
}

/** @param {State} state */
function drawPlacedCards({ draft, rules, receiver }) {
  const seats = rules.seats.map((title) => ({ title }));
  /** @param {string[]} cards */
  const inOrder = (cards) =>
    [...cards].sort((a, b) => rules.pack.indexOf(a) - rules.pack.indexOf(b));
  const layout = {
    hands: draft.hands.map(inOrder),
    widow: inOrder(draft.widow),
    seat: seats.findIndex((_, seat) => receiver === drafts.handKey(seat)),
    stage: "Click a seat, then its cards in the pack",
    remarks: [],
  };
  const placed = drafts.placedCards(draft);
  const seating = { seats, bottom: rules.usual_seat, hand_size: rules.hand_size };
  drawTable(seating, layout, (name, seat) => {
    const card = drawCard(name, [], () => attempt(() => takeBack(name, seat)));
    const isTwice = placed.indexOf(name) !== placed.lastIndexOf(name);
    if (isTwice) showBadge(card, "amiss", ["×2"], "twice");
    if (!rules.pack.includes(name)) showBadge(card, "amiss", ["✗"], "not in this game's pack");
    return card;
  });

  const usual = drafts.usualSize(draft);
  draft.hands.forEach(({ length }, seat) => {
    const isAmiss = length !== usual && length > 0 && usual > 0;
    const count = `${length} card${length === 1 ? "" : "s"}${isAmiss ? `, not ${usual}` : ""}`;
    const choose = () => attempt(() => edit({ receiver: drafts.handKey(seat) }));
    const parts = [...plateOf(seat).children, " ", element("span", isAmiss ? "amiss" : "", count)];
    plateOf(seat).replaceChildren(button("", choose, ...parts));
  });
}

/** @param {State} state */
function drawFields({ draft, rules, receiver }) {
  const [piles, seats] = [drafts.pilesOf(draft, rules), seatChoices(rules.seats)];
  fillSelect(
    "receiver",
    piles.map(({ key, title }) => [key, title]),
    receiver,
  );
  fillSelect("leader", [["", "by the rules"], ...seats], draft.leader ?? "");
  fillSelect("dealer", seats, draft.dealer ?? seats.length - 1);
  fillSelect("capot", [["", "not bid"], ...seats], draft.capot ?? "");

  const [isEnding, usual] = [drafts.isEnding(draft, rules), drafts.usualSize(draft)];
  const isEven = usual > 0 && draft.hands.every((hand) => hand.length === usual);
  const lacksLeader = isEven && isEnding && !inputById("leader").value;
  byId("leader").setAttribute("aria-invalid", String(lacksLeader));
  inputById("broken").checked = draft.broken ?? true;
  byId("broken-label").hidden = !isEnding;
  const mayBid = rules.settings.capot_bids.value === "true";
  byId("capot-label").hidden = !mayBid && !inputById("capot").value;
  byId("drop-history").hidden = !drafts.HISTORY.some((key) => key in draft);
  inputById("plays").value = drafts.playsOf(draft);

  const taken = piles.filter(({ key, cards }) => key.startsWith("taken") && cards.length);
  const listed = taken.map(({ title, cards }) => `${title}: ${cards.map(cardText).join(" ")}.`);
  say("piles", listed.join(" "));
}

/**
 * Shows the line that could not be read, and selects the fault in the pasted text.
 * @param {Excerpt | null} excerpt
 */
function drawExcerpt(excerpt) {
  if (!excerpt) return byId("excerpt").replaceChildren();
  const { text, start, end } = excerpt;
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start).slice(-MOST_CONTEXT);
  const [after] = text.slice(end, end + MOST_CONTEXT).split("\n");
  byId("excerpt").replaceChildren(before, element("mark", "", text.slice(start, end)), after);
  inputById("paste").setSelectionRange(start, end);
  byId("paste").focus();
}
