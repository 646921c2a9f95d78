/** @import { Item, Widget } from "protocol" */

import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

const LOOKS = { hand: "hand", table: "played", aside: "aside", hidden: "concealed", stack: "stack" };
/** More than these, side by side on a phone, leave too little of each to tap. */
const MOST_IN_A_ROW = 8;

/** @param {Item} card whose label may end with its player, in brackets */
function playedBy({ label }) {
  const player = /^[^(]+\((.+)\)$/.exec(label)?.[1];
  return player && h("span", { class: "played-by", "aria-hidden": "true" }, player);
}

/** @param {number} index */
const tiltOf = (index) => Math.sin(index * 2.4 - 0.7).toFixed(2);

/** @param {Extract<Widget, { kind: "cards" }>} widget */
export function drawCards({ title, spread, seat, cards }) {
  const faceDown = spread === "hidden" || spread === "stack";
  const count = cards.length;
  const isSeated = Boolean(seat) && spread !== "aside";
  const names = cards.map((card) => spread === "table" && playedBy(card));
  const places = cards.map((card, index) =>
    h("div", { class: "place", "--index": index, "--tilt": tiltOf(index) }, drawItem(card), names[index]),
  );
  return h(
    "div",
    {
      class: ["cards", LOOKS[spread], count > MOST_IN_A_ROW && "long", isSeated && "seated"].filter(Boolean).join(" "),
      "--count": count,
      "--half": Math.ceil(count / 2),
      role: "group",
      "aria-label": faceDown ? `${title}, ${t("cardCount", { count })}` : title,
    },
    h("div", { class: names.some(Boolean) ? "fan signed" : "fan", "aria-hidden": faceDown && "true" }, places),
    isSeated && h("ul", { class: "chair", "data-seat": seat }),
    h("h2", { class: "caption" }, h("span", {}, title), faceDown && h("span", { class: "count" }, String(count))),
  );
}
