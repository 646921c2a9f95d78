// A number on a slip of paper, or the back of one.

import { drawing } from "../ui/dom.js";
import { INK, lettering } from "./card.js";

/** @param {string} sprite */
export function slip(sprite) {
  const [, number] = /^slip-(\d+|hidden)$/.exec(sprite) ?? [];
  if (!number) return undefined;
  const [words, paper, fill] = number === "hidden" ? ["?", "#f2c14e", INK] : [number, "#fffaf0", "#235ea8"];
  const size = Math.min(46, 104 / words.length);
  return drawing(
    "0 0 100 100",
    `<g transform="rotate(${number === "hidden" ? 3 : -3} 50 50)">
      <path d="M8 12h84v64L77 91H8z" fill="${paper}"/><path d="M92 76H77v15z" fill="#00000033"/>
      ${lettering(words, { x: 50, y: 54 + size * 0.35, size, fill })}
      <circle cx="50" cy="14" r="5.5" fill="#d9492f" stroke="#8c2816"/></g>`,
  );
}
