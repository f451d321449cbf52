// The Play tab during a match: the table from the player's seat, the prompt, and the score sheet.

import { drawAdvice } from "web/board/draw/advice.js";
import { drawProgress } from "web/board/draw/progress.js";
import { drawTitle, titlesOf, unsavedWarning } from "web/board/draw/words.js";
import { act, choosePass, playCard, reviewFinishedDeal, showNextDeal } from "web/board/play.js";
import { attempt } from "web/board/work.js";
import { cardText, drawCard, showBadge } from "web/table/cards.js";
import { button, buttonById, byId, inputById } from "web/table/dom.js";
import { fillGrid, ifChanged, say } from "web/table/parts.js";
import { drawReason } from "web/table/report.js";
import { drawSweep } from "web/table/sweep.js";
import { drawTable, focusCard } from "web/table/table.js";

/** @import { Scene } from "web/board/play.js" */
/** @import { Match } from "web/board/replies.js" */
/** @import { State } from "web/board/state.js" */
/** @import { Phase, Table, Trick } from "web/table/picture.js" */

/** @param {State} state */
export function drawMatch(state) {
  const { match, scored, scene, prompt, hint, warning, sweep } = state;
  if (!match || !scored || !scene) return;
  drawTitle(`${match.title}, against ${match.level} bots`);
  say("saved-as", match.unsaved ? "" : `Saved at every move, in ${match.file ?? "this browser"}`);
  say("unsaved", match.unsaved ? unsavedWarning(match.unsaved) : "");
  inputById("quick").checked = state.isQuick;
  inputById("tutor").checked = state.hasTutor;
  inputById("auto").checked = state.playsForcedCards;
  ifChanged("table", [scene], () => drawScene(match, scene));
  drawSweep(sweep);
  ifChanged("prompt", [scene, prompt], () => drawPrompt(match, scene, prompt));
  ifChanged("hints", [hint], () => drawAdvice("hints", hint, FOLLOW_HINT[scene.picture.phase]));
  ifChanged("warning", [warning], () => drawWarning(warning));
  ifChanged("sheet", [scored], () => drawSheet(scored));
  drawProgress(state.progress, "Your match");
}

/** @param {State["warning"]} warning */
function drawWarning(warning) {
  byId("tutor-warning").hidden = !warning;
  if (!warning) return;
  say("warned-of", warning.reply.text);
  byId("warned-why").replaceChildren(...warning.reply.page.reasons.map(drawReason));
  byId("think-again").focus();
}

/** @param {string[]} cards */
const move = (cards) => attempt(() => act("move", { cards: cards.join(" ") }), "refusal");

/** @param {string[]} cards */
const play = ([name]) => attempt(() => playCard(name), "refusal");

/** @type {Record<Phase, (cards: string[]) => unknown>} */
const FOLLOW_HINT = { passing: choosePass, bidding: move, play, over: move };

/** @type {(number: number, label: string) => HTMLButtonElement} */
const reviewButton = (number, label) =>
  button("review", () => attempt(() => reviewFinishedDeal(number)), label);

/** @type {(match: Match, scene: Scene) => void} */
function drawScene(match, { picture, chosen, looksBack }) {
  const { table } = match.page;
  const stage = `Deal ${picture.deal} · ${looksBack ? "The last trick" : picture.stage}`;
  const trick = looksBack ? picture.last_trick : picture.trick;
  byId("look-back").setAttribute("aria-pressed", String(Boolean(looksBack)));
  drawTable(table, { ...picture, stage, trick }, (name, seat) => {
    if (!chosen || seat !== match.seat) return drawCard(name);
    if (picture.phase === "passing") return drawCardToPass(name, chosen, match.moves_owed);
    const received = picture.received.includes(name) && "received";
    if (match.moves.includes(name)) return drawCard(name, [received], () => play([name]));
    return drawCard(name, [received, picture.phase === "play" && "barred"]);
  });
  say("last-trick", picture.last_trick ? trickInWords(table, picture.last_trick) : "");
}

/**
 * With several receivers the cards go to them in the order chosen, so they show their numbers.
 * @type {(name: string, chosen: string[], owed: number) => HTMLElement}
 */
function drawCardToPass(name, chosen, owed) {
  const number = chosen.indexOf(name) + 1;
  const others = chosen.filter((each) => each !== name);
  const toggled = number ? others : [...others.slice(0, owed - 1), name];
  const card = drawCard(name, [number && "chosen"], () => choosePass(toggled));
  card.setAttribute("aria-pressed", String(number > 0));
  if (number) showBadge(card, "exact", [String(number)], `card ${number} of the pass`);
  return card;
}

/** @type {(table: Table, trick: Trick) => string} */
function trickInWords(table, { cards, leader, winner }) {
  const titles = titlesOf(table);
  const order = titles.map((_, step) => (leader + step) % titles.length);
  const played = order.map((seat) => `${titles[seat]} ${cardText(cards[seat])}`);
  return `Last trick: ${played.join(", ")}; to ${titles[winner ?? leader]}.`;
}

/**
 * The aids serve only while the player has a move to make.
 * @type {(match: Match, scene: Scene, prompt: State["prompt"]) => void}
 */
function drawPrompt(match, scene, prompt) {
  const { deal, phase } = scene.picture;
  const isKeyed = document.activeElement?.matches("#felt, #replies *, #aids button");
  const words = { wait: "…", "next-deal": `Deal ${deal} is over`, move: match.page.prompt };
  say("prompt", words[prompt]);
  const replies = repliesTo(match, scene, prompt);
  byId("replies").replaceChildren(...replies);

  const isTurn = prompt === "move" && match.moves.length > 0;
  for (const id of ["hint", "finish"]) buttonById(id).disabled = !isTurn;
  buttonById("look-back").disabled = prompt === "wait" || !scene.picture.last_trick;
  for (const id of ["aids", "settings"]) byId(id).hidden = match.is_over && prompt === "move";
  buttonById("undo").disabled = !isTurn || !match.page.can_undo;
  buttonById("claim").disabled = !isTurn || phase !== "play";

  const first = replies.find((each) => !each.disabled);
  if (first && (isKeyed || phase === "passing")) first.focus({ preventScroll: true });
  else if (isKeyed) focusCard();
}

/** @type {(match: Match, scene: Scene, prompt: State["prompt"]) => HTMLButtonElement[]} */
function repliesTo(match, { picture, chosen }, prompt) {
  if (prompt === "next-deal") {
    const next = button("main", () => attempt(showNextDeal), "Next deal");
    next.id = "next-deal";
    return [next, reviewButton(picture.deal, "Review this deal")];
  }
  if (prompt === "wait" || !chosen) return [];
  if (picture.phase === "passing") {
    const pass = button("main", () => move(chosen), "Pass these cards");
    return [Object.assign(pass, { id: "pass", disabled: chosen.length !== match.moves_owed })];
  }
  if (picture.phase === "bidding") {
    return match.moves.map((bid) => button("main", () => move([bid]), cardText(bid)));
  }
  if (match.is_over) return [reviewButton(match.scores.length, "Review the last deal")];
  return Object.entries(match.slam_choices).map(([choice, totals]) => {
    const label = choice === "self" ? "Take it off mine" : "Add it to theirs";
    const choose = () => attempt(() => act("slam", { choice }), "refusal");
    return button("main", choose, `${label}: ${totals.join(" · ")}`);
  });
}

/** @param {Match} match */
function drawSheet({ seat, page: { sheet, sums, table } }) {
  const names = titlesOf(table).map((title, each) => (each === seat ? "You" : title));
  const rows = [
    ...sheet.map(([name, figures]) => ({
      cells: [Number(name) ? reviewButton(Number(name), `Review ${name}`) : name, ...figures],
    })),
    ...sums.map(([name, figures]) => ({ cells: [name, ...figures], className: "sum" })),
  ];
  fillGrid(byId("sheet"), "The score sheet; low is good", ["Deal", ...names], rows);
}
