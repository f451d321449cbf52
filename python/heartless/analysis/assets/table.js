// The card table: the seats around it, their hands, and the trick. It draws what `_table.py` says.

const WIDEST_FAN = 20; // In degrees.
const SHORT_HAND = 8;
const GATHERING = 380; // In milliseconds.

const seatElement = (seat) => byId("seats").children[seat];
const heldCards = (seat) => [...seatElement(seat).querySelectorAll(".hand [data-card]")];

function drawFan(cards) {
  const step = Math.min(2.4, WIDEST_FAN / cards.length);
  cards.forEach((card, place) => {
    const tilt = (place - (cards.length - 1) / 2) * step;
    card.style.setProperty("--tilt", `${tilt}deg`);
    card.style.setProperty("--drop", tilt * tilt);
  });
  return element("div", "hand", ...cards);
}

function drawPlate({ title, name }, picture, seat) {
  const parts = [element("b", "", title)];
  if (name) parts.push(Object.assign(element("span", "name", name), { title: name }));
  if (picture.points) {
    const [points, taken] = [picture.points[seat], picture.taken[seat].map(cardText).join(" ")];
    const tally = element("span", "points", `${points} point${points === 1 ? "" : "s"}`);
    parts.push(Object.assign(tally, { title: taken && `Taken: ${taken}` }));
  }
  if (seat === picture.seat) parts.unshift(element("span", "turn", "▶\ufe0e"));
  return element("div", "who", ...parts);
}

function drawSlot(table, trick, seat) {
  const players = table.seats.length;
  const angle = (2 * Math.PI * (seat - table.bottom)) / players;
  const name = trick.cards[seat];
  const card = name ? drawCard(name) : element("span", "card empty");
  const role = seat === trick.winner ? "takes" : name && seat === trick.leader ? "led" : "";
  const owner = element("span", "owner", table.seats[seat].title);
  const slot = element("div", "slot", card, owner, element("span", `role ${role}`, role));
  slot.style.setProperty("--x", -Math.sin(angle).toFixed(3));
  slot.style.setProperty("--y", Math.cos(angle).toFixed(3));
  slot.style.order = (seat - trick.leader + players) % players;
  return slot;
}

// `drawHeld(name, seat)` draws a card of a hand, or of the widow for the seat null.
function drawTable(table, picture, drawHeld) {
  const felt = byId("felt");
  const focused = felt.contains(document.activeElement) && document.activeElement;
  const players = table.seats.length;
  const seats = table.seats.map((who, seat) => {
    const place = (seat - table.bottom + players) % players;
    const hand = drawFan(picture.hands[seat].map((name) => drawHeld(name, seat)));
    const className = classes("seat", seat === picture.seat && "to-move", !place && "nearest");
    const drawn = element("div", className, hand, drawPlate(who, picture, seat));
    drawn.setAttribute("role", "group");
    drawn.setAttribute("aria-label", who.title + (seat === picture.seat ? ", to move" : ""));
    drawn.style.setProperty("--area", `p${place}`);
    drawn.style.setProperty("--order", place || players + 1);
    return drawn;
  });
  const trick = picture.trick ?? (picture.last_trick && { cards: {}, leader: 0 });
  const slots = trick ? table.seats.map((_, seat) => drawSlot(table, trick, seat)) : [];
  const middle = element("div", classes("trick", !picture.trick && "done"), ...slots);
  middle.style.setProperty("--order", players);
  renew(byId("seats"), [...seats, middle]);

  // A narrow table has no room at its sides for open hands, so it lists them instead.
  const isOpen = seats.some((_, seat) => seat !== table.bottom && heldCards(seat).length);
  felt.className = classes(
    `for-${players}`,
    isOpen && "face-up",
    table.hand_size <= SHORT_HAND && "short-hands",
  );
  say("stage", picture.stage);
  say("remarks", picture.remarks.join(" "));
  byId("widow").hidden = !picture.widow.length;
  const widow = drawFan(picture.widow.map((name) => drawHeld(name, null)));
  byId("widow").replaceChildren("Widow", widow);
  if (focused) refocus(focused.dataset.card);
}

// Whoever is playing by keyboard stays among the cards.
function refocus(name) {
  const cards = [...byId("felt").querySelectorAll("button.card")];
  const card = cards.find((each) => each.dataset.card === name) ?? cards[0];
  (card ?? byId("felt")).focus({ preventScroll: true });
}

// Lays a finished trick on the table for `pause` milliseconds, and sweeps it to its winner.
function gather(trick, pause) {
  const ghosts = [...byId("seats").querySelectorAll(".slot")].map((slot, seat) =>
    slot.appendChild(element("span", "ghost", drawCard(trick.cards[seat]).firstChild)),
  );
  const middleOf = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const timing = { delay: pause, duration: GATHERING, easing: "ease-in", fill: "forwards" };
  const winner = seatElement(trick.winner).querySelector(".who");
  // Measuring lays the page out, so it waits until the frame needs that anyway.
  requestAnimationFrame(() => {
    const [[goalX, goalY], ...starts] = [winner, ...ghosts].map(middleOf);
    ghosts.forEach((ghost, seat) => {
      const [x, y] = starts[seat];
      const transform = isStill ? "none" : `translate(${goalX - x}px, ${goalY - y}px) scale(.4)`;
      const frames = [
        { opacity: 1, offset: 0.7 },
        { opacity: 0, transform },
      ];
      ghost.animate(frames, timing).onfinish = () => ghost.remove();
    });
  });
}
