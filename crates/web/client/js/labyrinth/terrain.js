// What lies under the rooms on the map: the land, the paths and the scenery. Only numbers go into this drawing.

/** @import { MapRoom, Signpost } from "labyrinth" */
/** @import { Cell, Layout } from "./layout.js" */

import { drawing } from "../ui/dom.js";
import { SCENERY } from "./art.js";
import { exitOf, isStairs, WAYS } from "./atlas.js";

/** In pixels. css/labyrinth-map.css gives a room its size. */
export const CELL = { width: 144, height: 116 };
const ROOM = { width: 108, height: 76 };

/** @param {{ x: number, y: number }} cell */
export const centre = ({ x, y }) => ({ x: (x + 0.5) * CELL.width, y: (y + 0.5) * CELL.height });

/** @param {Cell} cell */
const kindOf = ({ level }) => (level === 0 ? "ground" : level < 0 ? "below" : "above");

/**
 * @param {Map<number, MapRoom>} rooms
 * @param {Layout} layout
 * @param {number | undefined} current the only room whose ways to other floors are drawn
 */
export function terrain(rooms, { cells, width, height }, current) {
  const paths = [...cells].flatMap(([id, from]) =>
    (rooms.get(id)?.exits ?? []).map((exit) => {
      const to = cells.get(exit.to);
      if (!to) return isStairs(exit.direction) ? "" : trailhead(from, exit);
      if (to.level !== from.level && id !== current) return isStairs(exit.direction) ? "" : arrow(from, exit);
      const isTwoWay = exitOf(rooms.get(exit.to), WAYS[exit.direction].back) === id;
      return path(from, to, exit) + (isTwoWay || isStairs(exit.direction) ? "" : arrow(from, exit));
    }),
  );
  const shapes = [...[...cells.values()].map(land), ...paths, ...[...cells].map(([id, cell]) => scenery(id, cell))];
  const size = { width: width * CELL.width, height: height * CELL.height };
  const element = drawing(`0 0 ${size.width} ${size.height}`, shapes.join(""));
  for (const [name, pixels] of Object.entries(size)) element.setAttribute(name, String(pixels));
  return element;
}

/** @param {Cell} cell */
function land(cell) {
  const { x, y } = centre(cell);
  return `<rect class="land ${kindOf(cell)}" x="${x - 92}" y="${y - 78}" width="184" height="156" rx="48"/>`;
}

/**
 * @param {number} id picks the picture
 * @param {Cell} cell
 */
function scenery(id, cell) {
  const choices = SCENERY[kindOf(cell)];
  return `<g transform="translate(${cell.x * CELL.width} ${(cell.y + 1) * CELL.height})">${choices[Math.abs(id) % choices.length]}</g>`;
}

/**
 * The point that lies `beyond` a room's side.
 * @param {Cell} cell
 * @param {number[]} step
 * @param {number} beyond
 */
export function outside(cell, [dx, dy], beyond) {
  const { x, y } = centre(cell);
  return { x: x + dx * (ROOM.width / 2 + beyond), y: y + dy * (ROOM.height / 2 + beyond) };
}

/** @param {{ x: number, y: number }[]} points */
const list = (...points) => points.map(({ x, y }) => `${x} ${y}`).join(" ");

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {Signpost} exit
 */
function path(from, to, { direction }) {
  const { step, back } = WAYS[direction];
  const start = outside(from, step, 0);
  if (from === to) return `<circle class="winding" cx="${start.x}" cy="${start.y}" r="15"/>`;
  const isStraight = to.x - from.x === step[0] && to.y - from.y === step[1];
  if (isStraight) return `<path class="path" d="M${list(centre(from), centre(to))}"/>`;
  // A curve along a row or a column would run under the rooms between, and seem to join them.
  const aside = { x: from.x === to.x ? -105 : 0, y: from.y === to.y ? -75 : 0 };
  const bends = [outside(from, step, 30), outside(to, WAYS[back].step, 30)];
  const curve = list(...bends.map(({ x, y }) => ({ x: x + aside.x, y: y + aside.y })), outside(to, WAYS[back].step, 0));
  return `<path class="winding" d="M${list(start)}C${curve}"/>`;
}

/**
 * Marks a one-way exit.
 * @param {Cell} from
 * @param {Signpost} exit
 */
function arrow(from, { direction }) {
  const { step } = WAYS[direction];
  const turn = (Math.atan2(step[1], step[0]) * 180) / Math.PI;
  return `<path class="one-way" transform="translate(${list(outside(from, step, 15))}) rotate(${turn})" d="M-6-7 7 0-6 7z"/>`;
}

/**
 * An exit to a room that is not on the map.
 * @param {Cell} from
 * @param {Signpost} exit
 */
function trailhead(from, { direction }) {
  const end = outside(from, WAYS[direction].step, 22);
  const sign = `<g class="unknown" transform="translate(${list(end)})"><circle r="11"/><text y="5">?</text></g>`;
  return `<path class="path" d="M${list(centre(from), end)}"/>${sign}`;
}
