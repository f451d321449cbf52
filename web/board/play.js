// A match against bots. The engine holds the cards, and sends only what the player's seat sees.

import { writeAddress } from "web/board/address.js";
import { dealAfresh, inMatch } from "web/board/deal.js";
import { download } from "web/board/download.js";
import { Refusal } from "web/board/refusal.js";
import { reviewDeal } from "web/board/reviewing.js";
import { settledRules } from "web/board/rules.js";
import { state, update } from "web/board/state.js";
import { call, follow } from "web/board/transport.js";
import { ask, attempt, faultsWith, moveOn, pause, showScreen } from "web/board/work.js";
import { must } from "web/table/dom.js";
import { SWEEP_TIME } from "web/table/sweep.js";

/** @import { Match, MatchPicture, Request } from "web/board/replies.js" */

// In milliseconds: how long a bot's card, and a finished trick, are on show.
const PACES = { usual: { card: 420, trick: 750 }, quick: { card: 60, trick: 150 } };

/**
 * What lies on the table.
 * @typedef {object} Scene
 * @property {MatchPicture} picture
 * @property {MatchPicture[]} coming Those that have still to be shown.
 * @property {string[] | null} chosen The cards of a pass so far. Null unless a move is being chosen.
 * @property {boolean} [looksBack] Whether the last trick is on show, in place of this one.
 */

const currentMatch = () => must(state.match);
const currentPace = () => PACES[state.isQuick ? "quick" : "usual"];

/** @param {Match} match */
const lastPicture = ({ page }) => must(page.pictures.at(-1));

export const unfinishedMatch = async () =>
  (await ask("matches")).find((each) => each.is_over === false);

export async function chooseMatch(isNew = true) {
  showScreen("new-match", { match: null, progress: null });
  writeAddress({ mode: "play" }, isNew);
  const storageFault = state.standsAlone ? (await ask("storage")).fault : "";
  update({ savedMatches: await ask("matches"), storageFault });
}

/** @param {string} id */
export async function exportMatch(id) {
  download(`match-${id}.jsonl`, await call("export-match", { id }));
}

/** @param {Blob} file */
export async function importMatch(file) {
  moveOn();
  await openMatch((await ask("import-match", { file })).id);
}

/** @param {string} id */
export async function deleteMatch(id) {
  await call("delete-match", { id });
  await chooseMatch(false);
}

/** @type {(seat: string, level: string) => Promise<void>} */
export async function beginMatch(seat, level) {
  showMatch(await ask("begin-match", { ...(await settledRules()), seat, level }), true);
}

/**
 * The player takes that seat, by default the one to move.
 * @type {(record: object, seat: number | null) => Promise<void>}
 */
export async function beginMatchAt(record, seat) {
  moveOn();
  showMatch(await ask("begin-match", { record, seat }), true);
}

/** @param {string} id */
export async function openMatch(id, isNew = true) {
  update({ match: null }); // If its file has gone, the tab must not lead here again.
  showMatch(await ask("match", { id }), isNew);
}

/** @type {(match: Match, isNew: boolean) => void} */
function showMatch(match, isNew) {
  const faults = faultsWith({ trouble: "", refusal: "" });
  showScreen("match", { ...atTurn(match), faults, progress: null });
  writeAddress({ mode: "play", match: match.id }, isNew);
  attempt(goOnUnasked, "refusal");
}

/** What needs no click: a forced card, if the player wants that, and a finished match's report. */
export async function goOnUnasked() {
  const [{ signal }, match] = [state.work, currentMatch()];
  if (match.is_over) return state.progress ? undefined : showProgress(match.id);
  const isForced = match.state.phase === "play" && match.moves.length === 1;
  if (!isForced || !state.playsForcedCards || state.prompt !== "move") return;
  await pause(currentPace().card);
  if (!signal.aborted) await playCard(match.moves[0]);
}

/** @param {string} [id] Of one match. By default it is over the last few. */
export async function showProgress(id) {
  const signal = moveOn();
  update({ progress: { reply: null, isFinal: false } });
  const reply = await follow("progress", { id }, signal, (soFar) =>
    update({ progress: { reply: soFar, isFinal: false } }),
  );
  update({ progress: { reply, isFinal: true } });
}

/**
 * The state once the table has caught up with the match.
 * @param {Match} match
 */
const atTurn = (match) => ({
  match,
  scored: match,
  scene: { picture: lastPicture(match), coming: [], chosen: [] },
  prompt: /** @type {const} */ ("move"),
  hint: null,
  warning: null,
});

/**
 * Sends what the player does, and shows what came of it.
 * @param {"move" | "claim" | "finish" | "undo" | "slam"} action
 * @param {Request} request
 */
export async function act(action, request = {}) {
  const [signal, { id, turn }] = [moveOn(), currentMatch()];
  const tutor = action === "move" && state.hasTutor ? { tutor: true } : {};
  update({ prompt: "wait", hint: null, warning: null });
  try {
    const match = await ask(action, { ...tutor, ...request, id, turn });
    const warning = match.warning && { reply: match.warning, cards: `${request.cards}` };
    if (warning) update({ ...atTurn(match), warning });
    else await watch(match, match.page.pictures, action === "move");
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.code === "match-moved-on") await openMatch(id, false);
    else update(atTurn(currentMatch()));
    throw error;
  }
}

export const showNextDeal = () => watch(currentMatch(), must(state.scene).coming, false);

/**
 * Shows pictures one after another, until a deal ends or the player has a choice to make.
 * @type {(match: Match, pictures: MatchPicture[], sweepsTricks: boolean) => Promise<void>}
 */
async function watch(match, [picture, ...coming], sweepsTricks) {
  const [{ signal }, pace] = [state.work, currentPace()];
  const endsTrick = sweepsTricks && !Object.keys(picture.trick?.cards ?? {}).length;
  const trick = endsTrick ? picture.last_trick : null;
  const sweep = trick && { trick, delay: pace.trick };
  update({ match, scene: { picture, coming, chosen: null }, prompt: "wait", sweep });
  if (sweep) await pause(sweep.delay + SWEEP_TIME);
  else if (coming.length) await pause(pace.card);
  if (signal.aborted) return;
  if (!coming.length) {
    update(atTurn(match));
    attempt(goOnUnasked, "refusal");
  } else if (picture.phase === "over") update({ scored: match, prompt: "next-deal" });
  else await watch(match, coming, sweepsTricks);
}

/**
 * The card is on the table at once, while the bots think.
 * @param {string} name
 */
export function playCard(name) {
  const [before, { seat }] = [lastPicture(currentMatch()), currentMatch()];
  const hands = before.hands.map((hand) => hand.filter((held) => held !== name));
  const trick = before.trick && { ...before.trick, cards: { ...before.trick.cards, [seat]: name } };
  const picture = { ...before, hands, trick, seat: null };
  update({ scene: { picture, coming: [], chosen: null }, hint: null });
  return act("move", { cards: name });
}

/** @param {string[]} chosen */
export function choosePass(chosen) {
  update({ scene: { ...must(state.scene), chosen } });
}

export async function askForHint() {
  const { id, turn } = currentMatch();
  moveOn();
  update({ hint: (await ask("hint", { id, turn })).advice });
}

export function toggleLastTrick() {
  const scene = must(state.scene);
  update({ scene: { ...scene, looksBack: !scene.looksBack }, sweep: null });
}

/** @param {number} number */
export async function reviewFinishedDeal(number) {
  const finished = await ask("finished-deal", { id: must(state.scored).id, number });
  await reviewDeal(dealAfresh(finished.record, inMatch(finished)));
}
