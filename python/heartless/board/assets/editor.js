// Placing cards by clicking. A draft is a record whose hands, widow and taken cards are lists.

// The keys of a record that the editor has no field for.
const HISTORY = ["passing", "passes", "bids", "claimed_by"];

let draft;
let receiver = "hands 0"; // The pile that a card from the pack goes to.
let isDraftNew = false; // Whether it is a good deal that was changed since it was last analysed.

function clearDraft() {
  const bySeat = () => rules.seats.map(() => []);
  draft = { hands: bySeat(), taken: bySeat(), widow: [] };
  receiver = "hands 0";
  isDraftNew = false;
  byId("plays").value = "";
}

async function loadDraft(given) {
  await loadRules(given.game, { ...given.options, players: given.hands.length });
  clearDraft();
  draft = { ...given, taken: rules.seats.map((_, seat) => given.taken[seat] ?? []) };
  byId("plays").value = [draft.plays ?? []].flat().join(" ");
}

// Where cards can be put. `mark` is what a card of the pack shows once it is there.
function piles() {
  const short = (title) => (rules.seats.length === 4 ? title[0] : title.at(-1));
  const ofSeats = (key, words, prefix) =>
    rules.seats.map((title, seat) => ({
      key: `${key} ${seat}`,
      title: words + title,
      mark: prefix + short(title),
      cards: draft[key][seat],
    }));
  const hasWidow = rules.widow_size > 0 || draft.widow.length > 0;
  const widow = hasWidow
    ? [{ key: "widow", title: "The widow", mark: "wi", cards: draft.widow }]
    : [];
  return [...ofSeats("hands", "", ""), ...widow, ...ofSeats("taken", "Taken by ", "t")];
}

const placedCards = () => piles().flatMap(({ cards }) => cards);
const isEnding = () => draft.hands.every((hand) => hand.length < rules.hand_size);

function draftRecord() {
  const { widow, broken, ...rest } = draft;
  return {
    ...rest,
    game: rules.game,
    options: rules.options,
    ...(widow.length ? { widow } : {}),
    ...(isEnding() ? { broken } : {}),
  };
}

async function changeDraft(change) {
  change();
  clearPasteFault();
  await showEditor();
  isDraftNew = !byId("use-draft").disabled;
}

// A card goes to the receiver from wherever it is, or back to the pack if that is where it is.
function place(name) {
  const { cards: goal } = piles().find(({ key }) => key === receiver);
  const wasThere = goal.includes(name);
  for (const { cards } of piles()) takeOut(cards, name);
  if (wasThere) return;
  goal.push(name);
  const seat = draft.hands.indexOf(goal);
  if (seat >= 0 && goal.length === rules.hand_size) {
    receiver = `hands ${(seat + 1) % rules.seats.length}`;
  }
}

const edit = reporting("trouble", changeDraft);

function takeOut(cards, name) {
  if (cards.includes(name)) cards.splice(cards.indexOf(name), 1);
}

function dealTheRest() {
  const free = rules.pack.filter((name) => !placedCards().includes(name));
  for (const hand of draft.hands) {
    while (hand.length < rules.hand_size && free.length) {
      hand.push(...free.splice(Math.floor(Math.random() * free.length), 1));
    }
  }
  draft.widow.push(...free);
  draft.leader = null;
}

// The size that most hands have, which the others are then marked for missing.
function usualSize() {
  const sizes = draft.hands.map((hand) => hand.length);
  const count = (size) => sizes.filter((each) => each === size).length;
  return sizes.sort((a, b) => b - a).reduce((a, b) => (count(b) > count(a) ? b : a));
}

function drawDraftTable() {
  const seats = rules.seats.map((title) => ({ title }));
  const table = { seats, bottom: rules.usual_seat, hand_size: rules.hand_size };
  const inOrder = (cards) =>
    [...cards].sort((a, b) => rules.pack.indexOf(a) - rules.pack.indexOf(b));
  const seat = rules.seats.findIndex((_, each) => receiver === `hands ${each}`);
  const cards = { hands: draft.hands.map(inOrder), widow: inOrder(draft.widow) };
  const stage = "Click a seat, then its cards in the pack";
  const placed = placedCards();
  drawTable(table, { ...cards, seat, stage, remarks: [] }, (name, holder) => {
    const remove = () => edit(() => takeOut(draft.hands[holder] ?? draft.widow, name));
    const card = drawCard(name, [], remove);
    if (placed.indexOf(name) !== placed.lastIndexOf(name)) wear(card, "amiss", ["×2"], "twice");
    if (!rules.pack.includes(name)) wear(card, "amiss", ["✗"], "not in this game's pack");
    return card;
  });
  const usual = usualSize();
  draft.hands.forEach(({ length }, each) => {
    const plate = seatElement(each).querySelector(".who");
    const isAmiss = length !== usual && length > 0 && usual > 0;
    const count = `${length} card${length === 1 ? "" : "s"}${isAmiss ? `, not ${usual}` : ""}`;
    const choose = () => edit(() => (receiver = `hands ${each}`));
    const parts = [...plate.children, " ", element("span", isAmiss ? "amiss" : "", count)];
    plate.replaceChildren(button("", choose, ...parts));
  });
}

function drawPack() {
  const focused = byId("pack").contains(document.activeElement) && document.activeElement.value;
  const drawOne = (name) => {
    const pile = piles().find(({ cards }) => cards.includes(name));
    const rank = element("b", "", name === "XH" ? "Jk" : cardText(name).slice(0, -1));
    const below = element("span", "", ...withRedSuits(pile?.mark ?? SUITS[name[1]]));
    const drawn = button(pile ? "placed" : "", () => edit(() => place(name)), rank, below);
    drawn.setAttribute("aria-label", cardText(name) + (pile ? `: ${pile.title}` : ""));
    return Object.assign(drawn, { value: name });
  };
  const rows = Object.keys(SUITS).map((suit) => rules.pack.filter((name) => name[1] === suit));
  byId("pack").replaceChildren(...rows.map((row) => element("div", "", ...row.map(drawOne))));
  if (focused) byId("pack").querySelector(`[value="${focused}"]`).focus();
}

function drawDraftFields() {
  fillSelect(
    "receiver",
    piles().map(({ key, title }) => [key, title]),
    receiver,
  );
  fillSelect("leader", [["", "by the rules"], ...seatChoices()], draft.leader ?? "");
  fillSelect("dealer", seatChoices(), draft.dealer ?? rules.seats.length - 1);
  const isEven = draft.hands.every((hand) => hand.length > 0 && hand.length === usualSize());
  byId("leader").setAttribute("aria-invalid", isEven && isEnding() && !byId("leader").value);
  byId("broken").checked = draft.broken ?? true;
  byId("broken-label").hidden = !isEnding();
  fillSelect("capot", [["", "not bid"], ...seatChoices()], draft.capot ?? "");
  byId("capot-label").hidden = rules.settings.capot_bids.value !== "true" && !byId("capot").value;
  byId("drop-history").hidden = !HISTORY.some((key) => key in draft);
  byId("edit-deal").disabled = !study;
  const taken = piles().filter(({ key, cards }) => key.startsWith("taken") && cards.length);
  const listed = taken.map(({ title, cards }) => `${title}: ${cards.map(cardText).join(" ")}.`);
  say("piles", listed.join(" "));
}

async function showEditor(isNew = false) {
  showScreen("setup");
  showTitle("Set up a deal");
  if (!piles().some(({ key }) => key === receiver)) receiver = "hands 0";
  const { meta: _, ...kept } = { ...draft, game: rules.game, options: rules.options };
  writeAddress({ mode: "setup", draft: JSON.stringify(kept) }, isNew);
  drawDraftTable();
  drawPack();
  drawDraftFields();
  const isEmpty = !placedCards().length;
  let fault = null;
  try {
    if (!isEmpty) await post("legal-moves", draftRecord());
  } catch (error) {
    if (!error.code || error.name === "AbortError") throw error;
    fault = error;
  }
  const text = fault ? asSentence(fault.message) : "";
  const isInPlays = Boolean(fault?.message.startsWith("plays"));
  say("plays-fault", isInPlays ? text : "");
  say("draft-fault", isInPlays ? "" : text);
  byId("plays").setAttribute("aria-invalid", isInPlays);
  byId("use-draft").disabled = isEmpty || Boolean(fault);
}

// With the hands as they were after the passing, or as dealt if that is not over.
async function copyAnalysedDeal() {
  const { phase } = await post("legal-moves", study.record);
  const start = phase === "passing" ? { ...study.record, passes: [] } : study.record;
  const { hands, widow } = (await post("position", start)).picture;
  const { taken = [], ...record } = study.record;
  await loadDraft({ ...record, hands, widow, taken: taken.map(cardsOf), plays: study.node.cards });
  await changeDraft(dropHistory);
}

function dropHistory() {
  for (const key of HISTORY) delete draft[key];
}

async function useDraft() {
  await rulesSettled();
  moveOn();
  const { record } = await post("position", draftRecord());
  isDraftNew = false;
  await openDeal({ record });
}

function editing(id, event, change) {
  on(id, event, ({ target }) => changeDraft(() => change(target)));
}

editing("receiver", "change", ({ value }) => (receiver = value));
editing("leader", "change", ({ value }) => (draft.leader = value ? Number(value) : null));
editing("dealer", "change", ({ value }) => (draft.dealer = Number(value)));
editing("broken", "change", ({ checked }) => (draft.broken = checked));
editing("plays", "input", ({ value }) => (draft.plays = value));
editing("deal-rest", "click", dealTheRest);
editing("capot", "change", ({ value }) => (draft.capot = value ? Number(value) : null));
editing("drop-history", "click", dropHistory);
editing("clear", "click", clearDraft);
on("edit-deal", "click", copyAnalysedDeal);
on("use-draft", "click", useDraft);
