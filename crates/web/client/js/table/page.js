// A table: its players, its scene, and all that surrounds them.

/** @import { GameListing, HallInfo, Scene, ServerMessage, State } from "protocol" */
/** @import { Me } from "../account/conduct.js" */
/** @import { Send } from "../connection.js" */
/** @import { Entry } from "./journal.js" */

import { t } from "../i18n.js";
import { showConduct } from "../lazy.js";
import { endings } from "../scene/showdown.js";
import { suspense } from "../scene/suspense.js";
import { finishedTrick } from "../scene/trick.js";
import { SceneView } from "../scene/view.js";
import { askFirst, dropQuestions } from "../ui/dialog.js";
import { fill, h, keepingFocus, refill } from "../ui/dom.js";
import { clearRefusal, clearToast, toast } from "../ui/notices.js";
import { chime } from "../ui/sound.js";
import { withoutCommands } from "../wording.js";
import { Clocks } from "./clocks.js";
import { gathering } from "./gathering.js";
import { invitation } from "./invitation.js";
import { Journal } from "./journal.js";
import { nextGameOffer } from "./next-game.js";
import { offerOf, standInOffer } from "./offer.js";
import { Pacer, readingTime } from "./pacer.js";
import { playerList, seatPlayers } from "./players.js";
import { isToMove, statusOf } from "./status.js";
import { tools } from "./tools.js";

/**
 * @typedef {object} Table
 * @property {string} code
 * @property {GameListing} game
 * @property {GameListing[]} games
 * @property {HallInfo} hall
 * @property {boolean} seeking Whether the player has asked for a stranger.
 * @property {boolean} rated
 * @property {boolean} [inEvent] Whether the page is an event's, which `goHome` then leads to.
 * @property {Me} me
 * @property {Send} send
 * @property {() => void} goHome
 * @property {() => void} leave
 * @property {(code: string) => void} replay
 */

const FINISHED_TRICK_MS = 1300;
/** Who closed the table, and the final standing. */
const PARTING_NOTICES = 2;

export class TablePage {
  /** The server has let the table go, and only the page remains. */
  closed = false;
  /** The last few since the newest state. @type {string[]} */
  #notices = [];
  #table;
  #scene;
  #journal;
  /** @type {HTMLElement | undefined} */
  #invitation;
  #pacer = new Pacer();
  #clocks = new Clocks();
  #offer = h("div", { class: "offer" });
  #gathering = h("div", { class: "gathering" });
  #players = h("ol", { class: "players" });
  #tabletop = h("section", { class: "tabletop" });
  #status = h("div", { class: "status", role: "status" });
  #tools = h("div", { class: "tools" });
  #closing = h("p", { class: "closing" });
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
    this.#journal = new Journal(table.send, (name) => name !== this.#ownName && (() => this.#showConduct(name)));
    const parts = [
      this.#players,
      this.#tabletop,
      this.#gathering,
      this.#status,
      this.#journal.latest,
      this.#closing,
      this.#offer,
      this.#tools,
      this.#journal.element,
    ];
    this.element = h("div", { class: "table" }, parts);
    this.translate(table.game, table.games);
  }

  get game() {
    return this.#table.game;
  }

  /**
   * Takes up the present language in place, so that nothing typed or picked is lost. The next state does the rest.
   * @param {GameListing} game
   * @param {GameListing[]} games
   */
  translate(game, games) {
    this.#table = { ...this.#table, game, games };
    this.#players.ariaLabel = t("players");
    this.#tabletop.ariaLabel = t("board");
    this.#invitation = undefined;
    this.#journal.translate();
  }

  /** An event, or a namesake, may have given the seat another name than the person's. */
  get #ownName() {
    return this.#newest?.players[(this.#newest.seat ?? 0) - 1]?.name ?? this.#table.me.name;
  }

  /** @param {string} name */
  #showConduct = (name) => showConduct(name, this.#table.me);

  get spectating() {
    return this.#newest?.seat === null;
  }

  /** Whether the player is still looking for a stranger. */
  get seeking() {
    return this.#table.seeking && this.#newest?.phase === "waiting";
  }

  get over() {
    return this.#newest?.phase === "over";
  }

  /** Why the server sent the connection to the lobby. */
  get partingWords() {
    return this.#notices.join(" ");
  }

  /** @param {State} state */
  enqueue(state) {
    const before = this.#newest;
    const events = this.#events.splice(0).map((text) => (state.offer ? withoutCommands(text) : text));
    // The clocks cannot wait for the pacer.
    this.#clocks.set(state);
    this.#newest = state;
    this.#notices = [];
    // Bots that play a game out among themselves can be hundreds of moves ahead.
    if (state.result && !before?.result) this.#pacer.hurry();
    const moved = state.seq !== before?.seq || state.phase !== before.phase;
    const trick = moved && before?.scene && state.scene && finishedTrick(before.scene, state.scene);
    const answered = before && isToMove(before) && before.ask !== state.ask;
    if (answered) clearToast();
    if (answered || before?.phase !== state.phase) this.#pacer.add(() => this.#journal.clearLatest(), 0);
    const doubt = moved && before?.scene && state.scene && suspense(before.scene, state.scene);
    if (doubt) this.#interpose(before, doubt.scene, doubt.holdMs);
    if (before?.scene && state.scene)
      for (const { scene, scores, winnings, holdMs, seats } of endings(before.scene, state.scene))
        this.#interpose({ ...before, scores }, scene, holdMs, seats.includes(state.seat ?? 0), winnings);
    if (events.length > 0) this.#pacer.add(() => this.#journal.add({ kind: "event", text: events.join("\n") }), 0);
    if (trick) this.#interpose(before, trick, FINISHED_TRICK_MS);
    this.#pacer.add(() => this.#show(state), moved && before ? readingTime(trick ? 1 : events.length) : 0);
  }

  /**
   * Shows a moment between two states, in which nobody is to move.
   * @param {State} before
   * @param {Scene} scene
   * @param {number} holdMs
   * @param {boolean} [isFirm]
   * @param {string} [words]
   */
  #interpose(before, scene, holdMs, isFirm, words) {
    this.#pacer.add(
      () => this.#show({ ...before, scene, ask: null, to_move: [], prompt: words || "…" }),
      holdMs,
      isFirm,
    );
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "hint") this.#pacer.add(() => this.#hint(message.move, message.text), 0);
    if (message.type === "log" && message.table === this.code) this.#takeLog(message.entries);
    if (message.type !== "message") return;
    const { kind, text, from } = message;
    if (kind === "event") this.#events.push(text);
    if (kind === "chat") this.#journal.add({ kind, text, from });
    if (kind === "notice") this.#notice(withoutCommands(text));
  }

  /**
   * @param {string} move
   * @param {string} words which are a command if the hint is to resign
   */
  #hint(move, words) {
    if (words.startsWith("/")) askFirst(t("hintIsToResign"), t("resign"), () => this.#table.send("/resign"));
    else this.#scene.hint(move, words);
  }

  /** @param {Entry[]} entries which stand for all that was told before */
  #takeLog(entries) {
    this.#pacer.flush();
    this.#events = [];
    this.#journal.replace(entries);
    if (this.#shown?.result) this.#journal.addResult(this.#shown.result);
  }

  /** @param {string} text */
  #notice(text) {
    if (!text || text === this.#notices.at(-1)) return;
    this.#notices = [...this.#notices, text].slice(-PARTING_NOTICES);
    this.#pacer.add(() => this.#journal.add({ kind: "notice", text }), 0);
  }

  /** @param {string} why */
  refuse(why) {
    this.#scene.reopen();
    this.#journal.takeBack();
    toast(why, "error", this.#scene.controls);
  }

  /** Keeps the final board and the result on show. */
  markClosed() {
    this.closed = true;
    this.#pacer.add(() => {
      // An event's table always closes with its game.
      if (!this.#newest?.event) {
        fill(this.#closing, this.partingWords || t("tableClosed"));
        this.element.classList.add("closed");
      }
      if (this.#newest) this.#show(this.#newest);
    }, 0);
  }

  /** After a lost connection: a move that was on its way may never have arrived. */
  restart() {
    this.#pacer.flush();
    this.#newest = undefined;
    this.#scene.reopen();
    this.#journal.takeBack();
  }

  close() {
    this.#clocks.stop();
    this.#pacer.clear();
    document.body.classList.remove("between-slow-moves");
  }

  /** @param {State} state */
  #show(state) {
    const turnCame = isToMove(state) && state.ask !== this.#shown?.ask;
    if (this.#shown && state.phase !== this.#shown.phase) {
      dropQuestions();
      clearRefusal();
    }
    if (state.phase !== this.#shown?.phase) this.#invitation = undefined;
    if (state.result && !this.#shown?.result) this.#journal.addResult(state.result);
    this.#shown = state;
    Object.assign(this.element.dataset, { phase: state.phase, seq: state.seq });
    this.element.classList.toggle("my-turn", isToMove(state));
    this.#journal.allowChat(this.#table.hall.chat && !state.chat_off && !(state.event && !state.seat));
    const refocus = keepingFocus(this.element);
    fill(this.#players, playerList(state, this.#clocks.faces, this.#showConduct));
    const { send } = this.#table;
    const question = offerOf(state, send) ?? standInOffer(state, send) ?? nextGameOffer(state, this.#table);
    refill(this.#offer, this.closed ? null : question);
    refill(this.#gathering, gathering(state, this.#table));
    this.element.classList.toggle("gathers", this.#gathering.hasChildNodes());
    document.body.classList.toggle("between-slow-moves", Boolean(state.slow) && !isToMove(state));
    refill(this.#status, statusOf(state));
    refill(this.#tools, tools(state, this.#table, this.#journal.opener, this.closed));

    // Making it asks the hall for its address and a QR code, which a game that has begun does not need.
    if (!state.scene) this.#invitation ??= invitation(this.#table, state);
    const centre = state.scene ? this.#scene.element : this.#invitation;
    if (centre && !centre.isConnected) fill(this.#tabletop, centre);
    if (state.scene) this.#scene.show(state.scene, state);
    seatPlayers(this.#players, this.#tabletop);
    if (document.activeElement === document.body) refocus();

    document.title = `${isToMove(state) ? `● ${t("yourTurn")} · ` : ""}${this.#table.game.name} · liget`;
    if (turnCame) chime();
  }
}
