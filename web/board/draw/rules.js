// The form for the game, the number of players and the house rules. The engine lists the options.

import { faultIdOf } from "web/board/rules.js";
import { changeOption } from "web/board/setup.js";
import { attempt } from "web/board/work.js";
import { byId, element, focusedIn, must, withRedSuits } from "web/table/dom.js";
import { fillSelect, say } from "web/table/parts.js";

/** @import { Game, Rules, Setting } from "web/board/replies.js" */

/** @type {(rules: Rules, games: Game[]) => void} */
export function drawRules(rules, games) {
  const { summary, players } = must(games.find(({ game }) => game === rules.game));
  fillSelect(
    "game",
    games.map(({ game, title }) => [game, title]),
    rules.game,
  );
  fillSelect(
    "players",
    players.map((count) => [count, count]),
    rules.seats.length,
  );
  say("game-summary", summary);

  const { settings } = rules;
  const names = Object.keys(settings).filter((name) => name !== "players" && settings[name].fits);
  const changed = names.filter((name) => name in rules.options);
  const labels = changed.map((name) => settings[name].label).join(", ");
  say("house-rules", `House rules${labels && `: ${labels}`}`);
  const focused = focusedIn("options");
  byId("options").replaceChildren(
    ...names.flatMap((name) => drawOption(name, settings[name], changed.includes(name))),
  );
  if (focused) document.getElementById(focused.id)?.focus();
}

/** @type {(name: string, setting: Setting, isChanged: boolean) => HTMLElement[]} */
function drawOption(name, { value, label, meaning, choices, choice_labels }, isChanged) {
  const offered = [...new Set([...choices, value])].map(
    (choice, place) => new Option(choice_labels[place] ?? choice, choice),
  );
  const field = choices.length ? element("select", "", ...offered) : element("input", "");
  Object.assign(field, { id: `option-${name}`, value });
  const fault = Object.assign(element("p", "fault"), { id: faultIdOf(name), role: "alert" });
  fault.dataset.field = field.id;
  field.addEventListener("change", () => attempt(() => changeOption(name, field.value), fault.id));
  // A list of choices says enough, where the meaning would only name them again.
  const help = choices.length && !choices.includes("true") ? "" : meaning;
  const words = [
    element("b", "", ...withRedSuits(label)),
    element("span", "small", ...withRedSuits(help)),
  ];
  return [element("label", isChanged ? "changed" : "", ...words, field), fault];
}
