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

  const names = Object.keys(rules.settings).filter((name) => name !== "players");
  const changed = names.filter((name) => name in rules.options);
  say("house-rules", `House rules${changed.length ? `: ${changed.join(", ")}` : ""}`);
  const focused = focusedIn("options");
  byId("options").replaceChildren(
    ...names.flatMap((name) => drawOption(name, rules.settings[name], changed.includes(name))),
  );
  if (focused) byId(focused.id).focus();
}

/** @type {(name: string, setting: Setting, isChanged: boolean) => HTMLElement[]} */
function drawOption(name, { value, meaning, choices }, isChanged) {
  const offered = [...new Set([...choices, value])].map((choice) => new Option(choice));
  const field = choices.length ? element("select", "", ...offered) : element("input", "");
  Object.assign(field, { id: `option-${name}`, value });
  const fault = Object.assign(element("p", "fault"), { id: faultIdOf(name), role: "alert" });
  fault.dataset.field = field.id;
  field.addEventListener("change", () => attempt(() => changeOption(name, field.value), fault.id));
  const words = [element("b", "", name), element("span", "small", ...withRedSuits(meaning))];
  return [element("label", isChanged ? "changed" : "", ...words, field), fault];
}
