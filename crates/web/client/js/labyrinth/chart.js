// The map, for players and admins alike: a button for each room, on the terrain.

/** @import { MapRoom } from "labyrinth" */
/** @import { Attributes, Child } from "../ui/dom.js" */
/** @import { PictureName } from "./art.js" */
/** @import { Cell } from "./layout.js" */

import { button, fill, h, refill } from "../ui/dom.js";
import { picture } from "./art.js";
import { isStairs } from "./atlas.js";
import { layOut } from "./layout.js";
import { CELL, centre, terrain } from "./terrain.js";
import { Viewport } from "./viewport.js";
import { words } from "./words.js";

const ZOOM_STEP = 1.4;

/** @typedef {{ picture: PictureName, label: string, count?: number }} Token Something that stands in a room. */

/**
 * The attributes that put an element at a point of the map.
 * @param {{ x: number, y: number }} point
 */
export const at = ({ x, y }) => ({ "--x": `${x}px`, "--y": `${y}px` });

/**
 * A button that shows only a picture.
 * @param {PictureName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export const tool = (name, label, onclick, attributes) =>
  button(
    { class: "tool", title: label, "aria-label": label, "data-key": label, onclick, ...attributes },
    picture(name),
  );

export class Chart {
  element = h("section", { class: "map" });
  layout = layOut(new Map());
  #viewport = new Viewport();
  #terrain = h("div", { class: "terrain" });
  #places = h("div");
  #zoom = h("div", { class: "map-zoom" });
  /** @type {Map<number, MapRoom>} */
  #rooms = new Map();
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #owner;

  /** @param {{ choose: (id: number) => void, tokens: (id: number) => Token[], showsIds: boolean }} owner */
  constructor(owner) {
    this.#owner = owner;
    fill(this.#viewport.sheet, this.#terrain, this.#places);
    fill(this.element, this.#viewport.element, this.#zoom);
  }

  /** @param {Map<number, MapRoom>} rooms */
  setRooms(rooms) {
    this.#rooms = rooms;
    this.layout = layOut(rooms);
  }

  /**
   * @param {number | undefined} current
   * @param {Child[]} [extras] placed with `at`
   */
  render(current, extras = []) {
    const { cells, floors } = this.layout;
    this.element.ariaLabel = words("map");
    this.#buttons = new Map([...cells].map(([id, cell]) => [id, this.#button(id, cell, id === current)]));
    for (const id of cells.keys()) this.renderRoom(id);
    fill(this.#terrain, terrain(this.#rooms, this.layout, current));
    refill(this.#places, floors.length > 1 && h("div", {}, floors.map(floorName)), [...this.#buttons.values()], extras);
    refill(
      this.#zoom,
      tool("plus", words("zoomIn"), () => this.#viewport.zoom(ZOOM_STEP)),
      tool("minus", words("zoomOut"), () => this.#viewport.zoom(1 / ZOOM_STEP)),
      tool("fit", words("fit"), () => this.fit()),
    );
  }

  /**
   * Leaves the button itself in place, as a finger may be on it.
   * @param {number} id
   */
  renderRoom(id) {
    const [room, element] = [this.#rooms.get(id), this.#buttons.get(id)];
    if (!room || !element) return;
    const tokens = this.#owner.tokens(id);
    const number = this.#owner.showsIds && String(id);
    const stairs = room.exits.map(({ direction }) => direction).filter(isStairs);
    element.ariaLabel = [number, room.title, ...tokens.map(({ label }) => label)].filter(Boolean).join(", ");
    element.title = element.ariaLabel;
    element.classList.toggle("numbered", this.#owner.showsIds);
    fill(
      element,
      number && h("b", { class: "number" }, number),
      h("span", { class: "title" }, room.title),
      h(
        "span",
        { class: "stairs" },
        stairs.map((direction) => picture(direction === "fel" ? "fel" : "le")),
      ),
      h("span", { class: "tokens" }, tokens.map(tokenElement)),
    );
  }

  /** @param {number} id */
  approach(id) {
    const cell = this.layout.cells.get(id);
    if (cell) this.#viewport.approach(centre(cell));
  }

  /**
   * Unlike `approach`, this keeps the zoom.
   * @param {number} id
   */
  follow(id) {
    const cell = this.layout.cells.get(id);
    if (cell) this.#viewport.centreOn(centre(cell));
  }

  fit() {
    this.#viewport.fit(this.layout.width * CELL.width, this.layout.height * CELL.height);
  }

  /**
   * @param {number} id
   * @param {Cell} cell
   * @param {boolean} isCurrent
   */
  #button(id, cell, isCurrent) {
    return button({
      class: "place",
      "data-key": `room ${id}`,
      "data-room": id,
      "aria-current": isCurrent && "location",
      ...at(centre(cell)),
      onclick: () => this.#owner.choose(id),
      onkeyup: (event) => event.key === "Tab" && this.approach(id),
    });
  }
}

/** @param {Token} token */
const tokenElement = ({ picture: name, count = 1 }) =>
  h("span", { class: `token ${name}` }, picture(name), count > 1 && h("b", {}, String(count)));

/** @param {Cell} corner */
function floorName({ x, y, level }) {
  const name = words(level === 0 ? "level0" : level > 0 ? "levelUp" : "levelDown", { count: Math.abs(level) });
  return h("span", { class: "floor-name", ...at(centre({ x, y: y - 0.8 })) }, name);
}
