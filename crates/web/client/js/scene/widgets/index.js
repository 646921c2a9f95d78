// Lays out a scene's widgets. Neighbours that belong side by side share a band.

/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawCards } from "./cards.js";
import { drawChain } from "./chain.js";
import { drawGauges } from "./gauges.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawHeaps } from "./heaps.js";
import { drawRiver } from "./river.js";
import { drawRows } from "./rows.js";
import { drawStage } from "./stage.js";
import { drawTrack } from "./track.js";
import { drawWord } from "./word.js";

/** @param {Widget} widget */
function draw(widget) {
  switch (widget.kind) {
    case "grid":
      return drawGrid(widget);
    case "graph":
      return drawGraph(widget);
    case "track":
      return drawTrack(widget);
    case "cards":
      return drawCards(widget);
    case "heaps":
      return drawHeaps(widget);
    case "river":
      return drawRiver(widget);
    case "rows":
      return drawRows(widget);
    case "word":
      return drawWord(widget);
    case "stage":
      return drawStage(widget);
    case "chain":
      return drawChain(widget);
    case "gauges":
      return drawGauges(widget);
    case "note":
      return h("p", { class: "note", "data-skin": widget.skin }, widget.text);
  }
}

/** @param {Widget} widget */
function bandOf(widget) {
  switch (widget.kind) {
    case "grid":
    case "graph":
    case "track":
    case "heaps":
    case "river":
      return "boards";
    case "cards":
      return { hand: "near", hidden: "far", table: "middle", aside: "middle", stack: "middle" }[widget.spread];
    case "rows":
      return "lists";
    default:
      return "line";
  }
}

/** @param {Widget[]} widgets */
export function drawWidgets(widgets) {
  /** @type {HTMLElement[]} */
  const bands = [];
  for (const widget of widgets) {
    if (widget.kind === "note" && widget.skin === "legend") continue;
    const band = bandOf(widget);
    if (band === "line" || !bands.at(-1)?.classList.contains(band)) bands.push(h("div", { class: `band ${band}` }));
    bands.at(-1)?.append(draw(widget));
  }
  return bands;
}
