/** @import { Item, Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {Item[]} people */
const bank = (people) => h("div", { class: "bank" }, people.map(drawItem));

/** @param {Extract<Widget, { kind: "river" }>} river */
export function drawRiver({ left, right, boat, boat_on_right: onRight }) {
  const water = h("div", { class: onRight ? "water moored-right" : "water" }, drawItem(boat));
  const crowd = Math.ceil(Math.sqrt((left.length + right.length) / 2));
  return h(
    "div",
    { class: "fit" },
    h("div", { class: "river", "--abreast": Math.max(crowd, 2) }, bank(left), water, bank(right)),
  );
}
