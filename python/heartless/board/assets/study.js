// The deal that is being analysed and reviewed, with its lines, and the ways of keeping it.

const LONGEST_DEAL_IN_ADDRESS = 20_000;

// `record` is the deal before its first card, `root` its tree of lines, and `node` is on show.
// `side`, `viewer` and `of` are as their selects have them. `earlier` and `later` are the studies
// before and after a pass or a bid. `length` is the number of cards in the whole play, once the
// server has said it. `listed` is its entry in the list of a file's deals.
let study = null;

// By their records, so that neither Back nor another pass loses a line.
const studies = new Map();

const seatCount = () => study.record.hands.length;
const cardsOf = (text) => (text ?? "").split(" ").filter(Boolean);

function studyOf(record) {
  const [key, root] = [JSON.stringify(record), new Line()];
  if (!studies.has(key)) studies.set(key, { record, root, node: root });
  return studies.get(key);
}

// Makes a deal the study, and returns the node after its plays.
function beginStudy({ plays, ...record }, others) {
  const side = record.side?.join() ?? "";
  const usual = { side, viewer: "", of: "", notes: [], totals: null, listed: null };
  study = Object.assign(studyOf(record), usual, others);
  study.node = study.root;
  const last = study.root.after(cardsOf(plays));
  last.visit();
  return last;
}

// A deal that was played to its end opens at its first card.
async function openDeal(deal) {
  const { record, totals = null, seat = null, notes = [] } = deal;
  const { phase } = await post("legal-moves", record);
  const last = beginStudy(record, { totals, notes, viewer: String(seat ?? ""), listed: deal });
  await analyse(phase === "over" ? study.root : last);
}

function resumeStudy({ deal, lines = "", at, side = "", seat = "", totals = null, of = "" }) {
  study = studyOf(JSON.parse(deal));
  study.root.addLines(lines);
  const node = study.root.after(cardsOf(at));
  node.visit();
  Object.assign(study, { node, side, viewer: seat, totals, of, notes: study.notes ?? [] });
}

function writeStudy(mode, isNew, step) {
  const { record, root, node, side, viewer: seat, totals, of } = study;
  const whole = JSON.stringify(record);
  const isLong = whole.length > LONGEST_DEAL_IN_ADDRESS;
  const deal = isLong ? JSON.stringify({ ...record, meta: undefined }) : whole;
  const at = node.cards.join(" ");
  const parts = {
    mode,
    at,
    step,
    side,
    seat,
    of,
    totals: totals && String(totals),
    lines: String(root),
    deal,
  };
  byId("deals").value = listedDeals.indexOf(study.listed);
  writeAddress(parts, isNew, isLong ? { deal: whole } : null);
}

// Asks the server only once for each `key` of a node.
async function remembered(node, key, find) {
  if (!node.known.has(key)) node.known.set(key, await find());
  return node.known.get(key);
}

function positionAt(node, viewer = "") {
  const query = { moves: node.cards.join(" "), seat: viewer || null };
  return remembered(node, `position ${viewer}`, () => post("position", study.record, query));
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

on("save", "click", ({ target }) => target.dataset.format && save(target.dataset.format));
