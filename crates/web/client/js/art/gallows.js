// A gallows on a page of an exercise book. What is yet to be drawn is dotted in.

import { drawing } from "../ui/dom.js";
import { INK } from "./card.js";

const TIMBER = ["M14 90h60", "M28 90V12M28 78 19 90m9-12 9 12", "M24 12h46M28 29l17-17"];
const FIGURE = [
  "M66 14v11",
  "M66 25a8.5 8.5 0 1 0 .01 0",
  "M66 42v21",
  "m66 47-11 10",
  "m66 47 11 10",
  "m66 63-9 15",
  "m66 63 9 15",
];
const STROKES = [...TIMBER, ...FIGURE];
const WITH_HEAD = TIMBER.length + 2;

const PAGE = `<rect width="100" height="100" rx="4" fill="#fffaf0"/>
  <path d="M0 18h100M0 36h100M0 54h100M0 72h100M0 90h100" stroke="#cfdcea" stroke-width=".5"/>
  <path d="M9 0v100" stroke="#eeb1a4" stroke-width=".5"/>`;

/** @param {number} drawn how many strokes */
function expression(drawn) {
  if (drawn < WITH_HEAD) return "";
  const eyes = drawn < STROKES.length ? "M63 31v1.5m6-1.5v1.5" : "m61.5 30 3 3m0-3-3 3m6-3 3 3m0-3-3 3";
  const mouth = `M63 37.5q3 ${WITH_HEAD + 1 - drawn} 6 0`;
  return `<path d="${eyes}${mouth}" stroke="${INK}" stroke-width="1.2"/>`;
}

/** @param {string} sprite */
export function gallows(sprite) {
  const drawn = Number(/^gallows-(\d+)$/.exec(sprite)?.[1]);
  if (Number.isNaN(drawn)) return undefined;
  const strokes = STROKES.map((path, index) => {
    if (index >= drawn) return `<path d="${path}" stroke="#b9ab90" stroke-dasharray="0 2.5"/>`;
    const pen = index < TIMBER.length ? `stroke="#9a6238" stroke-width="4"` : `stroke="${INK}" stroke-width="2.2"`;
    return `<path d="${path}" ${pen} pathLength="1" class="${index === drawn - 1 ? "newest" : ""}"/>`;
  });
  return drawing(
    "0 0 100 100",
    `${PAGE}<g fill="none" stroke-linecap="round">${strokes.join("")}${expression(drawn)}</g>`,
  );
}
