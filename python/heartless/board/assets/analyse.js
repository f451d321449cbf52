// The deal that is being studied: its analysis and its review.

const USUAL_SECONDS = 30;
const SECONDS_FOR_FEATS = 10;
const LONGEST_DEAL_IN_ADDRESS = 20_000;

// `record` is the deal before its first card, `root` its tree of lines, and `node` is on show.
// `side` and `viewer` are as their selects have them. `earlier` is the study before a pass or bid.
let study = null;

const seatCount = () => study.record.hands.length;
const cardsOf = (text) => (text ?? "").split(" ").filter(Boolean);

function makeStudy({ plays, ...record }, others) {
  const root = new Line();
  root.after(cardsOf(plays));
  const side = record.side?.join() ?? "";
  return { record, root, node: root, side, viewer: "", notes: [], totals: null, ...others };
}

// A deal that was played to its end opens at its first card.
async function openDeal({ record, totals = null, seat = null, notes = [] }) {
  const { phase } = await post("legal-moves", record);
  study = makeStudy(record, { totals, notes, viewer: String(seat ?? "") });
  await analyse(phase === "over" ? study.root : study.root.end);
}

// The same deal keeps its tree, so that Back loses no line.
function resumeStudy({ deal, lines = "", at, side = "", seat = "", totals, of = "" }) {
  if (JSON.stringify(study?.record) !== deal) study = makeStudy(JSON.parse(deal));
  study.root.addLines(lines);
  const node = study.root.after(cardsOf(at));
  node.visit();
  Object.assign(study, { node, side, viewer: seat, totals: totals?.split(",") ?? null, of });
}

function writeStudy(mode, isNew, step) {
  const { record, root, node, side, viewer: seat, totals, of } = study;
  const whole = JSON.stringify(record);
  const isLong = whole.length > LONGEST_DEAL_IN_ADDRESS;
  const deal = isLong ? JSON.stringify({ ...record, meta: undefined }) : whole;
  const at = node.cards.join(" ");
  const parts = { mode, at, step, side, seat, of, totals: totals?.join(), lines: String(root), deal };
  writeAddress(parts, isNew, isLong ? { deal: whole } : null);
}

// Asks the server only once for each `key` of a node.
async function remembered(node, key, ask) {
  if (!node.known.has(key)) node.known.set(key, await ask());
  return node.known.get(key);
}

function positionAt(node, viewer = "") {
  const query = { moves: node.cards.join(" "), seat: viewer || null };
  return remembered(node, `position ${viewer}`, () => post("position", study.record, query));
}

const goTo = (node) => reporting("trouble", analyse)(node);

function steerAlong(node) {
  const to = (target) => target !== node && (() => goTo(target));
  const trickStart = (depth) => node.at(Math.floor(depth / seatCount()) * seatCount());
  const beforePassing = () => goTo((study = study.earlier).node);
  steer({
    first: to(study.root),
    "previous-trick": to(trickStart(node.depth - 1)),
    previous: node.parent ? to(node.parent) : Boolean(study.earlier) && beforePassing,
    next: to(node.next ?? node),
    "next-trick": to(trickStart(node.depth + seatCount())),
    last: to(node.end),
  });
}

async function analyse(node, isNew = true) {
  const signal = showScreen("analyse");
  const isNext = node.parent === study.node;
  study.node = node;
  node.visit();
  writeStudy("analyse", isNew);
  steerAlong(node);
  byId("finding").dataset.state = "working";
  const position = await positionAt(node, study.viewer);
  if (signal.aborted) return;
  drawAnalysis(node, position);
  const { picture } = position;
  if (isNext && picture.last_trick && node.depth % seatCount() === 0) gather(picture.last_trick, 450);
  if (picture.viewer !== null) await askTheBot(node, position, signal);
  else if (picture.phase === "play") await askTheSolver(node, position, signal, USUAL_SECONDS);
  if (!signal.aborted) byId("finding").dataset.state = "done";
}

// The tree holds the play. A pass or a bid makes another deal, with a tree of its own.
async function makeMoves(node, { picture }, moves) {
  if (picture.phase === "play") return analyse(node.after(moves));
  const { record } = await post("position", study.record, { moves: moves.join(" ") });
  const { side, viewer, totals, notes } = study;
  study = makeStudy(record, { side, viewer, totals, notes, earlier: study });
  return analyse(study.root);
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
  const ways = [["", "at every hand"], ["turn", "as whoever plays"]];
  fillSelect("viewer", [...ways, ...seats.map(([seat, title]) => [seat, `as ${title}`])], study.viewer);
  const pairs = seats.length === 4 ? ["0,2", "1,3"] : [];
  const sides = new Set([...seats.map(([seat]) => seat), ...pairs, study.side || "0"]);
  const named = [...sides].map((side) => [side, sideTitle(table, side.split(","))]);
  fillSelect("side", [["", "whoever plays"], ...named], study.side);
  byId("side-label").hidden = study.viewer !== "";

  for (const id of ["key", "best-line", "feats", "advice", "beliefs"]) byId(id).replaceChildren();
  const letBot = reporting("trouble", async () => {
    const { move } = await post("choose", record, { totals: study.totals });
    if (study.node === node) await make(move);
  });
  const mover = table.seats[picture.seat]?.title;
  const bids = picture.phase === "bidding" ? picture.legal : [];
  const offers = bids.map((bid) => button("main", () => make(bid), cardText(bid)));
  if (mover) offers.push(Object.assign(button("", letBot, `Let the bot move for ${mover}`), { id: "let-bot" }));
  const wasOffered = byId("offers").contains(document.activeElement);
  byId("offers").replaceChildren(...offers);
  if (wasOffered) offers.at(-1)?.focus();
  const verb = { passing: "pass", bidding: "bid", play: "play" }[picture.phase];
  say("finding", mover ? `${mover} to ${verb}` : "The deal is over");
  if (mover && verb !== "play") say("key", "The cards have exact values once the play begins.");
}

// As `follow`, but a node remembers a last answer that `isWhole`.
async function followAt(node, path, record, query, signal, isWhole, draw) {
  const key = `${path} ${query.side}`;
  const answer = node.known.get(key) ?? (await follow(path, record, query, signal, draw));
  if (isWhole(answer)) node.known.set(key, answer);
  draw(answer, true);
  return answer;
}

async function askTheSolver(node, position, signal, seconds) {
  const { table, picture } = position;
  const { side: _, meta: __, ...record } = position.record;
  const isWhole = ({ moves }) => Object.values(moves).every(({ value }) => value !== null);
  say("key", "Each card wears that score after it is played, with the others in league. Low is good.");
  const query = { side: study.side || null, time_limit: seconds };
  const solved = await followAt(node, "solve", record, query, signal, isWhole, (found, isFinal) => {
    wearValues(picture, found);
    drawValue(table, found, isFinal);
  });
  drawBestLine(node, solved);
  if (!isWhole(solved)) {
    const searchOn = reporting("trouble", ({ target }) => {
      target.remove();
      return askTheSolver(node, position, moveOn(), FACTS.most_seconds);
    });
    byId("offers").prepend(button("main", searchOn, "Time ran out: search on"));
  }
  const isComplete = (summary) => summary.is_complete;
  const draw = (summary, isFinal) => drawFeats(table, summary, isFinal);
  await followAt(node, "summarize", record, { time_limit: SECONDS_FOR_FEATS }, signal, isComplete, draw);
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
  byId("best-line").replaceChildren(...(line.length ? [label, ...drawTricks(items, seatCount())] : []));
}

async function askTheBot(node, position, signal) {
  const { table, picture, record } = position;
  const [seat, totals] = [picture.viewer, study.totals];
  if (picture.phase === "play") {
    const ask = () => post("beliefs", record, { seat }, signal);
    const { beliefs } = await remembered(node, `beliefs ${seat}`, ask);
    signal.throwIfAborted();
    drawBeliefs(table, picture, beliefs);
  }
  if (seat !== picture.seat) return;
  const ask = () => post("advise", record, { seat, totals }, signal);
  const advice = await remembered(node, `advice ${seat}`, ask);
  signal.throwIfAborted();
  const make = reporting("trouble", (moves) => makeMoves(node, position, moves));
  say("key", drawAdvice("advice", advice, Boolean(totals), make));
}

// Reviews the whole of the line that is on show, from `step` or else from the card on show.
async function review(step, isNew = true) {
  const signal = showScreen("review");
  const { node, node: { end }, totals } = study;
  writeStudy("review", isNew, step);
  steer({});
  byId("review").hidden = byId("branch").disabled = true;
  say("reviewing", "The bot is weighing each decision…");
  const [{ record }, { table, picture }] = await Promise.all([positionAt(end), positionAt(node)]);
  if (signal.aborted) return;
  showTitle(table.title, table.notes);
  drawTable(table, picture, (name) => drawCard(name));
  const seats = table.seats.map(({ title }, seat) => [seat, title]);
  const own = record.side ? [["", sideTitle(table, record.side)], ["all", "every seat"]] : [["", "every seat"]];
  fillSelect("reviewed", [...own, ...seats], study.of ?? "");

  let reviewer;
  const onStep = (place) => {
    study.node = end.at(reviewer.deal.steps[place].plays);
    study.node.visit();
    writeStudy("review", false, place);
  };
  const draw = (deal, isFinal) => {
    const atNode = node.depth ? deal.steps.findIndex(({ plays }) => plays === node.depth) : 0;
    reviewer ??= new Reviewer(deal, deal.steps[step] ? Number(step) : Math.max(atNode, 0), onStep);
    byId("review").hidden = byId("branch").disabled = false;
    say("reviewing", isFinal ? "" : "The solver is still at work, so some costs are bounds…");
    showTitle(deal.title, deal.notes);
    Object.assign(reviewer, { deal }).draw();
  };
  const query = { form: "page", totals, seats: study.of || null };
  const ask = () => follow("review", record, query, signal, draw);
  const deal = await remembered(end, `review ${query.seats}`, ask);
  if (!signal.aborted) draw(deal, true);
}

// Analysis saves the position on show, and a review the whole deal.
async function save(format) {
  const isReview = document.body.dataset.screen === "review";
  const { record } = await positionAt(isReview ? study.node.end : study.node);
  const response = await request("POST", "write", { body: record, query: { format } });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(element("a", ""), { href, download: `${record.game}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

on("viewer", "change", ({ target }) => analyse(Object.assign(study, { viewer: target.value }).node));
on("side", "change", ({ target }) => analyse(Object.assign(study, { side: target.value }).node));
on("reviewed", "change", ({ target }) => {
  study.of = target.value;
  return review();
});
on("branch", "click", () => analyse(study.node));
on("prune", "click", () => {
  study.node.remove();
  return analyse(study.node.parent);
});
on("save", "click", ({ target }) => target.dataset.format && save(target.dataset.format));
