// A room in words, and the top list.

/** @import { RankedChest } from "labyrinth" */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { picture } from "./art.js";
import { words } from "./words.js";

/** Descriptions are wrapped for a terminal. A line that is this long was broken only for that. */
const WRAPPED_LINE = /(.{60})\n(?!\n)/g;

/** @param {string} description */
export function story(description) {
  const [first, ...rest] = description.split("\n");
  return [h("h2", {}, first), h("p", {}, rest.join("\n").replace(WRAPPED_LINE, "$1 "))];
}

/** @param {RankedChest[]} chests */
export function showTopList(chests) {
  const rows = chests.map(({ rank, name, gold }) =>
    h("li", {}, h("b", {}, `${rank}.`), h("span", {}, name), words("goldCount", { count: gold }), picture("gold")),
  );
  openDialog(words("top"), rows.length > 0 ? h("ol", { class: "richest" }, rows) : h("p", {}, words("topEmpty")));
}
