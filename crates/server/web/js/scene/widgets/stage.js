/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** @param {Extract<Widget, { kind: "stage" }>} stage */
export function drawStage({ figures }) {
  const drawn = figures.map(({ item, caption }) =>
    h("figure", {}, drawItem(item), h("figcaption", { class: "caption" }, caption)),
  );
  return h("div", { class: "stage", "--figures": figures.length }, drawn);
}
