// A match against bots. The server holds the cards, and sends only what the player's seat sees.

// In milliseconds: how long a bot's card, and a finished trick, are on show.
const PACES = { usual: { card: 420, trick: 750 }, quick: { card: 60, trick: 150 } };

let match = null; // The server's last word.

const pace = () => PACES[byId("quick").checked ? "quick" : "usual"];
const matchPath = (id) => `matches/${encodeURIComponent(id)}`;

function drawEmptyTable() {
  const own = byId("own-seat").length === rules.seats.length ? undefined : rules.usual_seat;
  fillSelect("own-seat", seatChoices(), own);
  const seats = rules.seats.map((title) => ({ title }));
  const hands = seats.map(() => Array(rules.hand_size).fill(null));
  const dealt = { hands, widow: [], remarks: [], stage: "" };
  drawTable({ seats, bottom: rules.usual_seat }, dealt, () => drawCard(null));
}

async function chooseMatch(isNew = true) {
  showScreen("new-match", "play");
  writeAddress({ mode: "play" }, isNew);
  showTitle("Play a match");
  match = null;
  drawEmptyTable();
  const saved = await get("matches");
  const rows = saved.map(({ id, title, totals, level, is_over, error }) => {
    const open = reporting("trouble", () => openMatch(id));
    const remove = reporting("trouble", async () => {
      if (!confirm("Delete this match for good?")) return;
      await request("DELETE", matchPath(id));
      await chooseMatch(false);
    });
    const about = error ? error.message : `${title}, ${level}: ${totals.join(" · ")}`;
    const opener = error ? "" : button("", open, is_over ? "See" : "Go on");
    return { cells: [about, opener, button("", remove, "Delete")] };
  });
  fillGrid(byId("matches"), "Saved matches, the latest first", [], rows);
}

async function openMatch(id, isNew = true) {
  match = null; // If its file has gone, the tab must not lead here again.
  await showMatch(await get(matchPath(id)), isNew);
}

function showMatch(answer, isNew) {
  const signal = showScreen("match", "play");
  writeAddress({ mode: "play", match: answer.id }, isNew);
  showTitle(`${answer.title}, against ${answer.level} bots`);
  say("saved-as", `Saved at every move, in ${answer.file}`);
  say("refusal", "");
  drawSheet(answer);
  return watch(answer, signal, answer.page.pictures.slice(-1));
}

// Sends the player's move, and shows what came of it.
async function send(action, query = {}) {
  const signal = moveOn();
  offer("…", []);
  try {
    const answer = await post(`${matchPath(match.id)}/${action}`, undefined, {
      ...query,
      turn: match.turn,
    });
    await watch(answer, signal, answer.page.pictures, action === "move");
  } catch (error) {
    if (signal.aborted) return;
    if (error.code === "match-moved-on") await openMatch(match.id, false);
    else takeTurn();
    throw error;
  }
}

const act = reporting("refusal", send);

async function watch(answer, signal, pictures, isPlayedOut = false) {
  match = answer;
  for (const picture of pictures) {
    const isLast = picture === pictures.at(-1);
    offer("…", []);
    drawSeen(picture);
    const endsTrick = picture.last_trick && !Object.keys(picture.trick?.cards ?? {}).length;
    if (isPlayedOut && endsTrick) {
      gather(picture.last_trick, pace().trick);
      await pause(pace().trick + GATHERING);
    } else if (!isLast) await pause(pace().card);
    if (signal.aborted) return;
    if (picture.phase === "over" && !isLast) await restBetweenDeals(picture);
    if (signal.aborted) return;
  }
  drawSheet(match);
  takeTurn();
}

function restBetweenDeals({ deal }) {
  drawSheet(match);
  return new Promise((goOn) => {
    const next = Object.assign(button("main", goOn, "Next deal"), { id: "next-deal" });
    offer(`Deal ${deal} is over`, [next, reviewButton(deal, "Review this deal")]);
  });
}

function reviewButton(number, label) {
  const open = async () => {
    const { record, totals } = await get(`${matchPath(match.id)}/deals/${number}`);
    beginStudy(record, { totals });
    await review();
  };
  return button("review", reporting("trouble", open), label);
}

// The prompt and its buttons. The aids serve only while the player has a move to make.
function offer(prompt, buttons, isTurn = false) {
  const isKeyed = document.activeElement.matches("#felt, #replies *, #aids button");
  say("prompt", prompt);
  byId("replies").replaceChildren(...buttons);
  byId("hints").replaceChildren();
  byId("hint").disabled = !isTurn;
  byId("undo").disabled = !isTurn || !match.page.can_undo;
  byId("claim").disabled = !isTurn || match.page.pictures.at(-1).phase !== "play";
  if (!isKeyed) return;
  const first = buttons.find((each) => !each.disabled);
  if (first) first.focus({ preventScroll: true });
  else refocus();
}

function drawSeen(picture, drawOwn = drawCard) {
  const { table } = match.page;
  const stage = `Deal ${picture.deal} · ${picture.stage}`;
  drawTable(table, { ...picture, stage }, (name, seat) =>
    name !== null && seat === match.seat ? drawOwn(name) : drawCard(name),
  );
  const last = picture.last_trick;
  const players = table.seats.length;
  const order = last ? table.seats.map((_, step) => (last.leader + step) % players) : [];
  const cards = order.map((seat) => `${table.seats[seat].title} ${cardText(last.cards[seat])}`);
  say(
    "last-trick",
    last ? `Last trick: ${cards.join(", ")}; to ${table.seats[last.winner].title}.` : "",
  );
}

function takeTurn() {
  const { prompt, pictures } = match.page;
  const picture = pictures.at(-1);
  if (picture.phase === "passing") return choosePass([]);
  drawSeen(picture, (name) => {
    const marks = [picture.received.includes(name) && "received"];
    if (match.moves.includes(name)) return drawCard(name, marks, () => playCard(name));
    return drawCard(name, [...marks, picture.phase === "play" && "barred"]);
  });
  const bids = picture.phase === "bidding" ? match.moves : [];
  const replies = bids.map((cards) =>
    button("main", () => act("move", { cards }), cardText(cards)),
  );
  for (const [choice, totals] of Object.entries(match.slam_choices)) {
    const label = choice === "self" ? "Take it off mine" : "Add it to theirs";
    replies.push(button("main", () => act("slam", { choice }), `${label}: ${totals.join(" · ")}`));
  }
  if (match.is_over) replies.push(reviewButton(match.scores.length, "Review the last deal"));
  offer(prompt, replies, match.moves.length > 0);
}

// The card is on the table at once, while the bots think.
function playCard(name) {
  const picture = match.page.pictures.at(-1);
  const hands = picture.hands.map((hand) => hand.filter((held) => held !== name));
  const trick = { ...picture.trick, cards: { ...picture.trick.cards, [match.seat]: name } };
  drawSeen({ ...picture, hands, trick, seat: null });
  return act("move", { cards: name });
}

// With several receivers the cards go to them in the order chosen, so they wear their numbers.
function choosePass(chosen) {
  drawSeen(match.page.pictures.at(-1), (name) => {
    const place = chosen.indexOf(name);
    const others = chosen.filter((each) => each !== name);
    const toggled = place < 0 ? [...others.slice(0, match.moves_owed - 1), name] : others;
    const card = drawCard(name, [place >= 0 && "chosen"], () => choosePass(toggled));
    card.setAttribute("aria-pressed", place >= 0);
    if (place >= 0) wear(card, "exact", [place + 1], `card ${place + 1} of the pass`);
    return card;
  });
  const pass = button("main", () => act("move", { cards: chosen.join(" ") }), "Pass these cards");
  Object.assign(pass, { id: "pass", disabled: chosen.length !== match.moves_owed });
  const hints = [...byId("hints").children];
  offer(match.page.prompt, [pass], true);
  byId("hints").append(...hints);
  if (!pass.disabled) pass.focus({ preventScroll: true });
}

async function hint() {
  const advice = await post("advise", match.view, {}, moveOn());
  const makers = { passing: choosePass, play: ([name]) => playCard(name) };
  const bid = ([cards]) => act("move", { cards });
  drawAdvice("hints", advice, makers[advice.phase] ?? bid);
}

function drawSheet({ seat, page: { sheet, sums, table } }) {
  const names = table.seats.map(({ title }, each) => (each === seat ? "You" : title));
  const heading = (name) => (Number(name) ? reviewButton(name, `Review ${name}`) : name);
  const rows = sheet.map(([name, figures]) => ({ cells: [heading(name), ...figures] }));
  rows.push(...sums.map(([name, figures]) => ({ cells: [name, ...figures], className: "sum" })));
  fillGrid(byId("sheet"), "The score sheet; low is good", ["Deal", ...names], rows);
}

fillSelect(
  "level",
  FACTS.levels.map((level) => [level, level]),
  FACTS.usual_level,
);
on("begin", "click", async ({ detail: clicks }) => {
  if (clicks > 1) return;
  await rulesSettled();
  moveOn();
  const query = { ...rulesQuery(), seat: byId("own-seat").value, level: byId("level").value };
  await showMatch(await post("matches", undefined, query), true);
  refocus();
});
on("other-match", "click", () => chooseMatch());
on("hint", "click", hint, "refusal");
on("undo", "click", () => send("undo"), "refusal");
on("claim", "click", () => send("claim"), "refusal");
