/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/**
 * When each figure came on stage. Every move redraws the scene, and a spinning wheel must neither stop nor start anew.
 * @type {Map<string, number>}
 */
let entrances = new Map();

/** @param {Extract<Widget, { kind: "stage" }>} stage */
export function drawStage({ figures }) {
  const [earlier, now] = [entrances, performance.now()];
  entrances = new Map();
  const drawn = figures.map(({ item, caption }) => {
    const key = `${item.id} ${item.sprite}`;
    const entrance = earlier.get(key) ?? now;
    entrances.set(key, entrance);
    const since = `${Math.round(entrance - now)}ms`;
    return h("figure", { "--since": since }, drawItem(item), h("figcaption", { class: "caption" }, caption));
  });
  return h("div", { class: figures.length === 1 ? "stage lone" : "stage", "--figures": figures.length }, drawn);
}
