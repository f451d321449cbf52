// What the page's fixed controls do. Those that are drawn get their actions as they are drawn.

import { analyse, deleteLine, lookAgain, openDeal } from "web/board/analyse.js";
import { dealAsFile, fixedViewer, positionAt } from "web/board/deal.js";
import { download, takeChosenFile } from "web/board/download.js";
import * as editor from "web/board/editor.js";
import * as following from "web/board/following.js";
import { showAddressOrSetup, TABS } from "web/board/navigation.js";
import {
  act,
  askForHint,
  beginMatch,
  beginMatchAt,
  chooseMatch,
  exportMatch,
  goOnUnasked,
  importMatch,
  showProgress,
  toggleLastTrick,
} from "web/board/play.js";
import { newPuzzle, openPuzzle, showPuzzle, showSolution } from "web/board/puzzling.js";
import { reviewSeats } from "web/board/reviewing.js";
import { saveReview } from "web/board/saving.js";
import { changeRules, dealAtRandom, openListed, readDeals } from "web/board/setup.js";
import { simulate, stopSimulating, weighConditions } from "web/board/simulating.js";
import { state, update } from "web/board/state.js";
import { attempt } from "web/board/work.js";
import { byId, findAll, inputById, must, selectById } from "web/table/dom.js";
import { say } from "web/table/parts.js";
import { clickableCards, focusCard } from "web/table/table.js";

const NOTE_TIME = 6000; // In milliseconds.

export function listen() {
  window.addEventListener("popstate", () => attempt(showAddressOrSetup));
  window.addEventListener("resize", () => update({}));
  document.addEventListener("keydown", stepAmongCards);
  for (const tab of findAll(byId("modes"), "button")) {
    tab.addEventListener("click", () => attempt(TABS[must(tab.dataset.mode)]));
  }
  listenToSetup();
  listenToSimulation();
  listenToEditor();
  listenToAnalysis();
  listenToMatch();
  listenToFollowing();
  listenToPuzzle();
}

/** @type {(id: string, action: () => unknown, faultId?: string) => void} */
function onClick(id, action, faultId) {
  byId(id).addEventListener("click", () => attempt(action, faultId));
}

/** @type {(id: string, action: (value: string) => unknown, faultId?: string) => void} */
function onChoice(id, action, faultId) {
  byId(id).addEventListener("change", () => {
    const { value } = selectById(id);
    attempt(() => action(value), faultId);
  });
}

/** @type {(id: string, action: (isChecked: boolean) => unknown) => void} */
function onTick(id, action) {
  byId(id).addEventListener("change", () => {
    const { checked } = inputById(id);
    attempt(() => action(checked));
  });
}

function listenToSetup() {
  /** @param {string} count */
  const seat = (count) =>
    changeRules(state.rules.game, { ...state.rules.options, players: Number(count) });
  onChoice("game", (game) => changeRules(game, {}), "rules-fault");
  onChoice("players", seat, "rules-fault");
  onChoice("deals", (number) => openListed(Number(number)));
  onTick("from-start", (dealsFromStart) => update({ dealsFromStart }));
  onClick("deal", dealAtRandom);
  onClick("read", readPastedText, "paste-fault");
  onClick("open", () => byId("file").click());
  byId("file").addEventListener("change", () => attempt(readChosenFile, "paste-fault"));
}

function readPastedText() {
  const text = inputById("paste").value;
  return readDeals(new Blob([text]), "line", text);
}

async function readChosenFile() {
  const { name, content } = await takeChosenFile("file");
  await readDeals(content, name);
}

function listenToSimulation() {
  /** @param {string} id */
  const typedIn = (id) => inputById(id).value.trim();
  byId("cards-each").addEventListener("input", () => {
    update({ cardsEach: typedIn("cards-each") ? Number(typedIn("cards-each")) : null });
    attempt(weighConditions);
  });
  const begin = () =>
    simulate({
      seat: typedIn("chooser"),
      choices: typedIn("simulated-choices").split(/\s*\n\s*/),
      passing: typedIn("simulated-pass"),
      deals: typedIn("simulated-deals"),
      level: typedIn("simulated-level"),
      judge: typedIn("judge"),
      seed: typedIn("simulated-seed"),
    });
  onClick("simulate", begin, "simulation-fault");
  onClick("stop-simulating", stopSimulating);
}

function listenToEditor() {
  for (const key of ["leader", "dealer", "capot"]) {
    onChoice(key, (seat) => editor.editFields({ [key]: seat ? Number(seat) : null }));
  }
  onChoice("receiver", (receiver) => editor.edit({ receiver }));
  onTick("broken", (broken) => editor.editFields({ broken }));
  const plays = inputById("plays");
  plays.addEventListener("input", () => attempt(() => editor.editFields({ plays: plays.value })));
  onClick("deal-rest", editor.dealTheRest);
  onClick("drop-history", editor.dropHistory);
  onClick("clear", editor.clearDraft);
  onClick("edit-deal", editor.copyAnalysedDeal);
  onClick("use-draft", editor.analyseDraft);
}

function listenToAnalysis() {
  onChoice("viewer", (viewer) => lookAgain({ viewer }));
  onChoice("side", (side) => lookAgain({ side }));
  onClick("link", copyLink);
  onClick("prune", deleteLine);
  onChoice("reviewed", reviewSeats);
  onClick("branch", () => {
    const [deal, { report, place }] = [must(state.deal), must(state.review)];
    return analyse(deal, deal.node.end.at(report.steps[place].plays));
  });
  onTick("no-moon", (isOn) => lookAgain({ slams: isOn ? "none" : "" }));
  onTick("selfish", (isOn) => lookAgain({ selfish: isOn ? "yes" : "" }));
  onClick("play-from-here", () => {
    const { deal, position } = must(state.analysis);
    return beginMatchAt(position.record, fixedViewer(deal.outlook));
  });
  onClick("save-review", () => saveReview(must(state.review).report));
  for (const each of findAll(byId("save"), "[data-format]")) {
    each.addEventListener("click", () => attempt(() => saveDeal(must(each.dataset.format))));
  }
}

/** @param {string} format */
async function saveDeal(format) {
  const { name, content } = await dealAsFile(format);
  download(name, content);
}

/** A link to a file on this device is of no use to another, so the reader is told. */
async function copyLink() {
  const note =
    location.protocol === "file:"
      ? "Copied. On another device, put what follows # after the address of its own copy."
      : "Copied.";
  await navigator.clipboard.writeText(location.href);
  say("link-note", note);
  setTimeout(say, NOTE_TIME, "link-note", "");
}

function listenToMatch() {
  const begin = async () => {
    await beginMatch(selectById("own-seat").value, selectById("level").value);
    focusCard();
  };
  // A double click begins one match.
  byId("begin").addEventListener("click", ({ detail: clicks }) => clicks > 1 || attempt(begin));
  onClick("other-match", chooseMatch);
  onClick("export", () => exportMatch(must(state.match).id));
  onClick("import", () => byId("match-file").click());
  const readMatch = async () => importMatch((await takeChosenFile("match-file")).content);
  byId("match-file").addEventListener("change", () => attempt(readMatch, "import-fault"));
  onTick("quick", (isQuick) => update({ isQuick }));
  onClick("hint", askForHint, "refusal");
  onClick("undo", () => act("undo"), "refusal");
  onClick("claim", () => act("claim"), "refusal");
  onClick("finish", () => act("finish"), "refusal");
  onClick("look-back", toggleLastTrick);
  onTick("tutor", (hasTutor) => update({ hasTutor }));
  onTick("auto", (playsForcedCards) => {
    update({ playsForcedCards });
    return goOnUnasked();
  });
  onClick("think-again", () => {
    update({ warning: null });
    focusCard();
  });
  const goAhead = () => act("move", { cards: must(state.warning).cards, tutor: false });
  onClick("go-ahead", goAhead, "refusal");
  onClick("show-progress", () => showProgress());
}

function listenToFollowing() {
  const [seat, dealer, passing] = ["follower", "followed-dealer", "followed-pass"].map(selectById);
  const totals = inputById("followed-totals");
  const begin = () =>
    following.beginFollowing({
      seat: +seat.value,
      dealer: +dealer.value,
      passing: passing.value,
      totals: totals.value.match(/[^\s,;]+/g)?.map((word) => (/^-?\d+$/.test(word) ? +word : word)),
    });
  onChoice("follower", () => update({}));
  onClick("begin-following", begin, "hand-fault");
  onClick("take-back", following.takeBackClick, "follow-fault");
  onClick("review-followed", following.reviewFollowed);
  onClick("back-to-deal", following.resumeFollowing);
  onClick("analyse-followed", () => openDeal(must(state.following?.position.page.deal)));
  onClick("follow-another", () => {
    // A "none" that is only offered is no part of the game's round of passes.
    const round = state.rules.settings.passing.value.split(", ").length;
    if (passing.selectedIndex < round) passing.selectedIndex = (passing.selectedIndex + 1) % round;
    dealer.selectedIndex = (dealer.selectedIndex + 1) % dealer.length;
    totals.value = "";
    following.enterHand();
  });
}

function listenToPuzzle() {
  const goal = () => selectById("goal").value;
  const puzzle = () => must(state.trying).puzzle;
  const useOwn = async () => {
    const deal = must(state.deal);
    await openPuzzle((await positionAt(deal, deal.node, "")).record, goal());
  };
  const size = () => Number(selectById("puzzle-size").value);
  onClick("new-puzzle", () => newPuzzle(goal(), size()), "puzzle-fault");
  onClick("own-puzzle", useOwn, "puzzle-fault");
  onClick("retry", () => showPuzzle(puzzle()));
  onClick("solution", showSolution);
  onClick("analyse-puzzle", () => openDeal(puzzle().record));
}

/**
 * Up and Down go through the cards that can be clicked.
 * @param {KeyboardEvent} event
 */
function stepAmongCards(event) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const [cards, target] = [clickableCards(), /** @type {HTMLElement} */ (event.target)];
  if (!step || !cards.length || !target.matches("body, #felt, button, .card")) return;
  event.preventDefault();
  const place = cards.indexOf(target);
  cards.at(place < 0 ? Math.min(step, 0) : (place + step) % cards.length)?.focus();
}
