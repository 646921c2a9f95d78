// The frame that grids, graphs and tracks share: as large as its space allows, with coordinates along two edges.

import { h } from "../../ui/dom.js";
import { fit } from "../room.js";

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
  frame.classList.toggle("with-column-labels", columnLabels.length > 0);
  frame.classList.toggle("with-row-labels", rowLabels.length > 0);
  const titled = h(
    "div",
    { class: "titled", role: "group", "aria-label": title },
    title && h("h2", { class: "caption" }, title),
    fit(frame),
  );
  // The styles say where the first of two boards is small enough to need this.
  titled.addEventListener("click", () => {
    if (getComputedStyle(titled).cursor.startsWith("zoom")) titled.classList.toggle("enlarged");
  });
  return titled;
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
