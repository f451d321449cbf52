// The lines that have been tried. A node is the position after its card; the root has none.

import { must } from "web/table/dom.js";

export class Line {
  /** @type {Line[]} */
  children = [];

  /**
   * The child that was last on show, where a step forward leads.
   * @type {Line | null}
   */
  visited = null;

  /**
   * What the engine has said of this position.
   * @type {Map<string, unknown>}
   */
  known = new Map();

  /** @param {Line | null} parent */
  constructor(parent = null, card = "") {
    this.parent = parent;
    this.card = card;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** @returns {string[]} */
  get cards() {
    return this.parent ? [...this.parent.cards, this.card] : [];
  }

  /** @returns {Line | undefined} */
  get next() {
    return this.visited ?? this.children[0];
  }

  /** @returns {Line} */
  get end() {
    return this.next?.end ?? this;
  }

  /**
   * Adds whichever of the cards are new, and returns the node after the last.
   * @type {(cards: string[]) => Line}
   */
  after([card, ...rest]) {
    if (card === undefined) return this;
    let child = this.children.find((each) => each.card === card);
    if (!child) {
      child = new Line(this, card);
      this.children.push(child);
    }
    return child.after(rest);
  }

  /** Makes this the line that steps forward follow. */
  visit() {
    if (!this.parent) return;
    this.parent.visited = this;
    this.parent.visit();
  }

  /** Returns its parent. */
  remove() {
    const parent = must(this.parent);
    parent.children = parent.children.filter((child) => child !== this);
    parent.visited = null;
    return parent;
  }

  /**
   * The node at that depth on this line, or as near to it as the line goes.
   * @type {(depth: number) => Line}
   */
  at(depth) {
    const nearer = depth < this.depth ? this.parent : depth > this.depth && this.next;
    return nearer ? nearer.at(depth) : this;
  }

  /**
   * Asks the engine only once for each `key`, unless the reply is not whole.
   * @template Reply
   * @param {string} key
   * @param {() => Promise<Reply>} find
   * @param {(reply: Reply) => boolean} isWhole
   */
  async remembered(key, find, isWhole = () => true) {
    const reply = /** @type {Reply} */ (this.known.get(key) ?? (await find()));
    if (isWhole(reply)) this.known.set(key, reply);
    return reply;
  }

  /**
   * As in a chess score: "2C 3C (4C 5C) 6C" has 4C and 5C in place of 3C.
   * @returns {string}
   */
  toString() {
    const [main, ...others] = this.children;
    if (!main) return "";
    const branches = others.map((other) => `(${`${other.card} ${other}`.trim()})`);
    return [main.card, ...branches, String(main)].join(" ").trim();
  }

  /** @param {string} text As `toString` gives it. */
  addLines(text) {
    /** @type {Line[]} */
    const resumed = [];
    /** @type {Line} */
    let node = this;
    for (const word of text.match(/[()]|[^\s()]+/g) ?? []) {
      if (word === "(") resumed.push(node);
      node = must(word === "(" ? node.parent : word === ")" ? resumed.pop() : node.after([word]));
    }
  }
}
