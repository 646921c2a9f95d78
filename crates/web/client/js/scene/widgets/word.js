/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {Extract<Widget, { kind: "word" }>} word */
export function drawWord({ letters }) {
  const tiles = letters.map((letter) => {
    const tile = drawItem(letter);
    tile.classList.toggle("blank", letter.glyph === "_");
    return tile;
  });
  return h("div", { class: "word", "--letters": letters.length }, tiles);
}
