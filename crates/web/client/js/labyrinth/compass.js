// The ways out, as buttons and as keys.

/** @import { Direction, MapRoom } from "labyrinth" */

import { button, h } from "../ui/dom.js";
import { picture } from "./art.js";
import { DIRECTIONS, exitOf } from "./atlas.js";
import { words } from "./words.js";

/** @type {Record<string, Direction | undefined>} */
export const KEYS = {
  arrowup: "eszak",
  arrowright: "kelet",
  arrowdown: "del",
  arrowleft: "nyugat",
  pageup: "fel",
  pagedown: "le",
  u: "fel",
  d: "le",
};

/**
 * @param {Pick<MapRoom, "exits">} room
 * @param {Map<number, MapRoom>} known
 * @param {(direction: Direction) => void} go
 */
export const compassButtons = (room, known, go) =>
  DIRECTIONS.map((direction) => {
    const to = exitOf(room, direction);
    const isNew = to !== undefined && !known.has(to);
    const attributes = {
      class: `way ${direction}${isNew ? " new" : ""}`,
      "data-key": direction,
      "aria-label": words(direction),
      // Unlike `disabled`, this keeps the focus of someone who has walked into a dead end.
      "aria-disabled": String(to === undefined),
      title: to !== undefined && (known.get(to)?.title ?? words("unexplored")),
      onclick: () => go(direction),
    };
    return direction === "fel" || direction === "le"
      ? button(attributes, picture(direction), h("span", {}, words(direction)))
      : button(attributes, words(`${direction}Letter`));
  });
