// The buttons and keys that step through a deal, and a review as it is stepped through.

let actions = {};

// For each button's id, and "first" and "last": what it does, or false if it leads nowhere.
function steer(offered) {
  actions = offered;
  byId("steps").hidden = !("next" in actions);
  for (const each of byId("steps").querySelectorAll("button")) {
    each.hidden = !(each.id in actions);
    each.disabled = !actions[each.id];
  }
}

function actionOfKey({ key, shiftKey }) {
  if (key === "ArrowLeft") return shiftKey ? "previous-trick" : "previous";
  if (key === "ArrowRight") return shiftKey ? "next-trick" : "next";
  return { m: "next-mistake", M: "next-mistake", Home: "first", End: "last" }[key];
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("select, textarea, input:not([type=checkbox])");
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (isTyping || isShortcut || !(actionOfKey(event) in actions)) return;
  event.preventDefault();
  if (actions[actionOfKey(event)]) actions[actionOfKey(event)]();
});
for (const each of byId("steps").querySelectorAll("button")) {
  each.addEventListener("click", () => actions[each.id]());
}

const GRADE_MARKS = { slip: "?!", mistake: "?", blunder: "??" };

const isMistake = (step) => step.costs.some(({ kind, costly }) => kind === "known" && costly);

class Reviewer {
  // `deal` is as `steps_of` gives it. `onStep` is told of each move to another step.
  constructor(deal, place = 0, onStep = () => {}) {
    Object.assign(this, { deal, place, onStep });
    this.focus = deal.reviewed[0]; // The seat whose swings are plotted.
  }

  goTo(place) {
    const { trick } = this.deal.steps[this.place];
    const isNext = place === this.place + 1;
    this.place = place;
    if (isMistake(this.deal.steps[place])) this.focus = this.deal.steps[place].seat;
    this.draw();
    if (isNext && trick && trick.winner !== null) gather(trick, 0);
    this.onStep(place);
  }

  draw() {
    const step = this.deal.steps[this.place];
    this.drawCards(step);
    this.drawVerdict(step);
    this.drawSwings();
    const leadingTo = ([id, place]) => [id, place >= 0 && (() => this.goTo(place))];
    steer(Object.fromEntries(Object.entries(this.targets()).map(leadingTo)));
    byId("blind").onchange = () => this.draw();
    window.onresize = () => this.drawSwings();
  }

  // Where each button leads, or -1 if nowhere. The search for a mistake goes round the end.
  targets() {
    const {
      deal: { steps },
      place,
    } = this;
    const stageStart = (at) => steps.findIndex((step) => step.stage === steps[at].stage);
    const later = steps.findIndex((step, at) => at > place && isMistake(step));
    return {
      first: 0,
      previous: place - 1,
      next: place + 1 < steps.length ? place + 1 : -1,
      last: steps.length - 1,
      "previous-trick": place ? stageStart(place - 1) : -1,
      "next-trick": steps.findIndex((_, at) => at > place && stageStart(at) === at),
      "next-mistake": later < 0 ? steps.findIndex(isMistake) : later,
    };
  }

  drawCards(step) {
    const viewer = this.deal.reviewed.includes(step.seat) ? step.seat : this.focus;
    const isBlind = byId("blind").checked && !step.result;
    const unshown = isBlind ? { remarks: [] } : {};
    drawTable(this.deal, { ...step, ...unshown }, (name, seat) => {
      if (isBlind && seat !== viewer) return drawCard(null);
      if (seat === null || seat !== step.seat) return drawCard(name);
      const [isChosen, isBetter] = [step.played.includes(name), step.better?.includes(name)];
      const isBarred = step.phase === "play" && !step.legal.includes(name);
      const card = drawCard(name, [
        isChosen && "chosen",
        isBetter && "better",
        isBarred && "barred",
      ]);
      if (isBetter) wear(card, "best", ["★"], "better");
      else if (isChosen) wear(card, "exact", [GRADE_MARKS[step.grade] ?? "✓"], "chosen");
      return card;
    });
  }

  drawVerdict(step) {
    say("headline", step.headline);
    const costs = step.costs.map(({ kind, heading, text, costly }) =>
      element(
        "div",
        classes("cost", kind, costly && "costly"),
        element("h3", "", heading),
        element("p", "", ...withRedSuits(text)),
      ),
    );
    byId("costs").replaceChildren(...costs);
    const rows = step.choices.map(({ cells: [name, ...figures], played }) => ({
      cells: [played ? `${name} (${step.grade})` : name, ...figures],
      className: played ? "chosen" : "",
    }));
    const headings = ["Choice", element("span", "known", "Expected")];
    headings.push(element("span", "open", "Hands open"));
    fillGrid(byId("choices"), "Final score after each choice; low is good", headings, rows);
  }

  drawSwings() {
    const { deal, focus } = this;
    byId("swings").hidden = focus === undefined;
    if (focus === undefined) return;
    const hadFocus = byId("tabs").contains(document.activeElement);
    const tabs = deal.reviewed.map((seat) => {
      const show = () => Object.assign(this, { focus: seat }).draw();
      const tab = button("", show, deal.seats[seat].title);
      tab.setAttribute("aria-pressed", seat === focus);
      return tab;
    });
    byId("tabs").replaceChildren(...tabs);
    if (hadFocus) tabs[deal.reviewed.indexOf(focus)].focus();
    say("summary", deal.seats[focus].summary);
    drawPlot(deal, focus, this.place, (place) => this.goTo(place));
  }
}
