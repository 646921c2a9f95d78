// A wheel of ten pockets, its numbers as they stand on the cloth, and stacks of chips.

import { drawing } from "../ui/dom.js";
import { lettering } from "./card.js";

const POCKETS = 10;
const POCKET_DEGREES = 360 / POCKETS;
const AROUND_ORIGIN = "-50 -50 100 100";

/** @param {number} number */
const colourOf = (number) => (number === 0 ? "#1f8a4c" : number % 2 === 1 ? "#c4321f" : "#26211c");

/**
 * The pocket of the number that came up is at the top, with the ball in it.
 * @param {string} sprite
 */
export function wheel(sprite) {
  const [whole, landed] = /^wheel(?:-(\d))?$/.exec(sprite) ?? [];
  if (!whole) return undefined;
  const pockets = Array.from(
    { length: POCKETS },
    (_, number) => `<g transform="rotate(${(number - Number(landed ?? 0)) * POCKET_DEGREES})">
      <path d="M0 0-12.36-38.04a40 40 0 0 1 24.72 0z" fill="${colourOf(number)}" stroke="#e9c873" stroke-width=".7"/>
      ${lettering(String(number), { x: 0, y: -29.5, size: 10.5, fill: "#fff" })}</g>`,
  );
  const ball = `<g class="ball"><circle cy="-22" r="3.6" fill="#fff" stroke="#00000080" stroke-width=".6"/></g>`;
  return drawing(
    AROUND_ORIGIN,
    `<circle r="49" fill="#7a4524" stroke="#3d2412"/><circle r="43.5" fill="none" stroke="#a8683a" stroke-width="5"/>
    <g class="rotor">${pockets.join("")}
      <circle r="27" fill="#00000040" stroke="#e9c873" stroke-width=".7"/><circle r="17" fill="#b9793f" stroke="#e9c873"/>
      <path d="M-8-8 8 8M8-8-8 8" stroke="#ffe29a" stroke-width="2.6" stroke-linecap="round"/>
      <circle r="4" fill="#f2c14e" stroke="#96690f" stroke-width=".7"/></g>
    <path d="M-4-49h8L0-41z" fill="#ffe29a" stroke="#3d2412" stroke-width=".6"/>${landed ? ball : ""}`,
  );
}

/** @param {string} sprite */
export function pocket(sprite) {
  const [, number] = /^pocket-(\d)$/.exec(sprite) ?? [];
  if (!number) return undefined;
  const disc = `<circle r="38" fill="${colourOf(Number(number))}" stroke="#fffaf0" stroke-width="2"/>`;
  return drawing(AROUND_ORIGIN, disc + lettering(number, { x: 0, y: 17, size: 48, fill: "#fff" }));
}

/** @param {string} sprite */
export function chips(sprite) {
  const count = Number(/^chips-([1-5])$/.exec(sprite)?.[1]);
  if (!count) return undefined;
  const stack = Array.from(
    { length: count },
    (_, index) => `<g transform="translate(0 ${(count - 2) * 6 - index * 13})">
      <path d="M-40 0v11a40 21 0 0 0 80 0V0" fill="#1f4a8c" stroke="#14284a" stroke-width="1.5"/>
      <path d="M-28 16v9M0 22v9M28 16v9" stroke="#fffaf0" stroke-width="9"/>
      <ellipse rx="40" ry="21" fill="#3f7ad1" stroke="#14284a" stroke-width="1.5"/>
      <ellipse rx="33" ry="16.5" fill="none" stroke="#fffaf0" stroke-width="5" pathLength="16" stroke-dasharray="1"/>
      <ellipse rx="19" ry="9" fill="#fffaf0"/></g>`,
  );
  return drawing(AROUND_ORIGIN, stack.join(""));
}
