// The rooms that the page knows, and the ways between them.

/** @import { Direction, LabyrinthMessage, MapRoom } from "labyrinth" */

/** @type {Record<Direction, { step: [number, number, number], back: Direction }>} */
export const WAYS = {
  eszak: { step: [0, -1, 0], back: "del" },
  kelet: { step: [1, 0, 0], back: "nyugat" },
  del: { step: [0, 1, 0], back: "eszak" },
  nyugat: { step: [-1, 0, 0], back: "kelet" },
  fel: { step: [0, 0, 1], back: "le" },
  le: { step: [0, 0, -1], back: "fel" },
};

export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(WAYS));

/** @param {Direction} direction */
export const isStairs = (direction) => WAYS[direction].step[2] !== 0;

/**
 * @param {Pick<MapRoom, "exits"> | undefined} room
 * @param {Direction} direction
 */
export const exitOf = (room, direction) => room?.exits.find((exit) => exit.direction === direction)?.to;

/** @typedef {Extract<LabyrinthMessage, { type: "map" }>} MapMessage */

export class Atlas {
  /** @type {Map<number, MapRoom>} */
  rooms = new Map();
  total = 0;
  /** Rooms from before a reconnection. The hall has forgotten that we saw them, and reports no changes of them. */
  #remembered = new Set();

  /** @param {MapMessage} message */
  update({ reset, rooms, removed, total }) {
    if (reset) this.#remembered = new Set(this.rooms.keys());
    for (const id of removed) this.rooms.delete(id);
    for (const room of rooms) {
      this.rooms.set(room.id, room);
      this.#remembered.delete(room.id);
    }
    // One to which nothing leads any more may have been deleted.
    const reached = new Set([...this.rooms.values()].flatMap(({ exits }) => exits.map(({ to }) => to)));
    if (!reset) for (const id of this.#remembered) if (!reached.has(id)) this.rooms.delete(id);
    this.total = total;
  }

  /**
   * The first step of the shortest known way.
   * @param {number} from
   * @param {number} goal
   */
  firstStep(from, goal) {
    /** @type {Map<number, Direction | undefined>} */
    const firstSteps = new Map([[from, undefined]]);
    for (const [id, first] of firstSteps) {
      for (const { direction, to } of this.rooms.get(id)?.exits ?? []) {
        if (!firstSteps.has(to)) firstSteps.set(to, first ?? direction);
      }
    }
    return firstSteps.get(goal);
  }
}
