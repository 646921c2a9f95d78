/** @import { Cell, Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawCell } from "../item.js";
import { board } from "./board.js";

const BOX_SIZE = 3;

/** @param {Extract<Widget, { kind: "grid" }>} grid */
export function drawGrid({ title, skin, column_labels: columnLabels, row_labels: rowLabels, cells }) {
  const columns = columnLabels.length;
  const drawn = cells.map((cell, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const element = drawCell(cell);
    if (skin === "chequered") element.classList.toggle("shaded", (row + column) % 2 === 1);
    if (skin === "boxes") element.classList.toggle("box-top", row > 0 && row % BOX_SIZE === 0);
    if (skin === "boxes") element.classList.toggle("box-left", column > 0 && column % BOX_SIZE === 0);
    return element;
  });
  if (skin === "paper") drawn.push(...strike(cells, columns));
  return board({ look: skin, columns, rows: cells.length / columns, columnLabels, rowLabels, title }, drawn);
}

/**
 * A stroke through the winning cells, if they make one straight line.
 * @param {Cell[]} cells
 * @param {number} columns
 */
function strike(cells, columns) {
  const won = cells.flatMap(({ mark }, index) =>
    mark === "winning" ? { x: index % columns, y: Math.floor(index / columns) } : [],
  );
  if (won.length < 2) return [];
  const [{ x, y }, last] = [won[0], won[won.length - 1]];
  const [dx, dy] = [last.x - x, last.y - y];
  if (Math.max(Math.abs(dx), dy) + 1 !== won.length) return [];
  const line = { "--x": x, "--y": y, "--length": Math.hypot(dx, dy), "--angle": `${Math.atan2(dy, dx)}rad` };
  return [h("div", { class: "strike", ...line })];
}
