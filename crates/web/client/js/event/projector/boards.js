// Some of the running games, each watched over a connection of its own.

/** @import { EventGame, ServerMessage } from "protocol" */

import { Connection } from "../../connection.js";
import { picture } from "../../scene/item.js";
import { SceneView } from "../../scene/view.js";
import { fill, h } from "../../ui/dom.js";
import { words } from "../words.js";

const [MOST_COLUMNS, MOST_ROWS] = [3, 2];
/** A game is drawn for a phone at the least. Boards have this part of the screen's width and height. */
const [LEAST_WIDTH_PX, LEAST_HEIGHT_PX, WIDTH_SHARE, HEIGHT_SHARE] = [320, 380, 0.65, 0.82];
/** How long a finished game stays, before a running one may take its place. */
const RESULT_MS = 4000;
const RETRY_MS = 300;

export class Boards {
  element = h("section", { class: "boards-on-show" });
  /** @type {Board[]} */
  #boards = [];
  /** @type {EventGame[]} */
  #games = [];

  /** @param {EventGame[]} games the most interesting first */
  show(games) {
    this.#games = games;
    const columns = Math.max(Math.min(Math.floor((innerWidth * WIDTH_SHARE) / LEAST_WIDTH_PX), MOST_COLUMNS), 1);
    const rows = Math.max(Math.min(Math.floor((innerHeight * HEIGHT_SHARE) / LEAST_HEIGHT_PX), MOST_ROWS), 1);
    const running = games.flatMap(({ table, winners }) => (table && !winners ? table : []));
    const unseen = running.filter((table) => !this.#boards.some((board) => board.table === table));
    while (this.#boards.length < Math.min(running.length, columns * rows))
      this.#boards.push(new Board(() => this.show(this.#games)));
    for (const board of this.#boards) {
      const isFree = games.length === 0 || board.isDone;
      if (isFree && (unseen.length > 0 || !games.some(({ table }) => table === board.table)))
        board.watch(unseen.shift());
    }
    const shown = this.#boards.filter(({ table }) => table).map(({ element }) => element);
    const across = Math.min(Math.ceil(shown.length / (shown.length > 2 ? rows : 1)), columns);
    this.element.style.setProperty("--across", String(across));
    if (shown.length !== this.element.childElementCount || shown.some((it) => !it.isConnected))
      fill(this.element, shown);
  }
}

class Board {
  /** @type {string | undefined} */
  table;
  /** Whether it has no game, or has shown its result for long enough. */
  isDone = true;
  #caption = h("figcaption");
  #tabletop = h("div", { class: "tabletop" });
  element = h("figure", {}, this.#caption, this.#tabletop);
  #scene = new SceneView();
  #connection;
  #onDone;

  /** @param {() => void} onDone */
  constructor(onDone) {
    this.#onDone = onDone;
    this.#connection = new Connection({
      projector: words("projector"),
      greeted: () => this.#enter(),
      received: (message) => this.#receive(message),
    });
  }

  /** @param {string | undefined} table */
  watch(table) {
    if (table === this.table) return;
    [this.table, this.isDone, this.#scene] = [table, !table, new SceneView()];
    fill(this.#caption);
    fill(this.#tabletop, this.#scene.element);
    this.#enter();
  }

  #enter() {
    if (this.table) this.#connection.send(`/watch ${this.table}`);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    // The table has closed, or has not opened yet.
    if (message.type === "lobby" || message.type === "error") this.#finishSoon(message.type === "error");
    if (message.type !== "state" || message.table !== this.table || !message.scene) return;
    const { scene, players, to_move, result } = message;
    const plate = (/** @type {string | undefined} */ name, /** @type {number} */ index) => {
      const looks = (result ? result.winners : to_move).includes(index + 1) && (result ? "won" : "to-move");
      const side = scene.sides.at(index);
      return h("span", { class: looks }, side?.sprite && picture(side), h("b", {}, name));
    };
    fill(
      this.#caption,
      players.map((player, index) => plate(player?.name, index)),
    );
    this.#scene.show(scene);
  }

  /** @param {boolean} isMissing */
  #finishSoon(isMissing) {
    const { table } = this;
    const finish = () => {
      if (this.table !== table) return;
      if (isMissing) this.table = undefined;
      this.isDone = true;
      this.#onDone();
    };
    setTimeout(finish, isMissing ? RETRY_MS : RESULT_MS);
  }
}
