// The few words that several screens share.

import { fillHeader, ifChanged } from "web/table/parts.js";

/** @import { Seating } from "web/table/picture.js" */

/** @param {string} title */
export function drawTitle(title, notes = "") {
  fillHeader(title, notes);
  ifChanged("title", [title], () => {
    document.title = `${title} · heartless`;
  });
}

/** @type {(table: Seating, seats: (number | string)[]) => string} */
export const sideTitle = (table, seats) =>
  seats.map((seat) => table.seats[Number(seat)].title).join(" and ");

/** @param {Seating} table */
export const titlesOf = (table) => table.seats.map(({ title }) => title);

/** @type {(titles: string[]) => [number, string][]} */
export const seatChoices = (titles) => [...titles.entries()];

/** @param {string} cause */
export const unsavedWarning = (cause) =>
  `Matches are not being saved: ${cause}. Export one before you close the page, or it is lost.`;
