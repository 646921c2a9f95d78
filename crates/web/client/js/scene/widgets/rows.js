/** @import { Entry, Item, Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {string | Item} part */
const isMarked = (part) => typeof part !== "string" && Boolean(part.mark);

/** @param {Entry} entry */
function drawEntry(entry) {
  if (typeof entry === "string") return h("td", {}, entry);
  return h("td", {}, h("div", { class: "things" }, entry.map(drawItem)));
}

/** @param {Extract<Widget, { kind: "rows" }>} widget */
export function drawRows({ title, header, rows }) {
  const table = h(
    "table",
    {},
    header.length > 0 &&
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          header.map((text) => h(text ? "th" : "td", {}, text)),
        ),
      ),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", { class: row.flat().some(isMarked) && "marked" }, row.map(drawEntry))),
    ),
  );
  return h(
    "div",
    { class: "rows sheet", hidden: rows.length === 0 },
    title && h("h2", { class: "caption" }, title),
    h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": title }, table),
  );
}
