/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";
import { fit } from "../room.js";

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
  const slender = heaps.some(({ items }) => items[0]?.sprite === "match");
  const [across, deep] = arrangement(Math.max(...heaps.map(({ items }) => items.length)), slender);
  const layout = { "--heaps": heaps.length, "--across": across, "--deep": deep };
  return fit(h("div", { class: slender ? "heaps slender" : "heaps", ...layout }, lines));
}

/**
 * Columns and rows for the largest heap. The least sizes keep things from growing as the heaps shrink.
 * @param {number} count
 * @param {boolean} slender such things lie in long rows
 */
function arrangement(count, slender) {
  const across = slender ? Math.min(Math.max(count, 7), 20) : Math.max(5, Math.ceil(Math.sqrt(count * 2.5)));
  return [across, Math.max(slender ? 1 : 2, Math.ceil(count / across))];
}
