// Four bots play a deal. The table holds every hand, and each bot is sent only its seat's view.
//
//     tools/build_page && cp examples/node/seat.mjs dist && node dist/seat.mjs

import { loadEngine } from "./heartless.js";

const engine = await loadEngine();
const dealt = engine.call({ call: "deal", seed: 7, from_start: true });
let table = engine.call({ call: "position", record: dealt });
while (!table.state.scores) {
  const view = engine.call({ call: "view", record: table.record });
  const { moves } = engine.call({ call: "choose", record: view, level: "normal" });
  console.log(`Seat ${view.seat}: ${JSON.stringify(moves)}`);
  table = engine.call({ call: "position", record: table.record, moves });
}
console.log(`Scores: ${JSON.stringify(table.state.scores)}`);
