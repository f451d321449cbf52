// The deal that is being analysed and reviewed, with its lines, and the ways of keeping it.

const LONGEST_DEAL_IN_ADDRESS = 20_000;

// `record` is the deal before its first card, `root` its tree of lines, and `node` is on show.
// `side` and `viewer` are as their selects have them. `earlier` is the study before a pass or bid.
// `length` is the number of cards in the whole play, once the server has said it.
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
  const parts = {
    mode,
    at,
    step,
    side,
    seat,
    of,
    totals: totals?.join(),
    lines: String(root),
    deal,
  };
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
