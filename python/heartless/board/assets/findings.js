// What the solver and the bot have found: on the cards, and in the panel beside them.

const MOST_PASSES = 6;
const LONGEST_HAND_WITH_TENTHS = 12; // On a phone, less of each card shows in a longer one.

const percent = (chance) => `${Math.round(chance * 100)}%`;
const boundsText = ({ value, low, high }) => (value === null ? `${low} to ${high}` : String(value));
const sideTitle = (table, seats) => seats.map((seat) => table.seats[seat].title).join(" and ");

function wearValues(picture, solved) {
  const isOurs = solved.side.includes(picture.seat);
  const cards = heldCards(picture.seat).filter((card) => card.dataset.card in solved.moves);
  const differ = Object.values(solved.moves).some(({ value }) => value !== solved.value);
  const isBest = ({ value }) => differ && value === solved.value;
  for (const card of cards) {
    const found = solved.moves[card.dataset.card];
    const { value, low, high } = found;
    const worn = boundsText(found) + (isBest(found) ? " best" : "");
    if (card.dataset.value === worn) continue;
    card.dataset.value = worn;
    if (value === null) wear(card, "bounds", [`≥${low}`, `≤${high}`], `from ${low} to ${high}`);
    else if (!isBest(found)) wear(card, "exact", [value], value);
    else wear(card, "best", ["★", value], `${value}, the ${isOurs ? "best" : "most damaging"}`);
  }
}

function drawValue(table, solved, isFinal) {
  const whose = solved.side.length > 1 ? "their" : "its";
  const score = solved.value ?? `between ${solved.low} and ${solved.high}`;
  const more = solved.value === null && !isFinal ? "…" : "";
  say("finding", `${sideTitle(table, solved.side)} can hold ${whose} score to ${score}${more}`);
}

function drawFeats(table, summary, isFinal) {
  const unknown = isFinal ? "unknown" : "…";
  const answer = (found) => (found === null ? unknown : found ? "yes" : "no");
  const duck = summary.card_to_duck && cardText(summary.card_to_duck);
  const isCharged = summary.sides.some(({ slam_maker }) => slam_maker !== null);
  const columns = [
    ["", ({ seats }) => sideTitle(table, seats)],
    ["Sure score", ({ score }) => (score ? boundsText(score) : unknown)],
    isCharged && [
      "If no moon",
      ({ without_slams }) => (without_slams ? boundsText(without_slams) : ""),
    ],
    summary.asks_slam && [`Can ${table.feat}`, (side) => answer(side.can_slam)],
    duck && [`Can duck ${duck}`, (side) => answer(side.can_duck)],
  ].filter(Boolean);
  const rows = summary.sides.map((side) => ({ cells: columns.map(([, cell]) => cell(side)) }));
  const headings = columns.map(([heading]) => heading);
  fillGrid(byId("feats"), "With all the others against each in turn", headings, rows);
}

// Returns what the badges mean. `onChoose` is given the cards of a row that is clicked.
function drawAdvice(id, { seat, phase, choices, page: { columns, passing } }, onChoose) {
  const rows = choices.slice(0, phase === "passing" ? MOST_PASSES : undefined).map((choice, row) => {
    const cards = choice.cards.split(" ");
    const label = withRedSuits(cards.map(cardText).join(" "));
    const figures = [choice.expected.toFixed(1), choice.cost.toFixed(1)];
    const chances = columns.map((column) => percent(column.chances[row]));
    return { cells: [button("", () => onChoose(cards), ...label), ...figures, ...chances] };
  });
  const headings = ["", "Expected", "Behind", ...columns.map(({ heading }) => heading)];
  const about = `The bot's estimates${passing && ` for passing ${passing}`}, best first.`;
  fillGrid(byId(id), `${about} "Behind" also counts what the others score.`, headings, rows);
  if (phase !== "play") return "";

  const [worn] = columns;
  const digits = choices.length > LONGEST_HAND_WITH_TENTHS ? 0 : 1;
  for (const card of heldCards(seat)) {
    const row = choices.findIndex(({ cards }) => cards === card.dataset.card);
    if (row < 0) continue;
    const { expected } = choices[row];
    const lines = [expected.toFixed(digits), ...(worn ? [percent(worn.chances[row])] : [])];
    const said = [`expected ${expected.toFixed(1)}`];
    said.push(...columns.map(({ heading, chances }) => `${heading} ${percent(chances[row])}`));
    const isBest = row === 0;
    wear(
      card,
      classes("estimate", isBest && "best"),
      isBest ? ["★", ...lines] : lines,
      said.join(", "),
    );
  }
  const chance = worn ? `, and the chance that ${worn.event}` : "";
  return `Each card wears its expected score${chance}. ★ marks the bot's choice.`;
}

function drawBeliefs(table, picture, beliefs) {
  const holders = [...table.seats.map(({ title }) => title), "Widow"];
  const mayHold = (place) => Object.values(beliefs).some((chances) => chances[place] > 0);
  const drawChance = (chance) => {
    const cell = element("span", "", chance ? String(Math.round(chance * 100)) : "–");
    cell.style.setProperty("--chance", chance);
    return cell;
  };
  const grids = Object.entries(SUITS).map(([suit, symbol]) => {
    const cards = Object.keys(beliefs).filter((name) => name[1] === suit);
    const ranks = cards.map((name) => (name === "XH" ? "Jk" : cardText(name).slice(0, -1)));
    const rows = holders
      .map((title, place) => ({
        cells: [title, ...cards.map((c) => drawChance(beliefs[c][place]))],
      }))
      .filter((_, place) => cards.length && mayHold(place));
    return fillGrid(element("table", ""), "", [symbol, ...ranks], rows);
  });
  const seat = table.seats[picture.viewer].title;
  const heading = element("p", "small", `Where ${seat} takes the unseen cards to lie, in percent`);
  byId("beliefs").replaceChildren(...(Object.keys(beliefs).length ? [heading, ...grids] : []));
}
