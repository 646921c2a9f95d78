// A table: its players, its scene, and all that surrounds them.

/** @import { GameListing, HallInfo, ServerMessage, State } from "protocol" */
/** @import { Send } from "../connection.js" */

import { t } from "../i18n.js";
import { finishedTrick } from "../scene/trick.js";
import { SceneView } from "../scene/view.js";
import { fill, h, refill } from "../ui/dom.js";
import { chime } from "../ui/sound.js";
import { invitation } from "./invitation.js";
import { Journal } from "./journal.js";
import { Pacer, readingTime } from "./pacer.js";
import { playerList } from "./players.js";
import { isToMove, statusOf } from "./status.js";
import { tools } from "./tools.js";

/** @typedef {{ code: string, game: GameListing, hall: HallInfo, send: Send, goHome: () => void }} Table */

const FINISHED_TRICK_MS = 1300;

export class TablePage {
  /** The server's last word, if it was a notice: it says why the page is then sent to the lobby. @type {string | null} */
  partingNotice = null;
  #table;
  #scene;
  #journal;
  #invitation;
  #pacer = new Pacer();
  #players = h("ol", { class: "players", "aria-label": t("players") });
  #tabletop = h("section", { class: "tabletop", "aria-label": t("board") });
  #status = h("div", { class: "status", role: "status" });
  #tools = h("div", { class: "tools" });
  /** Events wait for the state that shows them. @type {string[]} */
  #events = [];
  /** @type {State | undefined} */
  #newest;
  /** @type {State | undefined} */
  #shown;

  /** @param {Table} table */
  constructor(table) {
    this.code = table.code;
    this.#table = table;
    this.#scene = new SceneView(table.send);
    this.#journal = new Journal(table.send);
    this.#invitation = invitation(table);
    const parts = [
      this.#players,
      this.#tabletop,
      this.#status,
      this.#journal.latest,
      this.#tools,
      this.#journal.element,
    ];
    this.element = h("div", { class: "table" }, parts);
  }

  get spectating() {
    return this.#newest?.seat === null;
  }

  /** @param {State} state */
  enqueue(state) {
    const before = this.#newest;
    const events = this.#events.splice(0);
    this.#newest = state;
    this.partingNotice = null;
    const moved = state.seq !== before?.seq || state.phase !== before.phase;
    const trick = moved && before?.scene && state.scene && finishedTrick(before.scene, state.scene);
    const tell = () => this.#journal.addEvents(events.splice(0));
    if (trick) {
      this.#pacer.add(() => {
        tell();
        this.#show({ ...before, scene: trick, ask: null, to_move: [], prompt: "…" });
      }, FINISHED_TRICK_MS);
    }
    this.#pacer.add(
      () => {
        tell();
        this.#show(state);
      },
      moved && before ? readingTime(trick ? 1 : events.length) : 0,
    );
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "error") this.#scene.reopen();
    if (message.type === "hint") this.#pacer.add(() => this.#scene.hint(message.move), 0);
    if (message.type !== "message") return;
    const { kind, text, from } = message;
    if (kind === "event") this.#events.push(text);
    if (kind === "chat") this.#journal.addChat(from ?? "", text);
    if (kind === "notice") {
      this.partingNotice = text;
      this.#pacer.add(() => this.#journal.addNotice(text), 0);
    }
  }

  /** After a lost connection: a move that was on its way may never have arrived. */
  restart() {
    this.#pacer.clear();
    this.#newest = undefined;
    this.#scene.reopen();
  }

  close() {
    this.#pacer.clear();
  }

  /** @param {State} state */
  #show(state) {
    const turnCame = isToMove(state) && state.ask !== this.#shown?.ask;
    this.#shown = state;
    Object.assign(this.element.dataset, { phase: state.phase, seq: state.seq });
    this.element.classList.toggle("my-turn", isToMove(state));
    fill(this.#players, playerList(state));
    refill(this.#status, statusOf(state, this.#table));
    refill(this.#tools, tools(state, this.#table), this.#journal.opener);

    const centre = state.scene ? this.#scene.element : this.#invitation;
    if (!centre.isConnected) fill(this.#tabletop, centre);
    if (state.scene) this.#scene.show(state.scene, state);

    document.title = `${isToMove(state) ? `● ${t("yourTurn")} · ` : ""}${this.#table.game.name} · liget`;
    if (turnCame) chime();
  }
}
