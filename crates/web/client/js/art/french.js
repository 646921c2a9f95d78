// The French pack.

import { card, INK, lettering, place } from "./card.js";
import { bust } from "./court.js";

const RED = "#c22d23";

/** @type {Record<string, string>} */
const SUITS = {
  s: "M0-11C15 0 9 10 1 4l3 7h-8l3-7C-9 10-15 0 0-11z",
  h: "M0 10C-16-1-9-14 0-5c9-9 16 4 0 15z",
  d: "M0-11 8.5 0 0 11-8.5 0z",
  c: "M1 4l3 7h-8l3-7a5 5 0 1 1-3-6 5.2 5.2 0 1 1 8 0 5 5 0 1 1-3 6z",
};

/** @type {Record<string, string | undefined>} */
const COURT = { J: "lad", Q: "queen", K: "king" };

/** For 2 to 10: how many pips stand in each side column, and how far down those between them are, from 0 to 1. */
const LAYOUTS = /** @type {[number, number[]][]} */ ([
  [0, [0, 1]],
  [0, [0, 0.5, 1]],
  [2, []],
  [2, [0.5]],
  [3, []],
  [3, [0.25]],
  [3, [0.25, 0.75]],
  [4, [0.5]],
  [4, [1 / 6, 5 / 6]],
]);

/**
 * @param {string} pip
 * @param {number} count
 */
function pips(pip, count) {
  const [side, middle] = LAYOUTS[count - 2];
  const at = (/** @type {number} */ x, /** @type {number} */ down) => place(pip, x, 48 + down * 82, 0.95);
  const sides = Array.from({ length: side }, (_, row) => at(40, row / (side - 1)) + at(80, row / (side - 1)));
  return [...sides, ...middle.map((down) => at(60, down))].join("");
}

/** @param {string} sprite which starts with `bold-` for a face that can be read when it is tiny */
export function frenchCard(sprite) {
  const [, bold, rank, suit] = /^(bold-)?card-([2-9TJQKA])([shdc])$/.exec(sprite) ?? [];
  if (!rank) return undefined;
  const fill = "hd".includes(suit) ? RED : INK;
  const pip = `<path d="${SUITS[suit]}" fill="${fill}"/>`;
  const title = rank === "T" ? "10" : rank;
  if (bold) return card(lettering(title, { x: 50, y: 68, size: 72, fill }) + place(pip, 50, 109, 2.8));
  const index =
    lettering(title, { x: rank === "T" ? 2 : 6, y: 28, size: rank === "T" ? 23 : 27, fill, anchor: "start" }) +
    place(pip, 16, 45, 0.95);
  const who = COURT[rank];
  if (who) return card(index + place(bust(who, fill === RED ? RED : "#35588f"), 58, 87, 1.15));
  return card(index + (rank === "A" ? place(pip, 54, 90, 2.8) : pips(pip, Number(title))));
}
