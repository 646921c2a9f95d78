// What all playing cards share. A card is 100 wide and 150 high.

import { drawing } from "../ui/dom.js";

export const INK = "#33281e";

/** @param {string} shapes */
export function card(shapes) {
  return drawing(
    "0 0 100 150",
    `<rect x=".5" y=".5" width="99" height="149" rx="8" fill="#fffaf0" stroke="#b9ab90"/>${shapes}`,
  );
}

/**
 * @param {string} shapes drawn around the origin, about 20 across
 * @param {number} x
 * @param {number} y
 */
export const place = (shapes, x, y, scale = 1) => `<g transform="translate(${x} ${y}) scale(${scale})">${shapes}</g>`;

/**
 * @param {string} words
 * @param {{ x: number, y: number, size: number, fill: string, anchor?: string }} look
 */
export function lettering(words, { x, y, size, fill, anchor = "middle" }) {
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="700" text-anchor="${anchor}" fill="${fill}">${words}</text>`;
}

/** @param {string} sprite */
export function cardBack(sprite) {
  if (sprite !== "card-back") return undefined;
  const diamonds = Array.from(
    { length: 40 },
    (_, index) => `M${18 + (index % 5) * 16} ${11 + Math.floor(index / 5) * 16}l6 8-6 8-6-8z`,
  );
  return card(`
    <rect x="6" y="6" width="88" height="138" rx="4" fill="#a63a28"/><path d="${diamonds.join("")}" fill="#c4573f"/>
    <circle cx="50" cy="75" r="22" fill="#fffaf0" stroke="#e9b949" stroke-width="3"/>
    <path d="M40 87C33 70 46 62 62 61c1 17-5 28-22 26z" fill="#2f7350"/>
    <path d="m37 91 18-22" stroke="#e9b949" stroke-width="2" stroke-linecap="round"/>`);
}
