/** @import { Widget } from "protocol" */

import { drawCell } from "../item.js";
import { board } from "./board.js";

/**
 * The fields wind to and fro, so that each touches the next.
 * @param {Extract<Widget, { kind: "track" }>} track
 */
export function drawTrack({ fields, per_row: columns }) {
  const cells = fields.map((field, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const backwards = row % 2 === 1;
    const element = drawCell(field);
    element.style.gridArea = `${row + 1} / ${backwards ? columns - along : along + 1}`;
    element.dataset.number = String(index + 1);
    if (index < fields.length - 1)
      element.dataset.leads = along === columns - 1 ? "down" : backwards ? "left" : "right";
    return element;
  });
  return board({ look: "track", columns, rows: Math.ceil(fields.length / columns) }, cells);
}
