// Draws a mistake that is being tried again, with only what the seat knew.

import { retriedAfter, steppedTo } from "web/review/review.js";
import { drawCard } from "web/table/cards.js";
import { button, byId, withRedSuits } from "web/table/dom.js";
import { say } from "web/table/parts.js";
import { drawTable } from "web/table/table.js";

/** @import { Choice, Review, Step } from "web/review/review.js" */

/** @type {(review: Review, step: Step, change: (review: Review) => void) => void} */
export function drawRetry(review, step, change) {
  const tried = review.retry?.tried;
  /** @param {Choice} [choice] */
  const tryIt = (choice) => change({ ...review, retry: { tried: choice } });
  drawAsKnown(review, step, (name) => tryIt(step.choices.find(({ cards }) => cards === name)));

  const who = review.report.seats[step.seat ?? 0].title;
  const what = { passing: "pass", bidding: "bid", play: "card", over: "" }[step.phase];
  say("task-again", `${step.stage}: find a better ${what} for ${who}`);
  say("second-try", tried?.verdict ?? "");
  byId("second-try").dataset.right = String(tried?.is_right);

  // The choices come best first, which would give the answer away.
  const listed = step.phase === "play" ? [] : [...step.choices];
  const offers = listed
    .sort((a, b) => a.cards.localeCompare(b.cards))
    .map((choice) => button("", () => tryIt(choice), ...withRedSuits(choice.cells[0])));
  byId("offered").replaceChildren(...offers);

  const next = retriedAfter(review, review.place);
  const done = steppedTo(review, review.place);
  const [goOn, show] = [byId("retry-next"), byId("retry-answer")];
  goOn.textContent = !next ? "Done" : tried?.is_right ? "Next mistake" : "Skip";
  goOn.onclick = () => change(next ?? done);
  show.onclick = () => change(done);
}

/** @type {(review: Review, step: Step, tryCard: (name: string) => void) => void} */
function drawAsKnown({ report, retry }, step, tryCard) {
  const { [step.seat ?? 0]: _, ...cards } = step.trick?.cards ?? {};
  const trick = step.trick && { ...step.trick, cards, winner: null };
  const hands = step.hands.map((hand, seat) => (seat === step.seat ? hand : hand.map(() => null)));
  const layout = {
    ...step,
    hands,
    trick,
    widow: step.widow.map(() => null),
    remarks: step.known ?? [],
  };
  drawTable({ ...report, bottom: step.seat ?? 0 }, layout, (name) => {
    const chosen = retry?.tried?.cards.split(" ").includes(name) && "chosen";
    if (step.phase !== "play") return drawCard(name, [chosen]);
    return step.legal.includes(name)
      ? drawCard(name, [chosen], () => tryCard(name))
      : drawCard(name, ["barred"]);
  });
}
