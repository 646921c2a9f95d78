// Lays out a scene's widgets. Neighbours that belong side by side share a band.

/** @import { Item, Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawCardTable } from "./card-table.js";
import { drawCards } from "./cards.js";
import { drawChain } from "./chain.js";
import { drawCourse } from "./course.js";
import { drawGauges } from "./gauges.js";
import { drawGraph } from "./graph.js";
import { drawGrid } from "./grid.js";
import { drawHeaps } from "./heaps.js";
import { drawRiver } from "./river.js";
import { drawRoster } from "./roster.js";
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
    case "course":
      return drawCourse(widget);
    case "cards":
      return drawCards(widget);
    case "card_table":
      return drawCardTable(widget);
    case "heaps":
      return drawHeaps(widget);
    case "river":
      return drawRiver(widget);
    case "rows":
      return drawRows(widget);
    case "roster":
      return drawRoster(widget);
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
    case "course":
    case "heaps":
    case "river":
      return "boards";
    case "cards":
      return { hand: "near", hidden: "far", table: "middle", aside: "middle", stack: "middle" }[widget.spread];
    case "rows":
      return "lists";
    case "roster":
      return "rosters";
    case "note":
      return widget.skin.endsWith("bubble") ? "speeches" : "line";
    default:
      return "line";
  }
}

/** @param {Widget} widget */
const isCard = (widget) => widget.kind === "note" && widget.skin === "card";

/** @param {Widget} widget */
const isShown = (widget) => widget.kind !== "note" || widget.skin !== "legend";

/**
 * A card with a table below it has been answered. Both are past once another card has been turned up.
 * @param {Widget[]} widgets
 */
function pastOf(widgets) {
  const answered = widgets.findIndex((widget, index) => isCard(widget) && widgets[index + 1]?.kind === "rows");
  return answered >= 0 && widgets.slice(answered + 1).some(isCard) ? widgets.slice(answered, answered + 2) : [];
}

/** @param {string} name */
function drawBand(name) {
  if (name === "speeches") return h("div", { class: "band speeches scrolls", tabindex: 0 });
  return h("div", { class: `band ${name}` });
}

/** @param {Widget[]} widgets */
export function drawWidgets(widgets) {
  /** @type {HTMLElement[]} */
  const bands = [];
  const past = pastOf(widgets);
  for (const widget of widgets.filter(isShown)) {
    const band = bandOf(widget);
    if (band === "line" || !bands.at(-1)?.classList.contains(band)) bands.push(drawBand(band));
    bands.at(-1)?.append(draw(widget));
    if (past.includes(widget)) bands.at(-1)?.classList.add("past");
  }
  return bands;
}

/** @param {Item} item whose sprite is such as `peg-red` */
const familyOf = ({ sprite }) => sprite?.split("-")[0];

/** @param {Widget} widget */
function features(widget) {
  switch (widget.kind) {
    case "grid":
      return [widget.skin, widget.cells.length === widget.column_labels.length && "strip"];
    case "cards":
      return ["cards", widget.spread, widget.spread === "table" && widget.seat && "showdown"];
    case "stage":
      return ["stage", ...widget.figures.map(({ item }) => familyOf(item))];
    case "rows": {
      const items = widget.rows.flat(2).filter((entry) => typeof entry !== "string");
      return [widget.rows.length > 0 && "rows", ...items.map(familyOf)];
    }
    default:
      return [widget.kind];
  }
}

/**
 * What a scene is made of, in words by which the styles lay it out.
 * @param {Widget[]} widgets
 */
export const featuresOf = (widgets) =>
  [...new Set(widgets.filter(isShown).flatMap(features))].filter(Boolean).join(" ");
