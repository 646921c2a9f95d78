/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {Extract<Widget, { kind: "heaps" }>} widget */
export function drawHeaps({ heaps }) {
  const lines = heaps.map(({ label, items }) =>
    h(
      "div",
      { class: "heap", role: "group", "aria-label": label },
      h("span", { class: "caption" }, label),
      h("div", { class: "things" }, items.map(drawItem)),
      h("span", { class: "count" }, String(items.length)),
    ),
  );
  const longest = Math.max(...heaps.map(({ items }) => items.length));
  return h(
    "div",
    { class: "fit" },
    h("div", { class: "heaps sheet", "--heaps": heaps.length, "--longest": longest }, lines),
  );
}
