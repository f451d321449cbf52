// A position, as the library describes it for drawing. The rules and the words stay on that side.

/**
 * @typedef {object} Seating
 * @property {{ title: string, name?: string }[]} seats
 * @property {number} bottom The seat that is nearest the reader.
 * @property {number} [hand_size]
 */

/**
 * What stays the same all through a deal.
 * @typedef {Seating & {
 *   title: string, notes: string, feat: string, hand_size: number,
 *   has_slams: boolean, has_partners: boolean,
 * }} Table
 */

/**
 * @typedef {object} Trick
 * @property {Record<number, string>} cards By seat.
 * @property {number} leader
 * @property {number | null} winner Null until it is finished.
 */

/**
 * Cards as they lie on the table. One that is face down is null.
 * @typedef {object} Layout
 * @property {(string | null)[][]} hands
 * @property {(string | null)[]} widow
 * @property {string} stage
 * @property {string[]} remarks
 * @property {number | null} [seat] The one to move.
 * @property {number[]} [points]
 * @property {string[][]} [taken]
 * @property {Trick | null} [trick]
 * @property {Trick | null} [last_trick]
 */

/** @typedef {"passing" | "bidding" | "play" | "over"} Phase */

/**
 * With a `viewer`, it holds nothing that the seat cannot know.
 * @typedef {Required<Layout> & {
 *   phase: Phase, viewer: number | null, legal: string[], received: string[],
 * }} Picture
 */

export {};
