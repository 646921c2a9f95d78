// The WebSocket to the hall, which mends itself.

/** @import { ClientMessage, ServerMessage } from "protocol" */

import { base } from "./address.js";
import { lang } from "./i18n.js";
import { recall, remember } from "./preferences.js";

/** @typedef {(line: string, ask?: number | null) => boolean} Send Says whether the line went out. */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** A sleeping phone's socket can die without closing; only a ping that gets no answer shows it. */
const PING_EVERY_MS = 15000;

/**
 * @typedef {object} Listener
 * @property {() => void} greeted A new connection was welcomed, and stands in the lobby.
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} lost
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #want;
  #greeted = false;
  #heard = true;
  #retryMs = FIRST_RETRY_MS;

  /**
   * @param {Listener} listener
   * @param {string[]} want the parts of a state to be sent
   */
  constructor(listener, want = ["scene"]) {
    this.#want = want;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#probe(), PING_EVERY_MS);
  }

  /** @type {Send} */
  send(text, ask) {
    return this.#greeted && this.#write({ type: "line", text, ask: ask ?? undefined });
  }

  /** @param {ClientMessage} message */
  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open() {
    const socket = new WebSocket(new URL("ws", base).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      const identity = { name: recall("name") ?? null, token: recall("token") ?? null };
      this.#write({ type: "hello", protocol: 1, lang, resume: false, want: this.#want, color: false, ...identity });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#reopen();
    this.#socket = socket;
    this.#heard = true;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heard = true;
    this.#listener.received(message);
    if (message.type !== "welcome") return;
    remember("token", message.token);
    remember("name", message.name);
    if (this.#greeted) return;
    this.#greeted = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.greeted();
  }

  #probe() {
    if (!this.#socket) return;
    if (!this.#heard) return this.#reopen();
    this.#heard = false;
    this.#write({ type: "ping" });
  }

  #reopen() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#greeted = false;
    this.#listener.lost();
    // The jitter keeps a restarted hall from meeting all of its pages at once.
    setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
