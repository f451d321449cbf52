// Where the reader is, and the buttons and keys that move on from there.

const deals = JSON.parse(byId("data").textContent);
let deal; // The one on show,
let place; // its step,
let focus; // and the seat whose swings are plotted.

const stageStart = (at) => deal.steps.findIndex((step) => step.stage === deal.steps[at].stage);
const isMistake = (step) => step.costs.some(({ kind, costly }) => kind === "known" && costly);

// Where each button leads, or -1 if nowhere. The search for a mistake goes round the end.
const MOVES = {
  previous: () => place - 1,
  next: () => (place + 1 < deal.steps.length ? place + 1 : -1),
  "previous-trick": () => (place ? stageStart(place - 1) : -1),
  "next-trick": () => deal.steps.findIndex((_, at) => at > place && stageStart(at) === at),
  "next-mistake": () => {
    const later = deal.steps.findIndex((step, at) => at > place && isMistake(step));
    return later < 0 ? deal.steps.findIndex(isMistake) : later;
  },
};

function goTo(target) {
  if (target < 0) return;
  place = target;
  if (isMistake(deal.steps[place])) focus = deal.steps[place].seat;
  draw();
}

function draw() {
  const step = deal.steps[place];
  const viewer = deal.reviewed.includes(step.seat) ? step.seat : focus;
  drawTable(deal, step, byId("blind").checked && !step.result ? viewer : null);
  drawVerdict(step);
  for (const [id, move] of Object.entries(MOVES)) byId(id).disabled = move() < 0;

  byId("swings").hidden = focus === undefined;
  if (focus === undefined) return;
  [...byId("tabs").children].forEach((tab, at) => {
    tab.setAttribute("aria-pressed", deal.reviewed[at] === focus);
  });
  byId("summary").textContent = deal.seats[focus].summary;
  drawPlot(deal, focus, place, goTo);
}

function openDeal(number) {
  deal = deals[number];
  [place, focus] = [0, deal.reviewed[0]];
  document.title = byId("title").textContent = deal.title;
  byId("notes").textContent = deal.notes;
  byId("notes").hidden = !deal.notes;
  const tabs = deal.reviewed.map((seat) => {
    const tab = element("button", "", deal.seats[seat].title);
    tab.addEventListener("click", () => {
      focus = seat;
      draw();
    });
    return tab;
  });
  byId("tabs").replaceChildren(...tabs);
  draw();
}

function keyTarget({ key, shiftKey }) {
  if (key === "ArrowLeft") return MOVES[shiftKey ? "previous-trick" : "previous"]();
  if (key === "ArrowRight") return MOVES[shiftKey ? "next-trick" : "next"]();
  if (key.toLowerCase() === "m") return MOVES["next-mistake"]();
  return { Home: 0, End: deal.steps.length - 1 }[key];
}

document.addEventListener("keydown", (event) => {
  const target = event.altKey || event.ctrlKey || event.metaKey ? undefined : keyTarget(event);
  if (target === undefined) return;
  event.preventDefault();
  goTo(target);
});
for (const [id, move] of Object.entries(MOVES)) {
  byId(id).addEventListener("click", () => goTo(move()));
}
byId("blind").addEventListener("change", draw);
window.addEventListener("resize", draw);

byId("deals").append(...deals.map(({ label }, number) => new Option(label, number)));
byId("deals").hidden = deals.length === 1;
byId("deals").addEventListener("change", (event) => openDeal(event.target.value));
openDeal(0);
