// The Puzzles tab: setting one, and playing the cards that are tried and the replies to them.

import { writeAddress } from "web/board/address.js";
import { cardsOf } from "web/board/deal.js";
import { loadRules, settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { ask, faultsWith, isAbort, pause, showScreen } from "web/board/work.js";
import { must } from "web/table/dom.js";

/** @import { DealRecord, Position, Puzzle, Replies, Request } from "web/board/replies.js" */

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
  const size = Math.min(cardsEach, state.rules.hand_size - 1);
  await setPuzzle("puzzle", { ...rules, goal, cards_each: size }, true);
}

/** @type {(record: DealRecord, goal: string, isNew?: boolean) => Promise<void>} */
export async function openPuzzle(record, goal, isNew = true) {
  await setPuzzle("check-puzzle", { record, goal }, isNew);
  const { game, options, hands } = must(state.trying).puzzle.record;
  await loadRules(game, { ...options, players: hands.length });
}

/**
 * If it is refused, the last puzzle goes on.
 * @type {(call: "puzzle" | "check-puzzle", request: Request, isNew: boolean) => Promise<void>}
 */
async function setPuzzle(call, request, isNew) {
  const signal = showScreen("puzzle");
  try {
    await showPuzzle(await ask(call, request, signal), [], isNew);
  } catch (error) {
    if (state.trying && !isAbort(error)) await showPuzzle(state.trying.puzzle, state.trying.cards);
    throw error;
  }
}

/** @type {(puzzle: Puzzle, cards?: string[], isNew?: boolean) => Promise<void>} */
export async function showPuzzle(puzzle, cards = [], isNew = true) {
  showScreen("puzzle", { faults: faultsWith({ trouble: "", "puzzle-fault": "" }) });
  const { goal, flaws, steps } = puzzle;
  const start = { record: puzzle.record, status: steps ? "open" : "shown", text: flaws.join("\n") };
  const { record, status, text } = cards.length ? await judge(puzzle, cards) : start;
  const position = await ask("position", { record });
  writeAddress({ mode: "puzzle", goal, deal: JSON.stringify(puzzle.record) }, isNew);
  update({ trying: /** @type {Trying} */ ({ puzzle, position, cards, status, text }) });
}

/** @type {(puzzle: Puzzle, cards: string[]) => Promise<Replies["try-puzzle"]>} */
const judge = ({ record, goal }, cards) =>
  ask("try-puzzle", { record, goal, cards: cards.join(" ") }, state.work.signal);

/** @param {Partial<Trying>} changes */
const change = (changes) => update({ trying: { ...must(state.trying), ...changes } });

/** @param {string} name */
export async function tryCard(name) {
  const { puzzle, position, cards: before } = must(state.trying);
  const cards = [...before, name];
  change({ cards, status: "waiting", text: "" });
  const { record, status, text, refutation } = await judge(puzzle, cards);
  const moves = cardsOf(record.plays).slice(cardsOf(position.record.plays).length);
  if (status === "failed") change({ status, text });
  await playOut([...moves, ...cardsOf(refutation)]);
  change({ status, text });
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
