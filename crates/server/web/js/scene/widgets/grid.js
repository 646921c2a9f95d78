/** @import { Widget } from "protocol" */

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
  return board({ look: skin, columns, rows: cells.length / columns, columnLabels, rowLabels, title }, drawn);
}
