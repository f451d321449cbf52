// The Puzzles tab: setting one, and playing the cards that are tried and the replies to them.

import { writeAddress } from "web/board/address.js";
import { cardsOf } from "web/board/deal.js";
import { settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { ask, pause, showScreen } from "web/board/work.js";
import { must } from "web/table/dom.js";

/** @import { DealRecord, Position, Puzzle } from "web/board/replies.js" */

// In milliseconds.
const CARD_TIME = 450;
const TRICK_TIME = 1100;

/**
 * @typedef {object} Trying
 * @property {Puzzle} puzzle
 * @property {Position} position What is on the table.
 * @property {string[]} cards The player's own, so far.
 * @property {"open" | "waiting" | "solved" | "failed" | "shown"} status
 * @property {string} text
 */

/** @type {(goal: string, cardsEach: number) => Promise<void>} */
export async function newPuzzle(goal, cardsEach) {
  const rules = await settledRules();
  const signal = showScreen("puzzle");
  const size = Math.min(cardsEach, state.rules.hand_size - 1);
  await showPuzzle(await ask("puzzle", { ...rules, goal, cards_each: size }, signal));
}

/** @type {(record: DealRecord, goal: string, isNew?: boolean) => Promise<void>} */
export async function openPuzzle(record, goal, isNew = true) {
  const signal = showScreen("puzzle");
  await showPuzzle(await ask("check-puzzle", { record, goal }, signal), isNew);
}

/** @param {Puzzle} puzzle */
export async function showPuzzle(puzzle, isNew = true) {
  showScreen("puzzle");
  const { record, goal, flaws, steps } = puzzle;
  const position = await ask("position", { record });
  writeAddress({ mode: "puzzle", goal, deal: JSON.stringify(record) }, isNew);
  const status = steps ? "open" : "shown";
  update({ trying: { puzzle, position, cards: [], status, text: flaws.join("\n") } });
}

/** @param {Partial<Trying>} changes */
const change = (changes) => update({ trying: { ...must(state.trying), ...changes } });

/** @param {string} name */
export async function tryCard(name) {
  const { puzzle, position, cards: before } = must(state.trying);
  const [cards, { record, goal }] = [[...before, name], puzzle];
  change({ status: "waiting", text: "" });
  const attempt = await ask("try-puzzle", { record, goal, cards: cards.join(" ") }).catch(
    (error) => {
      if (state.trying?.position === position) change({ status: "open" });
      throw error;
    },
  );
  const { status, text, refutation } = attempt;
  const moves = cardsOf(attempt.record.plays).slice(cardsOf(position.record.plays).length);
  if (status === "failed") change({ status, text });
  await playOut([...moves, ...cardsOf(refutation)]);
  change({ cards, status, text });
}

export async function showSolution() {
  const { puzzle } = must(state.trying);
  await showPuzzle(puzzle);
  change({ status: "shown", text: puzzle.solution });
  await playOut(cardsOf(puzzle.line));
}

/** @param {string[]} moves */
async function playOut(moves) {
  const signal = state.work.signal;
  for (const [place, move] of moves.entries()) {
    const { record } = must(state.trying).position;
    const position = await ask("position", { record, moves: move });
    const { trick, last_trick: last } = position.picture;
    const sweep =
      last && !Object.keys(trick?.cards ?? {}).length ? { trick: last, delay: CARD_TIME } : null;
    update({ trying: { ...must(state.trying), position }, sweep });
    if (place + 1 < moves.length) await pause(sweep ? TRICK_TIME : CARD_TIME);
    signal.throwIfAborted();
  }
}
