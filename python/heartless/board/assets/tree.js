// The lines that have been tried. A node is the position after its card; the root has none.

class Line {
  constructor(card = null, parent = null) {
    Object.assign(this, { card, parent, children: [], depth: parent ? parent.depth + 1 : 0 });
    this.visited = null; // The child that was last on show, where a step forward leads.
    this.known = new Map(); // What the server has said of this position.
  }

  get cards() {
    return this.parent ? [...this.parent.cards, this.card] : [];
  }

  get next() {
    return this.visited ?? this.children[0];
  }

  get end() {
    return this.next?.end ?? this;
  }

  // Adds whichever of the cards are new, and returns the node after the last.
  after(cards) {
    return cards.reduce((node, card) => {
      const known = node.children.find((child) => child.card === card);
      return known ?? node.children[node.children.push(new Line(card, node)) - 1];
    }, this);
  }

  visit() {
    for (let node = this; node.parent; node = node.parent) node.parent.visited = node;
  }

  remove() {
    this.parent.children.splice(this.parent.children.indexOf(this), 1);
    this.parent.visited = null;
  }

  // The node at that depth on this line, or as near to it as the line goes.
  at(depth) {
    const nearer = depth < this.depth ? this.parent : depth > this.depth && this.next;
    return nearer ? nearer.at(depth) : this;
  }

  // As in a chess score: "2C 3C (4C 5C) 6C" has 4C and 5C in place of 3C.
  toString() {
    const [main, ...others] = this.children;
    if (!main) return "";
    const branches = others.map((other) => `(${`${other.card} ${other}`.trim()})`);
    return [main.card, ...branches, String(main)].join(" ").trim();
  }

  addLines(text) {
    const resumed = [];
    let node = this;
    for (const word of text.match(/[()]|[^\s()]+/g) ?? []) {
      if (word === "(") resumed.push(node);
      node = word === "(" ? node.parent : word === ")" ? resumed.pop() : node.after([word]);
    }
  }
}

// The cards as buttons, by trick. `items` are [the number of cards before it, button].
function drawTricks(items, players) {
  const tricks = [];
  for (const [depth, drawn] of items) {
    if (depth % players === 0 || !tricks.length) {
      const number = `${Math.floor(depth / players) + 1}${depth % players ? "…" : "."}`;
      tricks.push(element("span", "together", element("span", "number", number)));
    }
    tricks.at(-1).append(drawn);
  }
  return tricks;
}

const cardButton = (name, onClick) => button("", onClick, ...withRedSuits(cardText(name)));

function drawTree(root, shown, players, goTo) {
  const drawFrom = (first) => {
    const [parts, run] = [[], []];
    for (let node = first; node; node = node.children[0]) {
      const target = node;
      const drawn = cardButton(node.card, () => goTo(target));
      if (node === shown) drawn.setAttribute("aria-current", "step");
      run.push([node.depth - 1, drawn]);
      const [main, ...others] = node.parent.children;
      if (node !== main || !others.length) continue;
      parts.push(...drawTricks(run.splice(0), players));
      parts.push(...others.map((other) => element("div", "branch", ...drawFrom(other))));
    }
    return [...parts, ...drawTricks(run, players)];
  };
  const tree = byId("tree");
  const hadFocus = tree.contains(document.activeElement);
  const empty = element("span", "small", "Click a card to play it. Step back to try another.");
  tree.replaceChildren(...(root.children.length ? drawFrom(root.children[0]) : [empty]));
  const marked = tree.querySelector("[aria-current]");
  requestAnimationFrame(() => (tree.scrollTop = (marked?.offsetTop ?? 0) - tree.clientHeight / 2));
  if (hadFocus) marked?.focus();
}
