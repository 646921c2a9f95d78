// The WebSocket to the hall, which mends itself, and shows what the hall has to say on every page.

/** @import { ClientMessage, ServerMessage } from "protocol" */

import { base } from "./address.js";
import { Attention } from "./attention.js";
import { StateTracker } from "./changes.js";
import { lang, t } from "./i18n.js";
import { recall, remember } from "./preferences.js";
import { announce, setBanner, showBarred, toast } from "./ui/notices.js";
import { Summons } from "./ui/summons.js";
import { keepCurrent } from "./version.js";

/** @typedef {(line: string, ask?: number | null) => boolean} Send Says whether the line went out. */

/**
 * Sends a command, answers its questions for secrets, and gives the last reply; undefined if the connection is lost.
 * @typedef {(command: string, ...secrets: string[]) => Promise<ServerMessage[] | undefined>} Request
 */

/** What a request takes for its reply. The listener hears of all else as usual. */
const REPLIES = ["error", "secret", "top", "history"];

const FIRST_RETRY_MS = 250;
const RETRY_AFTER_BYE_MS = 1500;
const LONGEST_RETRY_MS = 5000;
/** A sleeping phone's socket can die without closing; only a ping that gets no answer shows it. */
const PING_EVERY_MS = 15000;
/** Who has just woken their phone is looking at the page, and should not have to wait that long. */
const PONG_AFTER_WAKING_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {() => void} greeted A new connection was welcomed, and stands in the lobby.
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} [lost]
 * @property {(code: string) => void} [goToTable] For a page that can show a table without being loaded anew.
 * @property {string} [projector] The name of a projector. That is somebody else than the browser's owner, whom it would
 *   otherwise take the place of.
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #want;
  #summons;
  #states = new StateTracker();
  #attention = new Attention(() => this.#tellAttention());
  #greeted = false;
  #wasLost = false;
  #heard = true;
  #retryMs = FIRST_RETRY_MS;
  /** @type {number | undefined} */
  #retryTimer;
  /** Why the hall has refused this person's `hello`. @type {string | undefined} */
  #barred;
  /** One for each ping under way. @type {((answered: boolean) => void)[]} */
  #pings = [];
  /** @type {ServerMessage[] | undefined} */
  #reply;
  /** Lines wait during a request, or they would be taken for a password. @type {ClientMessage[]} */
  #held = [];
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();

  /**
   * @param {Listener} listener
   * @param {string[]} want the parts of a state to be sent
   */
  constructor(listener, want = ["scene"]) {
    this.#want = [...want, "changes"];
    this.#listener = listener;
    this.#summons = new Summons(listener.goToTable);
    this.#open();
    setInterval(() => this.#probe(), PING_EVERY_MS);
    const wake = () => document.hidden || this.#wake();
    for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, wake);
    addEventListener("online", wake);
  }

  get #tokenKey() {
    return this.#listener.projector ? "projector" : "token";
  }

  /** @type {Send} */
  send(text, ask) {
    /** @type {ClientMessage} */
    const line = { type: "line", text, ask: ask ?? undefined };
    if (this.#reply) this.#held.push(line);
    return this.#greeted && (this.#reply !== undefined || this.#write(line));
  }

  /** Sends what the player has asked for, or says that it cannot. @type {Send} */
  command(text, ask) {
    const sent = this.send(text, ask);
    if (!sent) toast(t("offline"), "error");
    return sent;
  }

  /** @type {Request} */
  request = (...lines) => {
    const reply = this.#lastRequest.then(() => this.#converse(lines));
    this.#lastRequest = reply;
    return reply;
  };

  /** @param {string[]} lines */
  async #converse(lines) {
    /** @type {ServerMessage[] | undefined} */
    let reply;
    const isAsked = () => reply?.some(({ type }) => type === "secret");
    for (const text of lines) {
      this.#reply = [];
      const answered = this.#greeted && this.#write({ type: "line", text }) && (await this.#ping());
      reply = answered ? this.#reply : undefined;
      if (!isAsked()) break;
    }
    this.#reply = undefined;
    // Only a new connection gets out of a question.
    if (isAsked()) this.#reopen();
    for (const line of this.#held.splice(0)) this.#write(line);
    return this.#greeted ? reply : undefined;
  }

  /** @returns {Promise<boolean>} once all earlier lines have been answered */
  #ping() {
    return new Promise((settle) => (this.#write({ type: "ping" }) ? this.#pings.push(settle) : settle(false)));
  }

  /** @param {ClientMessage} message */
  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open() {
    clearTimeout(this.#retryTimer);
    const socket = new WebSocket(new URL("ws", base).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      const { projector } = this.#listener;
      const identity = { name: projector ?? recall("name") ?? null, token: recall(this.#tokenKey) ?? null };
      this.#write({ type: "hello", protocol: 1, lang, resume: false, want: this.#want, color: false, ...identity });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#reopen();
    this.#socket = socket;
    this.#heard = true;
    this.#barred = undefined;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heard = true;
    if (message.type === "changes") {
      const state = this.#states.apply(message);
      if (state) this.#listener.received({ ...state, type: "state" });
      else this.send("/board");
      return;
    }
    if (message.type === "message" && message.announcement) return announce(message.announcement);
    if (message.type === "awaited") return this.#summons.show(message.tables);
    if (message.type === "state") this.#states.reset(message);
    if (message.type === "pong") this.#pings.shift()?.(true);
    if (message.type === "bye") this.#retryMs = Math.max(this.#retryMs, RETRY_AFTER_BYE_MS);
    if (message.type === "error" && message.code === "forbidden" && !this.#greeted) this.#barred = message.text;
    else if (this.#reply && REPLIES.includes(message.type)) this.#reply.push(message);
    else this.#listener.received(message);
    if (message.type !== "welcome") return;
    remember(this.#tokenKey, message.token);
    if (!this.#listener.projector) remember("name", message.name);
    const wasGreeted = this.#greeted;
    this.#greeted = true;
    this.#tellAttention();
    if (wasGreeted) return;
    if (this.#wasLost) keepCurrent();
    this.#retryMs = FIRST_RETRY_MS;
    setBanner(null);
    this.#listener.greeted();
  }

  #tellAttention() {
    this.send(`/looking ${this.#attention.isLooking ? "on" : "off"}`);
  }

  #probe() {
    if (!this.#socket) return;
    if (!this.#heard) return this.#reopen();
    this.#heard = false;
    this.#ping();
  }

  #wake() {
    const socket = this.#socket;
    if (!socket) return this.#barred || this.#open();
    if (!this.#greeted) return;
    const timer = setTimeout(() => this.#socket === socket && this.#reopen(), PONG_AFTER_WAKING_MS);
    this.#ping().then((answered) => answered && clearTimeout(timer));
  }

  #reopen() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#greeted = false;
    this.#wasLost = true;
    this.#held = [];
    for (const settle of this.#pings.splice(0)) settle(false);
    setBanner(t("reconnecting"));
    this.#summons.show([]);
    this.#listener.lost?.();
    if (this.#barred) return showBarred(this.#barred, () => this.#open());
    // The jitter keeps a restarted hall from meeting all of its pages at once.
    this.#retryTimer = setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
