/** @import { Widget } from "protocol" */

import { h } from "../../ui/dom.js";
import { drawCell } from "../item.js";
import { board } from "./board.js";

/** @param {Extract<Widget, { kind: "graph" }>} graph */
export function drawGraph({ column_labels: columnLabels, row_labels: rowLabels, points, lines }) {
  const edges = lines.map(([from, to]) => {
    const [a, b] = [points[from], points[to]];
    const box = {
      "--x": Math.min(a.x, b.x),
      "--y": Math.min(a.y, b.y),
      "--dx": Math.abs(a.x - b.x),
      "--dy": Math.abs(a.y - b.y),
    };
    return h("div", { class: "edge", ...box });
  });
  const cells = points.map(({ x, y, cell }) => {
    const element = drawCell(cell);
    element.style.gridArea = `${y + 1} / ${x + 1}`;
    return element;
  });
  const frame = { look: "graph", columns: columnLabels.length, rows: rowLabels.length, columnLabels, rowLabels };
  return board(frame, [...edges, ...cells]);
}
