// A draft: the cards that have been placed by clicking. Only the engine says if it is a deal.

/** @import { Draft, Rules } from "web/board/replies.js" */

/**
 * Where cards can be put. `mark` is what a card of the pack shows once it is there.
 * @typedef {{ key: string, title: string, mark: string, cards: string[] }} Pile
 */

/** The keys of a record that the editor has no field for. */
export const HISTORY = ["passing", "passes", "bids", "claimed_by"];

/** @param {number} seat */
export const handKey = (seat) => `hands ${seat}`;

/**
 * The state of the editor before any card is placed.
 * @param {Rules} rules
 */
export function emptyEditor(rules) {
  const bySeat = () => rules.seats.map(() => []);
  const draft = { hands: bySeat(), taken: bySeat(), widow: [] };
  return { draft, receiver: handKey(0), isDraftNew: false };
}

/** @type {(draft: Draft, rules: Rules) => Pile[]} */
export function pilesOf(draft, rules) {
  /** @type {(kind: "hands" | "taken", words: string, prefix: string) => Pile[]} */
  const ofSeats = (kind, words, prefix) =>
    rules.seats.map((title, seat) => ({
      key: `${kind} ${seat}`,
      title: words + title,
      mark: prefix + title.at(rules.seats.length === 4 ? 0 : -1),
      cards: draft[kind][seat],
    }));
  const widow = { key: "widow", title: "The widow", mark: "wi", cards: draft.widow };
  const hasWidow = rules.widow_size > 0 || draft.widow.length > 0;
  return [
    ...ofSeats("hands", "", ""),
    ...(hasWidow ? [widow] : []),
    ...ofSeats("taken", "Taken by ", "t"),
  ];
}

/** @param {Draft} draft */
export const placedCards = ({ hands, widow, taken }) => [...hands, widow, ...taken].flat();

/** @type {(draft: Draft, rules: Rules) => boolean} */
export const isEnding = (draft, rules) =>
  draft.hands.every((hand) => hand.length < rules.hand_size);

/** @param {Draft} draft */
export const playsOf = (draft) => [draft.plays ?? []].flat().join(" ");

/**
 * The size that most hands have, which the others are then marked for missing.
 * @param {Draft} draft
 */
export function usualSize({ hands }) {
  const sizes = hands.map((hand) => hand.length);
  /** @param {number} size */
  const count = (size) => sizes.filter((each) => each === size).length;
  return sizes.sort((a, b) => b - a).reduce((a, b) => (count(b) > count(a) ? b : a));
}

/** @type {(draft: Draft, rules: Rules) => object} */
export function recordOf(draft, rules) {
  const { widow, broken, ...rest } = draft;
  return {
    ...rest,
    game: rules.game,
    options: rules.options,
    ...(widow.length ? { widow } : {}),
    ...(isEnding(draft, rules) ? { broken } : {}),
  };
}
