// Gives each room a cell of one sheet, on which the floors lie side by side.
// Exits need not obey geometry, so a room whose cell is taken gets the nearest free one.

/** @import { MapRoom } from "labyrinth" */

import { exitOf, WAYS } from "./atlas.js";

/** @typedef {{ x: number, y: number, level: number }} Cell */
/** @typedef {{ cells: Map<number, Cell>, floors: Cell[], width: number, height: number }} Layout `floors` are corners. */

/** In cells. It leaves room for a floor's name, and for the exits that lead off its edge. */
const FLOOR_GAP = 0.85;

/**
 * @param {Map<number, MapRoom>} rooms
 * @returns {Layout}
 */
export function layOut(rooms) {
  const cells = place(rooms);
  settleGround([...cells.values()]);
  const levels = [...new Set([...cells.values()].map(({ level }) => level))];
  const floors = levels.map((level) =>
    measure(
      [...cells.values()].filter((cell) => cell.level === level),
      level,
    ),
  );
  floors.sort((a, b) => Math.abs(a.level) - Math.abs(b.level) || a.level - b.level);
  // Rows of about this width make the sheet roughly square.
  const area = floors.reduce((sum, floor) => sum + (floor.width + FLOOR_GAP) * (floor.height + FLOOR_GAP), 0);
  const rowWidth = Math.sqrt(area) + 1;
  let [x, y, width, height] = [0, 0, 0, 0];
  const corners = floors.map((floor) => {
    if (x > 0 && x + floor.width > rowWidth) [x, y] = [0, height + FLOOR_GAP];
    for (const cell of floor.cells) Object.assign(cell, { x: cell.x - floor.left + x, y: cell.y - floor.top + y });
    const corner = {
      x: Math.min(...floor.cells.filter((cell) => cell.y === y).map((cell) => cell.x)),
      y,
      level: floor.level,
    };
    width = Math.max(width, x + floor.width);
    height = Math.max(height, y + floor.height);
    x += floor.width + FLOOR_GAP;
    return corner;
  });
  return { cells, floors: corners, width, height };
}

/**
 * A map does not say which floor is the ground, so the largest is taken for it.
 * @param {Cell[]} cells
 */
function settleGround(cells) {
  /** @type {Map<number, number>} */
  const sizes = new Map();
  for (const { level } of cells) sizes.set(level, (sizes.get(level) ?? 0) + 1);
  const [ground] = [...sizes].sort((a, b) => b[1] - a[1])[0] ?? [0];
  for (const cell of cells) cell.level -= ground;
}

/**
 * @param {Cell[]} cells
 * @param {number} level
 */
function measure(cells, level) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { cells, level, left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** @typedef {{ to: number, step: number[], doubt: number }} Link */

/**
 * Each exit, from both of its ends. Two-way paths say the most about where a room lies, and one-way exits the least.
 * @param {Map<number, MapRoom>} rooms
 */
function linksOf(rooms) {
  const links = new Map([...rooms.keys()].map((id) => [id, /** @type {Link[]} */ ([])]));
  for (const { id, exits } of rooms.values()) {
    for (const { direction, to } of exits.filter((exit) => rooms.has(exit.to))) {
      const { step, back } = WAYS[direction];
      const doubt = exitOf(rooms.get(to), back) === id ? Math.abs(step[2]) : 2;
      links.get(id)?.push({ to, step, doubt });
      links.get(to)?.push({ to: id, step: step.map((part) => -part), doubt });
    }
  }
  return links;
}

/** @param {Map<number, MapRoom>} rooms */
function place(rooms) {
  const links = linksOf(rooms);
  /** @type {Map<number, Cell>} */
  const cells = new Map();
  /** @type {Set<string>} */
  const taken = new Set();
  /** By doubt. @type {{ id: number, wish: Cell }[][]} */
  const queues = [[], [], []];
  const next = () => queues.find((queue) => queue.length > 0)?.shift();
  for (const id of rooms.keys()) {
    queues[0].push({ id, wish: { x: 0, y: 0, level: 0 } });
    for (let room = next(); room; room = next()) {
      if (cells.has(room.id)) continue;
      const { x, y, level } = claim(room.wish, taken);
      cells.set(room.id, { x, y, level });
      for (const { to, step, doubt } of links.get(room.id) ?? []) {
        queues[doubt].push({ id: to, wish: { x: x + step[0], y: y + step[1], level: level + step[2] } });
      }
    }
  }
  return cells;
}

/**
 * Takes the free cell that is nearest to the wish.
 * @param {Cell} wish
 * @param {Set<string>} taken
 */
function claim(wish, taken) {
  for (let distance = 0; ; distance++) {
    for (let across = distance; across >= -distance; across--) {
      for (const sign of [1, -1]) {
        const cell = { ...wish, x: wish.x + across, y: wish.y + sign * (distance - Math.abs(across)) };
        const key = `${cell.x} ${cell.y} ${cell.level}`;
        if (taken.has(key)) continue;
        taken.add(key);
        return cell;
      }
    }
  }
}
