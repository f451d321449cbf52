// The one animation: a finished trick lies on the table, and is then swept to its winner.

import { byId, element, findAll, must } from "web/table/dom.js";
import { drawFace } from "web/table/faces.js";
import { ifChanged } from "web/table/parts.js";
import { plateOf } from "web/table/table.js";

/** @import { Trick } from "web/table/picture.js" */

/** @typedef {{ trick: Trick, delay: number }} Sweep */

export const SWEEP_TIME = 380; // In milliseconds, as is the delay before it.

/**
 * Each sweep is shown once, however often the page is drawn.
 * @param {Sweep | null} sweep
 */
export function drawSweep(sweep) {
  ifChanged("sweep", [sweep], () => sweep && animate(sweep));
}

/** @param {Sweep} sweep */
function animate({ trick, delay }) {
  const ghosts = findAll(byId("seats"), ".slot").map((slot, seat) =>
    slot.appendChild(element("span", "ghost", drawFace(trick.cards[seat]))),
  );
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay, duration: SWEEP_TIME, easing: "ease-in", fill: "forwards" };
  const winner = plateOf(must(trick.winner));
  // Measuring lays the page out, so it waits until the frame needs that anyway.
  requestAnimationFrame(() => {
    const [[goalX, goalY], ...starts] = [winner, ...ghosts].map(middleOf);
    ghosts.forEach((ghost, seat) => {
      const [x, y] = starts[seat];
      const transform = isStill ? "none" : `translate(${goalX - x}px, ${goalY - y}px) scale(.4)`;
      const frames = [
        { opacity: 1, offset: 0.7 },
        { opacity: 0, transform },
      ];
      ghost.animate(frames, timing).onfinish = () => ghost.remove();
    });
  });
}

/** @param {Element} part */
function middleOf(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
