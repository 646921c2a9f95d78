// Items and cells, the parts that every widget is built from.

/** @import { Cell, Item } from "protocol" */

import { artwork } from "../art/index.js";
import { h } from "../ui/dom.js";

/** A monospace character's width over its height. */
const CHARACTER_ASPECT = 0.6;

/**
 * An item's looks alone, for where it is only mentioned: beside a name, in a palette.
 * @param {Item} item
 */
export function picture(item) {
  const drawn = artwork(item.sprite);
  const attributes = {
    class: drawn ? "item drawn" : item.glyph.includes("\n") ? "item" : "item lettered",
    role: "img",
    "aria-label": item.label,
    "data-sprite": item.sprite,
    "data-tone": item.tone,
  };
  return h("span", attributes, drawn ?? glyph(item.glyph));
}

/**
 * An item on the table, which can move and be tapped.
 * @param {Item} item
 */
export function drawItem(item) {
  const element = picture(item);
  element.dataset.id = item.id;
  if (item.mark) element.dataset.mark = item.mark;
  return element;
}

/** @param {Cell} cell */
export function drawCell({ id, items, mark }) {
  const label = [id, ...(items ?? []).map((item) => item.label)].join(": ");
  const attributes = { class: "cell", role: "group", "aria-label": label, "data-id": id, "data-mark": mark };
  const holds = items?.length ? (items.find((item) => item.mark)?.mark ?? true) : false;
  const crowd = Math.ceil(Math.sqrt(items?.length || 1));
  return h("div", { ...attributes, "data-holds": holds, "--crowd": crowd }, items?.map(drawItem));
}

/** @param {string} text */
function glyph(text) {
  const lines = text.split("\n");
  const span = Math.max(lines.length, ...lines.map((line) => [...line].length * CHARACTER_ASPECT));
  return h("span", { class: lines.length > 1 ? "glyph figure" : "glyph", "--span": span }, text);
}
