// A coin: a golden head, a silver 100, or covered.

import { drawing } from "../ui/dom.js";
import { lettering } from "./card.js";

/**
 * @param {string} metal
 * @param {string} shade
 * @param {string} relief
 */
const face = (metal, shade, relief) => `
  <circle cx="50" cy="50" r="47" fill="${metal}" stroke="${shade}" stroke-width="2"/>
  <circle cx="50" cy="50" r="44" fill="none" stroke="${shade}" stroke-width="3" stroke-dasharray=".9 2.171"/>
  <circle cx="50" cy="50" r="38" fill="#00000012" stroke="${shade}"/>${relief}
  <path d="M17 42a34 34 0 0 1 22-24" fill="none" stroke="#ffffff99" stroke-width="2.5" stroke-linecap="round"/>`;

const HEADS = face(
  "#f2c14e",
  "#96690f",
  `<g stroke="#7d560a" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
    <path d="m35 77 5-13q-9-7-8-19 2-18 19-18 14 1 14 15l5 11-5 2v7q-1 5-9 4l2 11q-12 5-23 0z" fill="#ffe29a"/>
    <path d="M40 62q-12-8-10-21 4-18 22-16 11 1 13 11-12-1-16 9-8 0-5 9z" fill="#dba52f"/><path d="M57 44h3m1 15h3"/></g>`,
);

const TAILS = face(
  "#dfe3e6",
  "#69737b",
  `${lettering("100", { x: 50, y: 60, size: 29, fill: "#3b444b" })}
  <path d="M50 76q-9 2-17-7 10-2 17 7 7-9 17-7-8 9-17 7zM50 21l5 6-5 6-5-6z" fill="#69737b"/>`,
);

/** @type {Record<string, string | undefined>} */
const COINS = {
  "coin-heads": `${HEADS}<g class="reverse" opacity="0">${TAILS}</g>`,
  "coin-tails": `${TAILS}<g class="reverse" opacity="0">${HEADS}</g>`,
  "coin-hidden": face("#3f7d5e", "#1d4a37", lettering("?", { x: 50, y: 67, size: 48, fill: "#fffaf0" })),
};

/** @param {string} sprite */
export function coin(sprite) {
  const shapes = sprite.startsWith("coin-") ? COINS[sprite] : undefined;
  return shapes ? drawing("0 0 100 100", shapes) : undefined;
}
