// The frame that grids, graphs and tracks share: as large as its space allows, with coordinates along two edges.

import { h } from "../../ui/dom.js";

/**
 * @typedef {object} Frame
 * @property {string} look
 * @property {number} columns
 * @property {number} rows
 * @property {string[]} [columnLabels]
 * @property {string[]} [rowLabels]
 * @property {string | null} [title]
 */

/**
 * @param {Frame} frame
 * @param {Element[]} cells
 */
export function board({ look, columns, rows, columnLabels = [], rowLabels = [], title }, cells) {
  const frame = h(
    "div",
    { class: `board ${look}`, "--columns": columns, "--rows": rows },
    labels("column-labels", columnLabels),
    labels("row-labels", rowLabels),
    h("div", { class: "cells" }, cells),
  );
  return h(
    "div",
    { class: rows === 1 ? "titled strip" : "titled", role: "group", "aria-label": title },
    title && h("h2", { class: "caption" }, title),
    h("div", { class: "fit" }, frame),
  );
}

/**
 * @param {string} edge
 * @param {string[]} texts
 */
function labels(edge, texts) {
  return (
    texts.length > 0 &&
    h(
      "div",
      { class: edge, "aria-hidden": "true" },
      texts.map((text) => h("span", {}, text)),
    )
  );
}
