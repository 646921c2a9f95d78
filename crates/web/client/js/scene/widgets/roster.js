/** @import { Widget } from "protocol" */

import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {Extract<Widget, { kind: "roster" }>} roster */
export function drawRoster({ title, entries }) {
  const drawn = entries.map(({ name, items, outcome, has_won: hasWon }) =>
    h(
      "li",
      { class: hasWon && "has-won" },
      h("strong", {}, hasWon && h("span", { role: "img", "aria-label": t("winner") }, "★ "), name),
      h("div", { class: "things" }, items.map(drawItem)),
      h("span", { class: "outcome" }, outcome),
    ),
  );
  const holdsCards = entries.some(({ items }) => items.some(({ sprite }) => sprite.startsWith("card-")));
  return h(
    "div",
    { class: holdsCards ? "roster of-cards" : "roster", "--half": Math.ceil(entries.length / 2) },
    title && h("h2", { class: "caption" }, title),
    h("ul", { "aria-label": title }, drawn),
  );
}
