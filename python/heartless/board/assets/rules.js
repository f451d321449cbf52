// The form for the game, the number of players and the house rules.

let games; // As /api/games lists them.
let rules; // The last that the server accepted, as /api/rules gives them.

const settingText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

// As the calls that take rules want them.
function rulesQuery(game = rules.game, options = rules.options) {
  const option = Object.entries(options).map(([name, value]) => `${name}=${settingText(value)}`);
  return { game, option };
}

const seatChoices = () => rules.seats.map((title, seat) => [seat, title]);

async function loadRules(game, options) {
  rules = await (await request("GET", "rules", { query: rulesQuery(game, options) })).json();
  const { summary, players } = games.find((each) => each.game === rules.game);
  fillSelect(
    "game",
    games.map((each) => [each.game, each.title]),
    rules.game,
  );
  fillSelect(
    "players",
    players.map((count) => [count, count]),
    rules.seats.length,
  );
  say("game-summary", summary);
  say("rules-fault", "");
  lastChange = Promise.resolve();
  const changed = Object.keys(rules.options).filter((name) => name !== "players");
  say("house-rules", `House rules${changed.length ? `: ${changed.join(", ")}` : ""}`);
  const focused = document.activeElement.id;
  const settings = Object.entries(rules.settings).filter(([name]) => name !== "players");
  byId("options").replaceChildren(...settings.flatMap(drawOption));
  byId(focused)?.focus();
}

function drawOption([name, { value, meaning, choices }]) {
  const offered = choices.length ? [...new Set([...choices, value])] : [];
  const field = element(offered.length ? "select" : "input", "");
  field.append(...offered.map((choice) => new Option(choice)));
  Object.assign(field, { id: `option-${name}`, value });
  const fault = Object.assign(element("p", "fault"), { id: `${field.id}-fault`, role: "alert" });
  const change = async () => {
    const { [name]: _, ...others } = rules.options;
    field.setAttribute("aria-invalid", true); // Rules that are accepted draw a new field.
    await changeRules(rules.game, field.value.trim() ? { ...others, [name]: field.value } : others);
  };
  field.addEventListener("change", reporting(fault.id, change));
  const words = [element("b", "", name), element("span", "small", ...withRedSuits(meaning))];
  return [element("label", name in rules.options ? "changed" : "", ...words, field), fault];
}

let lastChange = Promise.resolve();

function changeRules(game, options) {
  lastChange = loadRules(game, options).then(() =>
    document.dispatchEvent(new Event("ruleschange")),
  );
  return lastChange;
}

// A click on a button may be what ends the typing of a rule, which must then count.
const rulesSettled = () =>
  lastChange.catch((error) => {
    throw new Error(`a house rule is not accepted: ${error.message}`);
  });

on("game", "change", () => changeRules(byId("game").value, {}), "rules-fault");
on(
  "players",
  "change",
  async () => {
    const players = Number(byId("players").value);
    await changeRules(rules.game, { ...rules.options, players });
  },
  "rules-fault",
);
