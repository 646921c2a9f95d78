// The labyrinth as its admin sees it: the whole map, live, and the means to change it.

/** @import { Direction, LabyrinthMessage } from "labyrinth" */
/** @import { Message, Venue } from "../../venue/venue.js" */
/** @import { Token } from "../chart.js" */
/** @import { Gate } from "./gate.js" */

import { askFirst } from "../../ui/dialog.js";
import { button, fill, h, refill } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { picture } from "../art.js";
import { Atlas, DIRECTIONS, exitOf, isStairs, WAYS } from "../atlas.js";
import { at, Chart, tool } from "../chart.js";
import { outside } from "../terrain.js";
import { words as common } from "../words.js";
import { askDescription } from "./forms.js";
import { Orders } from "./orders.js";
import { inhabitants, overviewPanel, roomPanel } from "./panels.js";
import { words } from "./words.js";

/** @typedef {Extract<LabyrinthMessage, { type: "contents" }>} Contents */

/** @param {Error} error */
const complain = (error) => toast(error.message, "error");

export class Editor {
  element = h("div", { class: "labyrinth editing" });
  isInside = false;
  atlas = new Atlas();
  /** @type {Map<number, Contents>} */
  contents = new Map();
  /** Whether an exit is made and deleted together with its way back. */
  bothWays = true;
  orders;
  #gate;
  #chart = new Chart({ choose: (id) => this.select(id), tokens: (id) => this.#tokens(id), showsIds: true });
  #bar = h("div", { class: "map-bar" });
  #panel = h("div", { class: "fields" });
  #inhabitants = h("div", { class: "fields" });
  /** @type {number | undefined} */
  #selected;

  /**
   * @param {Venue} venue
   * @param {Gate} gate
   */
  constructor(venue, gate) {
    this.#gate = gate;
    this.orders = new Orders(venue.send);
    this.#chart.element.append(this.#bar);
    fill(this.element, this.#chart.element, h("div", { class: "sheet inspector" }, this.#panel, this.#inhabitants));
  }

  title = () => words("title");

  enter() {
    this.isInside = false;
    // A hall that has restarted may have another secret. It then hangs up, and the next connection plays.
    if (this.#gate.hasSecret) this.#gate.unlock().catch(complain);
    else this.#gate.lock();
  }

  lost() {
    this.isInside = false;
    this.orders.abandon();
    this.#gate.lost();
  }

  /** @param {Message} message */
  receive(message) {
    if (this.#gate.receive(message)) return;
    if (message.type === "map") this.#update(message);
    else if (message.type === "contents") {
      this.contents.set(message.id, message);
      this.#chart.renderRoom(message.id);
      if ((this.#selected ?? message.id) === message.id) refill(this.#inhabitants, inhabitants(this, this.#selected));
    } else if (message.type === "done") this.orders.settle(message);
    else if (message.type === "error" && !this.orders.settle(message)) toast(message.text, "error");
  }

  render() {
    const room = this.#selected === undefined ? undefined : this.atlas.rooms.get(this.#selected);
    this.#selected = room?.id;
    this.#chart.render(room?.id, room ? this.#handles(room.id) : []);
    refill(this.#panel, room ? roomPanel(this, room) : overviewPanel(this));
    refill(this.#inhabitants, inhabitants(this, room?.id));
    refill(
      this.#bar,
      button({ "data-key": "done", onclick: () => this.#gate.lock() }, picture("walker"), words("done")),
      tool("undo", words("undo"), () => this.order("undo")),
    );
  }

  /** @param {number | undefined} id */
  select(id) {
    this.#selected = id;
    this.render();
    if (id === undefined) this.#chart.fit();
    else this.#chart.approach(id);
  }

  /** @param {number} id of a room that a large world's map may have left out */
  find(id) {
    this.orders.give(`look ${id}`).then(() => this.select(id), complain);
  }

  /** @param {string} line */
  order(line) {
    this.orders.give(line).then(toast, complain);
  }

  /** @param {{ from: number, direction: Direction }} [way] that is to lead there */
  addRoom(way) {
    askDescription(words("newRoom"), "", async (source) => {
      const id = await this.#freeId();
      toast(await this.orders.giveWithText(`new-room ${id}`, source));
      if (way) await this.setExit(way.from, way.direction, id);
      this.select(id);
    });
  }

  /**
   * @param {number} from
   * @param {Direction} direction
   * @param {number | undefined} to nowhere deletes the exit
   */
  async setExit(from, direction, to) {
    const { rooms } = this.atlas;
    const [old, { back }] = [exitOf(rooms.get(from), direction), WAYS[direction]];
    const lines = [to === undefined ? `delete-exit ${from} ${direction}` : `new-exit ${from} ${direction} ${to}`];
    if (this.bothWays && old !== undefined && old !== to && exitOf(rooms.get(old), back) === from)
      lines.push(`delete-exit ${old} ${back}`);
    const wayBack = this.bothWays && to !== undefined;
    const taken = to === undefined ? undefined : exitOf(rooms.get(to), back);
    if (wayBack && taken === undefined) lines.push(`way-back ${from} ${direction}`);
    const reports = await Promise.all(lines.map((line) => this.orders.give(line))).catch(complain);
    this.render();
    if (!reports) return;
    toast(reports.join(" "));
    if (!wayBack || taken === undefined || taken === from) return;
    const question = words("wayBackTaken", { id: String(to), direction: common(back), taken });
    askFirst(question, words("replace"), () => this.order(`new-exit ${to} ${back} ${from}`));
  }

  async #freeId() {
    const { rooms, total } = this.atlas;
    let id = Math.max(total, ...rooms.keys()) + 1;
    while (rooms.size < total && (await this.orders.give(`exits ${id}`).catch(() => false))) id *= 2;
    return id;
  }

  /** @param {Extract<LabyrinthMessage, { type: "map" }>} map */
  #update(map) {
    if (map.reset) {
      this.isInside = true;
      this.atlas = new Atlas();
      this.contents.clear();
    }
    for (const id of map.removed) this.contents.delete(id);
    this.atlas.update(map);
    this.#chart.setRooms(this.atlas.rooms);
    if (map.reset) this.select(this.#selected);
    else this.render();
  }

  /**
   * A button on each side of a room that has no exit: it joins the neighbour, or adds one.
   * @param {number} from
   */
  #handles(from) {
    const { cells } = this.#chart.layout;
    const cell = cells.get(from);
    if (!cell) return [];
    const isFree = (/** @type {Direction} */ way) =>
      !isStairs(way) && exitOf(this.atlas.rooms.get(from), way) === undefined;
    return DIRECTIONS.filter(isFree).map((direction) => {
      const { step } = WAYS[direction];
      const id = [...cells].find(([, { x, y }]) => x === cell.x + step[0] && y === cell.y + step[1])?.[0];
      const attributes = { class: "handle", ...at(outside(cell, step, 19)) };
      return id === undefined
        ? tool(
            "plus",
            words("newRoomTo", { direction: common(direction) }),
            () => this.addRoom({ from, direction }),
            attributes,
          )
        : tool("plus", words("linkTo", { id }), () => this.setExit(from, direction, id), attributes);
    });
  }

  /** @param {number} id */
  #tokens(id) {
    const { players = [], creatures = [], gold = 0 } = this.contents.get(id) ?? {};
    /** @type {Token[]} */
    const tokens = [
      { picture: "walker", label: players.join(", "), count: players.length },
      { picture: "creature", label: creatures.join(", "), count: creatures.length },
      { picture: "gold", label: common("goldCount", { count: gold }), count: gold },
    ];
    return tokens.filter(({ count }) => count);
  }
}
