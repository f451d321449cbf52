// The Analyse tab: a position of the study, with what the solver or the bot says of it.

const USUAL_SECONDS = 30;
const SECONDS_FOR_FEATS = 10;

const goTo = (node) => reporting("trouble", analyse)(node);

// To the same deal with other passes or bids, looked at in the same way.
function switchTo(other, node) {
  const { side, viewer, of, totals, notes, listed } = study;
  study = Object.assign(other, { side, viewer, of, totals, notes, listed });
  return goTo(node);
}

function steerAlong(node) {
  const to = (target) => target !== node && (() => goTo(target));
  const trickStart = (depth) => node.at(Math.floor(depth / seatCount()) * seatCount());
  const into = (other) => Boolean(other) && (() => switchTo(other, other.root));
  steer({
    first: to(study.root),
    "previous-trick": to(trickStart(node.depth - 1)),
    previous: node.parent ? to(node.parent) : into(study.earlier),
    next: node.next ? to(node.next) : into(study.later),
    "next-trick": to(trickStart(node.depth + seatCount())),
    last: to(node.end),
  });
}

async function analyse(node, isNew = true) {
  const signal = showScreen("analyse");
  const isNext = node.parent === study.node;
  study.node = node;
  node.visit();
  // Within the play the solver begins at once, so its first bounds are usually drawn with the table.
  const isInPlay = node.depth > 0 && node.depth < study.length;
  const early = isInPlay && !study.viewer && solverAt(node, signal, USUAL_SECONDS);
  steerAlong(node);
  byId("finding").dataset.state = "working";
  const position = await positionAt(node, study.viewer);
  drawAnalysis(node, position);
  // A browser takes as long to change the address as to draw the table, so that comes second.
  const written = painted().then(() => signal.aborted || writeStudy("analyse", isNew));
  const { table, picture } = position;
  study.length = table.hand_size * seatCount();
  if (isNext && picture.last_trick && node.depth % seatCount() === 0)
    gather(picture.last_trick, 450);
  if (picture.viewer !== null) await askTheBot(node, position, signal);
  else if (picture.phase === "play") {
    await showValues(node, position, early || solverAt(node, signal, USUAL_SECONDS), signal);
  }
  await written;
  if (!signal.aborted) byId("finding").dataset.state = "done";
}

// The tree holds the play. A pass or a bid makes another deal, with a tree of its own.
async function makeMoves(node, { picture }, moves) {
  if (picture.phase === "play") return analyse(node.after(moves));
  const { record } = await post("position", study.record, { moves: moves.join(" ") });
  study.later = Object.assign(studyOf(record), { earlier: study });
  return switchTo(study.later, study.later.root);
}

function drawAnalysis(node, position) {
  const { table, picture, record } = position;
  const make = reporting("trouble", (...moves) => makeMoves(node, position, moves));
  const bottom = /^\d$/.test(study.viewer) ? Number(study.viewer) : table.bottom;
  showTitle(table.title, [table.notes, ...study.notes].filter(Boolean).join("\n"));
  drawTable({ ...table, bottom }, picture, (name, seat) => {
    if (name === null || seat === null || seat !== picture.seat) return drawCard(name);
    if (picture.legal.includes(name)) return drawCard(name, [], () => make(name));
    return drawCard(name, [picture.phase === "play" && "barred"]);
  });
  drawTree(study.root, node, seatCount(), goTo);
  byId("prune").disabled = !node.parent;

  const seats = table.seats.map(({ title }, seat) => [String(seat), title]);
  const ways = [
    ["", "at every hand"],
    ["turn", "as whoever plays"],
  ];
  fillSelect(
    "viewer",
    [...ways, ...seats.map(([seat, title]) => [seat, `as ${title}`])],
    study.viewer,
  );
  const pairs = seats.length === 4 ? ["0,2", "1,3"] : [];
  const sides = new Set([...seats.map(([seat]) => seat), ...pairs, study.side || "0"]);
  const named = [...sides].map((side) => [side, sideTitle(table, side.split(","))]);
  fillSelect("side", [["", "whoever plays"], ...named], study.side);
  byId("side-label").hidden = study.viewer !== "";

  for (const id of ["key", "best-line", "feats", "advice", "beliefs"]) byId(id).replaceChildren();
  const letBot = reporting("trouble", async () => {
    const { move } = await post("choose", record, { totals: study.totals?.toString() });
    await make(move);
  });
  const mover = table.seats[picture.seat]?.title;
  const bids = picture.phase === "bidding" ? picture.legal : [];
  const offers = bids.map((bid) => button("main", () => make(bid), cardText(bid)));
  if (mover)
    offers.push(
      Object.assign(button("", letBot, `Let the bot move for ${mover}`), { id: "let-bot" }),
    );
  const wasOffered = byId("offers").contains(document.activeElement);
  byId("offers").replaceChildren(...offers);
  if (wasOffered) offers.at(-1)?.focus();
  const verb = { passing: "pass", bidding: "bid", play: "play" }[picture.phase];
  say("finding", mover ? `${mover} to ${verb}` : "The deal is over");
  if (mover && verb !== "play") say("key", "The cards have exact values once the play begins.");
}

// Begins a streamed call about a node, unless the node remembers a last answer that `isWhole`.
// Returns a function that has each answer drawn from then on, and gives the last.
function inquire(node, path, query, signal, isWhole) {
  const { side: _, meta: __, ...deal } = study.record;
  const [record, key] = [{ ...deal, plays: node.cards.join(" ") }, `${path} ${query.side}`];
  let latest, draw;
  const onAnswer = (answer) => {
    latest = answer;
    draw?.(answer, false);
  };
  const last = Promise.resolve(
    node.known.get(key) ?? follow(path, record, query, signal, onAnswer),
  );
  last.catch(() => {}); // The page may move on before it asks for the answers.
  return async (drawAnswer) => {
    draw = drawAnswer;
    if (latest) draw(latest, false);
    const answer = await last;
    signal.throwIfAborted();
    if (isWhole(answer)) node.known.set(key, answer);
    draw(answer, true);
    return answer;
  };
}

const hasAllValues = ({ moves }) => Object.values(moves).every(({ value }) => value !== null);

const solverAt = (node, signal, seconds) =>
  inquire(node, "solve", { side: study.side || null, time_limit: seconds }, signal, hasAllValues);

async function showValues(node, position, solving, signal) {
  const { table, picture } = position;
  say(
    "key",
    "Each card wears that score after it is played, with the others in league. Low is good.",
  );
  const solved = await solving((found, isFinal) => {
    wearValues(picture, found);
    drawValue(table, found, isFinal);
  });
  drawBestLine(node, solved);
  if (!hasAllValues(solved)) {
    const searchOn = reporting("trouble", ({ target }) => {
      target.remove();
      const anew = moveOn();
      return showValues(node, position, solverAt(node, anew, FACTS.most_seconds), anew);
    });
    byId("offers").prepend(button("main", searchOn, "Time ran out: search on"));
  }
  const query = { time_limit: SECONDS_FOR_FEATS };
  const summing = inquire(node, "summarize", query, signal, (summary) => summary.is_complete);
  await summing((summary, isFinal) => drawFeats(table, summary, isFinal));
}

// A line is best for one side, so a step along it stays with that side, and with its table.
function drawBestLine(node, { side, line, value }) {
  const items = line.map((name, place) => {
    const walk = () => {
      study.side = side.join();
      node.after(line);
      goTo(node.after(line.slice(0, place + 1)));
    };
    return [node.depth + place, cardButton(name, walk)];
  });
  const label = element("b", "", value === null ? "Best so far" : "Best line");
  byId("best-line").replaceChildren(
    ...(line.length ? [label, ...drawTricks(items, seatCount())] : []),
  );
}

async function askTheBot(node, position, signal) {
  const { table, picture, record } = position;
  const [seat, totals] = [picture.viewer, study.totals?.toString()];
  if (picture.phase === "play") {
    const find = () => post("beliefs", record, { seat }, signal);
    const { beliefs } = await remembered(node, `beliefs ${seat}`, find);
    drawBeliefs(table, picture, beliefs);
  }
  if (seat !== picture.seat) return;
  const find = () => post("advise", record, { seat, totals }, signal);
  const advice = await remembered(node, `advice ${seat}`, find);
  const make = reporting("trouble", (moves) => makeMoves(node, position, moves));
  say("key", drawAdvice("advice", advice, make));
}

on("viewer", "change", ({ target }) =>
  analyse(Object.assign(study, { viewer: target.value }).node),
);
on("side", "change", ({ target }) => analyse(Object.assign(study, { side: target.value }).node));
on("prune", "click", () => {
  study.node.remove();
  return analyse(study.node.parent);
});
