/** @import { Item, Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawWord } from "./word.js";

/** @param {Item} link whose first and last letters are what holds the chain together */
function drawLink({ label }) {
  const [first, ...middle] = label;
  const last = middle.pop();
  return h("li", {}, h("span", {}, h("b", {}, first), middle.join(""), last && h("b", {}, last)));
}

/** @param {Item} link */
function spelled(link) {
  const letters = [...link.label].map((letter, index, all) => {
    const mark = index === all.length - 1 ? /** @type {const} */ ("last") : null;
    return { ...link, id: `${link.id}-${index}`, glyph: letter, label: letter, mark };
  });
  return drawWord({ kind: "word", letters });
}

/** @param {Extract<Widget, { kind: "chain" }>} chain */
export function drawChain({ title, links }) {
  const latest = links.at(-1);
  return h(
    "div",
    { class: "chain" },
    h("h2", { class: "caption" }, title),
    h("ol", { class: "scrolls", tabindex: 0 }, links.map(drawLink)),
    latest && spelled(latest),
  );
}
