// Elements and cards. Text only ever enters the page as text nodes, never as markup.

// The selector after each symbol keeps a phone from drawing it as an emoji.
const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function withRedSuits(text) {
  return text
    .replace(/[♠♥♦♣]/g, "$&\ufe0e")
    .split(/([♥♦]\ufe0e)/)
    .map((part, place) => (place % 2 ? element("span", "suit-red", part) : part));
}

function drawCard(name, ...marks) {
  const [rank, suit] = name;
  const faces =
    rank === "X"
      ? { rank: "J O K E R", emblem: "★" }
      : { rank: rank.replace("T", "10"), pip: SUITS[suit], emblem: SUITS[suit] };
  const colour = rank === "X" ? "joker" : "HD".includes(suit) && "red";
  const card = element("span", ["card", colour, ...marks].filter(Boolean).join(" "));
  card.append(...Object.entries(faces).map(([part, text]) => element("span", part, text)));
  card.dataset.card = name;
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", rank === "X" ? "Joker" : faces.rank + faces.pip);
  return card;
}

function drawRow(title, details, cards, slot) {
  const holders = cards.map((card) => element("span", "holder", card));
  return element(
    "div",
    "seat",
    element("div", "who", element("b", "", title), ...details),
    element("div", "hand", ...holders),
    element("div", "slot", ...slot),
  );
}

function drawSlot(step, seat) {
  if (!step.table) return [];
  const card = step.table[seat];
  if (!card) return [element("span", "card empty")];
  const drawn = drawCard(card, seat === step.seat && "chosen");
  if (seat === step.winner) return [drawn, element("span", "takes", "takes")];
  return seat === step.leader ? [drawn, element("span", "", "led")] : [drawn];
}

// `viewer` is the one seat whose hand is face up, or null for all of them.
function drawTable(deal, step, viewer) {
  const drawHeld = (card, seat) => {
    if (viewer !== null && seat !== viewer) return element("span", "card back");
    if (seat !== step.seat) return drawCard(card);
    const marks = [step.played.includes(card) && "chosen", step.better.includes(card) && "better"];
    return drawCard(card, ...marks, step.barred.includes(card) && "barred");
  };
  const rows = deal.seats.map(({ title, name }, seat) => {
    const points = step.points[seat];
    const details = [element("span", "points", `${points} point${points === 1 ? "" : "s"}`)];
    if (name) details.unshift(Object.assign(element("span", "name", name), { title: name }));
    const cards = step.hands[seat].map((card) => drawHeld(card, seat));
    const row = drawRow(title, details, cards, drawSlot(step, seat));
    row.classList.toggle("to-move", seat === step.seat);
    return row;
  });
  if (step.widow.length) {
    rows.push(drawRow("Widow", [], step.widow.map((card) => drawHeld(card, -1)), []));
  }
  byId("felt").classList.toggle("crowded", deal.seats.length > 4);
  byId("felt").classList.toggle("long-hands", deal.seats.length < 4);
  byId("seats").classList.toggle("in-play", Boolean(step.table));
  byId("stage").textContent = step.stage;
  byId("seats").replaceChildren(...rows);
}

function drawVerdict(step) {
  byId("headline").replaceChildren(...withRedSuits(step.headline));
  const costs = step.costs.map(({ kind, heading, text, costly }) =>
    element(
      "div",
      `cost ${kind}${costly ? " costly" : ""}`,
      element("h3", "", heading),
      element("p", "", ...withRedSuits(text)),
    ),
  );
  byId("costs").replaceChildren(...costs);

  const drawCell = (text) => element("td", "", ...withRedSuits(text));
  const rows = step.choices.map(({ cells, played }) =>
    element("tr", played ? "chosen" : "", ...cells.map(drawCell)),
  );
  const headings = [["", "Choice"], ["known", "Expected"], ["open", "Hands open"]];
  const top = [
    element("caption", "", "Final score after each choice; low is good"),
    element("tr", "", ...headings.map(([kind, text]) => element("th", kind, text))),
  ];
  byId("choices").replaceChildren(...(rows.length ? [...top, ...rows] : []));
}
