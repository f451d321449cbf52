// The Follow tab: entering one's hand, the deal as it goes on, and its review.

import { drawAdvice } from "web/board/draw/advice.js";
import { drawPack } from "web/board/draw/pack.js";
import { drawReviewOrWait } from "web/board/draw/review.js";
import { drawTitle, seatChoices, titlesOf } from "web/board/draw/words.js";
import { see, toggleOwnCard } from "web/board/following.js";
import { update } from "web/board/state.js";
import { attempt } from "web/board/work.js";
import { cardText, drawCard } from "web/table/cards.js";
import { button, buttonById, byId, inputById, selectById } from "web/table/dom.js";
import { fillSelect, ifChanged, say } from "web/table/parts.js";
import { drawSweep } from "web/table/sweep.js";
import { drawTable } from "web/table/table.js";

/** @import { Followed, Rules } from "web/board/replies.js" */
/** @import { State } from "web/board/state.js" */

/** @param {string[]} clicks */
const enter = (clicks) => attempt(() => see(...clicks), "follow-fault");

/** @param {State} state */
export function drawHandEntry({ rules, ownHand }) {
  drawTitle("Follow a real game");
  ifChanged("followed-table", [rules], () => drawSeating(rules));
  const [seat, hand] = [
    Number(selectById("follower").value),
    rules.pack.filter((name) => ownHand.includes(name)),
  ];
  ifChanged("table", [rules, ownHand, seat], () => {
    const hands = rules.seats.map((_, each) =>
      each === seat ? hand : Array(rules.hand_size).fill(null),
    );
    const seating = { seats: rules.seats.map((title) => ({ title })), bottom: seat };
    drawTable(seating, { hands, widow: [], remarks: [], stage: "" });
    drawPack("own-pack", rules.pack, toggleOwnCard, (name) =>
      hand.includes(name) ? { mark: "✓", title: "yours" } : undefined,
    );
  });
  say("hand-prompt", `Click the cards that you were dealt: ${hand.length} of ${rules.hand_size}`);
  buttonById("begin-following").disabled = hand.length !== rules.hand_size;
}

/** @param {Rules} rules */
function drawSeating({ seats, usual_seat, settings }) {
  const isSameTable = selectById("follower").length === seats.length;
  fillSelect("follower", seatChoices(seats), isSameTable ? undefined : usual_seat);
  fillSelect("followed-dealer", seatChoices(seats), isSameTable ? undefined : seats.length - 1);
  inputById("followed-totals").placeholder = seats.join(", ");
  const passes = settings.passing.value.split(", ");
  if (!passes.includes("none")) passes.push("none");
  fillSelect(
    "followed-pass",
    passes.map((pass) => [pass, pass]),
  );
}

/** @param {State} state */
export function drawFollowing({ following, sweep }) {
  if (!following) return;
  const { position, advice, clicks } = following;
  drawTitle(`${position.table.title}, as you see it`);
  ifChanged("table", [position], () => drawPosition(position));
  drawSweep(sweep);
  ifChanged("follow-advice", [advice, position], () => drawAdvice("follow-advice", advice, enter));
  buttonById("take-back").disabled = !clicks.length;
  buttonById("review-followed").disabled = !position.record.plays;
  byId("analyse-followed").hidden = !position.page.deal;
}

/** @param {Followed} position */
function drawPosition({ table, picture, page, state }) {
  drawTable(table, picture, (name, seat) => {
    if (page.asks !== "move" || seat !== picture.viewer) return drawCard(name);
    if (picture.legal.includes(name)) return drawCard(name, [], () => enter([name]));
    return drawCard(name, ["barred"]);
  });
  say("follow-prompt", page.prompt);
  const bids = page.asks === "bid" ? ["no-bid", "capot"] : [];
  byId("follow-replies").replaceChildren(
    ...bids.map((bid) => button("main", () => enter([bid]), cardText(bid))),
    ...page.leaders.map((seat) => button("main", () => enter([`${seat}`]), titlesOf(table)[seat])),
  );
  // Every card keeps its place, so that the hand learns where to reach.
  byId("seen-pack").hidden = state.phase === "over" || page.asks !== "card";
  drawPack(
    "seen-pack",
    page.pack,
    (name) => enter([name]),
    () => undefined,
    page.cards,
  );
}

/** @param {State} state */
export function drawFollowedReview(state) {
  drawReviewOrWait(state, "reviewing-followed", (review) => update({ review }));
}
