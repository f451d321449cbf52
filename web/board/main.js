// The board. A control calls an action, the action updates the state, and the state is drawn.

import { drawPage } from "web/board/draw/page.js";
import { listen } from "web/board/events.js";
import { start } from "web/board/navigation.js";
import { drawWith } from "web/board/state.js";
import { attempt } from "web/board/work.js";

drawWith(drawPage);
listen();
attempt(start);
