// The faces of the cards, drawn in a box of 100 by 140.

import { must, shape } from "web/table/dom.js";

/**
 * Each is 20 high, with its middle at the origin.
 * @type {Record<string, string>}
 */
const PIPS = {
  S: "M0-10C3-5 9-2 9 2.5C9 7 3 8 1 4Q1.2 8.6 4 10H-4Q-1.2 8.6-1 4C-3 8-9 7-9 2.5C-9-2-3-5 0-10Z",
  H: "M0 10C-3 4.5-9.5 0-9.5-4.5C-9.5-10-2-11.5 0-5C2-11.5 9.5-10 9.5-4.5C9.5 0 3 4.5 0 10Z",
  D: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
  C: "M0-10A4.6 4.6 0 0 1 3.3-2.2A4.6 4.6 0 1 1 1 4Q1.2 8.6 4 10H-4Q-1.2 8.6-1 4A4.6 4.6 0 1 1-3.3-2.2A4.6 4.6 0 0 1 0-10Z",
  X: "M0-10L2.6-3.3L9.8-3L4.2 1.5L6.1 8.5L0 4.5L-6.1 8.5L-4.2 1.5L-9.8-3L-2.6-3.3Z",
};

/**
 * For each number, the heights of the pips in the two outer columns, and in the middle one.
 * @type {Record<string, number[][]>}
 */
const PIP_ROWS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[26, 55, 85, 114], [70]],
  T: [
    [26, 55, 85, 114],
    [40.5, 99.5],
  ],
};

// The upper half of each figure, as [colour, outline] from the back to the front.
const ROBE = [
  ["robe", "M22 70Q24 55 42 51H62Q80 55 80 70Z"],
  ["gold", "M42 51L52 63L62 51L68 53L54 70H48L36 53Z"],
];
const HEAD = [
  ["skin", "M42 29H62V41Q62 53 52 54Q42 53 42 41Z"],
  ["stroke", "M45.5 37h4M54.5 37h4M52 38v5h-2"],
];
const MOUTH = ["mouth", "M49 47Q52 49.5 55 47"];
/** @type {Record<string, string[][]>} */
const FIGURES = {
  K: [
    ...ROBE,
    ["grey", "M39 28H65Q70 42 66 50H38Q34 42 39 28Z"],
    ...HEAD,
    ["grey", "M42 42Q47 47 52 44Q57 47 62 42Q63 55 52 61Q41 55 42 42Z"],
    MOUTH,
    ["gold", "M39 30L36 13L45 21L52 10L59 21L68 13L65 30Z"],
    ["robe", "M39 27H65V31H39Z"],
  ],
  Q: [
    ...ROBE,
    ["hair", "M40 26H64Q71 40 70 57Q63 58 60 50H44Q41 58 34 57Q33 40 40 26Z"],
    ...HEAD,
    ["hair", "M41 38Q42 27 52 28Q62 27 63 38Q56 35 52 30Q48 35 41 38Z"],
    MOUTH,
    ["gold", "M41 28L38 17Q44 23 46 15Q50 21 52 12Q54 21 58 15Q60 23 66 17L63 28Q52 25 41 28Z"],
  ],
  J: [
    ...ROBE,
    ["gold", "M39 28H65Q66 40 69 46Q65 51 60 47H44Q39 51 35 46Q38 40 39 28Z"],
    ...HEAD,
    MOUTH,
    ["grey", "M58 24Q62 10 78 11Q74 22 62 27Z"],
    ["robe", "M37 31Q32 19 50 18Q68 18 66 31Q52 27 37 31Z"],
  ],
  X: [
    ...ROBE,
    ...HEAD,
    ["mouth", "M46.5 45Q52 52 57.5 45"],
    ["robe", "M41 32Q39 22 31 27Q34 12 47 22Q47 12 52 9Q57 12 57 22Q72 12 75 27Q65 22 63 32Z"],
    ["gold", "M28 29a3 3 0 1 1 0 .1ZM49 9a3 3 0 1 1 0 .1ZM72 29a3 3 0 1 1 0 .1Z"],
  ],
};

const UPSIDE_DOWN = { transform: "rotate(180 50 70)" };

/**
 * To copy a face is quicker than to make it.
 * @type {Map<string, Element>}
 */
const faces = new Map();

/** @param {string} name */
export function drawFace(name) {
  if (!faces.has(name)) faces.set(name, makeFace(name));
  return must(faces.get(name)).cloneNode(true);
}

/** @type {(suit: string, x: number, y: number, size: number, isTurned?: boolean) => Element} */
function pip(suit, x, y, size, isTurned = false) {
  const transform = `translate(${x} ${y}) scale(${(isTurned ? -size : size) / 20})`;
  return shape("path", "pip", { d: PIPS[suit], transform });
}

/** @param {string} name */
function makeFace(name) {
  const [rank, heldAs] = name;
  const suit = rank === "X" ? "X" : heldAs;
  const squeezed = rank === "T" ? { textLength: 25, lengthAdjust: "spacingAndGlyphs" } : {};
  const letters = { T: "10", X: "Jk" }[rank] ?? rank;
  const half = () => [
    shape("text", rank === "X" ? "small-index" : "", { x: 15, y: 30, ...squeezed }, letters),
    pip(suit, 15, 46, 21),
    ...(FIGURES[rank] ?? []).map(([colour, d]) => shape("path", `figure ${colour}`, { d })),
    ...(FIGURES[rank] ? [shape("path", "frame", { d: "M32 6H93V78" }), pip(suit, 82, 42, 14)] : []),
  ];
  const [outer, middle] = PIP_ROWS[rank] ?? [[], []];
  const spots = [
    ...outer.flatMap((y) => [
      [37, y],
      [63, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  return shape(
    "svg",
    `face suit-${suit}`,
    { viewBox: "0 0 100 140", "aria-hidden": true },
    shape("g", "", {}, ...half()),
    shape("g", "", UPSIDE_DOWN, ...half()),
    ...spots.map(([x, y]) => pip(suit, x, y, outer.length > 3 ? 16 : 19, y > 70)),
    ...(rank === "A" ? [pip(suit, 50, 70, suit === "S" ? 54 : 42)] : []),
  );
}
