// The Hungarian pack: hearts, bells, leaves and acorns.

import { t } from "../i18n.js";
import { drawing } from "../ui/dom.js";
import { card, INK, lettering, place } from "./card.js";
import { bust } from "./court.js";

/** @param {string} shapes */
const outlined = (shapes) =>
  `<g stroke="${INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">${shapes}</g>`;

/** @type {Record<string, { colour: string, wash: string, pip: string }>} */
const SUITS = {
  piros: {
    colour: "#bf3326",
    wash: "#fbe3d8",
    pip: outlined(
      `<path d="M0 10C-16-1-9-14 0-5c9-9 16 4 0 15z" fill="#e0483a"/><path d="M0-5c9-9 16 4 0 15z" fill="#b92a20"/>`,
    ),
  },
  tok: {
    colour: "#9a6208",
    wash: "#fcefc6",
    pip: outlined(`<circle cy="-9" r="2" fill="none"/><circle cy="9.5" r="2" fill="#c8372a"/><circle r="8.8" fill="#f2bd3a"/>
      <path d="M-8.6 2a8.8 8.8 0 0 0 17.2 0z" fill="#3f8f4f"/><path d="M-8.7-1.5H8.7v4H-8.7z" fill="#d6402f"/>`),
  },
  zold: {
    colour: "#2b7340",
    wash: "#e2f0d4",
    pip: outlined(`<path d="M0-11C14-1 11 11 0 6c-11 5-14-7 0-17z" fill="#7dbb55"/><path d="M0-11C14-1 11 11 0 6z" fill="#2f8446"/>
      <path d="M0-6v17M0 3l-5-3M0-1l-3-3" fill="none"/>`),
  },
  makk: {
    colour: "#7a4a21",
    wash: "#f1e3cf",
    pip: outlined(`<path d="M-6 2C-7-6-4-10 0-11 4-10 7-6 6 2z" fill="#e9a63a"/><path d="M0-11C4-10 7-6 6 2H0z" fill="#c4532b"/>
      <path d="M0 8v3.5" stroke-width="2"/><path d="M-8 1H8C8 11-8 11-8 1z" fill="#5d7f35"/><path d="M-4 4v1m4-1v2m4-2v1"/>`),
  },
};

/** @type {Record<string, string>} */
const NUMERALS = { 7: "VII", 8: "VIII", 9: "IX", 10: "X" };

/** @type {Record<string, Parameters<typeof t>[0]>} */
const COURT = { also: "underKnave", felso: "overKnave", kiraly: "king", asz: "ace" };

/**
 * Two columns, and an odd pip between them.
 * @param {string} pip
 * @param {number} count
 */
function pips(pip, count) {
  const rows = Math.min(Math.floor(count / 2), 4);
  const columns = Array.from({ length: rows }, (_, row) => 49 + (row * 78) / (rows - 1));
  const middle = { 7: [68], 9: [88], 10: [62, 114] }[count] ?? [];
  return [
    ...columns.flatMap((y) => [place(pip, 24, y, 1.1), place(pip, 76, y, 1.1)]),
    ...middle.map((y) => place(pip, 50, y, 1.1)),
  ].join("");
}

/**
 * As on the real cards, the felső has its suit at the top and the alsó at the bottom.
 * @param {string} rank
 * @param {string} pip
 * @param {string} colour
 */
function face(rank, pip, colour) {
  switch (rank) {
    case "also":
      return place(bust("lad", colour), 54, 73, 1.15) + place(pip, 26, 123, 1.6);
    case "felso":
      return place(bust("officer", colour), 58, 90, 1.1) + place(pip, 24, 53, 1.5);
    case "kiraly":
      return place(bust("king", colour), 50, 88, 1.15) + place(pip, 19, 47, 1) + place(pip, 81, 47, 1);
    case "asz":
      return `<circle cx="50" cy="88" r="38" fill="#fffaf0" stroke="${colour}" stroke-width="4" stroke-dasharray="0 7.46" stroke-linecap="round"/>
        ${place(pip, 50, 88, 2.7)}`;
    default:
      return pips(pip, Number(rank));
  }
}

/** @param {string} sprite */
export function hungarianCard(sprite) {
  const [, suit, rank] = /^card-(piros|tok|zold|makk)-([789]|10|also|felso|kiraly|asz)$/.exec(sprite) ?? [];
  if (!suit) return undefined;
  const { colour, wash, pip } = SUITS[suit];
  const title = lettering(NUMERALS[rank] ?? t(COURT[rank]), {
    x: 29,
    y: 25,
    size: rank.length > 2 ? 20 : 24,
    fill: colour,
    anchor: "start",
  });
  return card(
    `<rect x="6" y="32" width="88" height="112" rx="5" fill="${wash}"/>${place(pip, 16, 17, 0.9)}${title}${face(rank, pip, colour)}`,
  );
}

/** @param {string} sprite */
export function suitSign(sprite) {
  const [, suit] = /^suit-(piros|tok|zold|makk)$/.exec(sprite) ?? [];
  return suit ? drawing("-13 -13 26 26", SUITS[suit].pip) : undefined;
}
