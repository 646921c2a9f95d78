// The WebSocket to the hall, which mends itself, and shows what the hall has to say on every page.

/** @import { ClientMessage, ServerMessage } from "protocol" */

import { base, takeFromLink } from "./address.js";
import { Attention } from "./attention.js";
import { StateTracker } from "./changes.js";
import { takeDestination } from "./destination.js";
import { lang, t } from "./i18n.js";
import { hideGate, showGate } from "./lazy.js";
import { forget, recall, remember } from "./preferences.js";
import { setStopped } from "./running-time.js";
import { announce, setBanner, toast } from "./ui/notices.js";
import { Summons } from "./ui/summons.js";
import { keepCurrent } from "./version.js";
import { refusalText } from "./wording.js";

/** @typedef {(line: string, ask?: number | null) => boolean} Send Says whether the line went out. */

/**
 * Sends a command, answers its questions for secrets, and gives the last reply; undefined if the connection is lost.
 * @typedef {(command: string, ...secrets: string[]) => Promise<ServerMessage[] | undefined>} Request
 */

/** @typedef {Extract<ServerMessage, { type: "not_admitted" }>} NotAdmitted */

/** What a request takes for its reply. The listener hears of all else as usual. */
const REPLIES = ["error", "secret", "top", "history", "code", "blocks", "console", "operator"];

const FIRST_RETRY_MS = 250;
/** A `bye` without an error is a server that stops, and another may be ready at once. */
const RETRY_AFTER_DISMISSAL_MS = 1500;
const LONGEST_RETRY_MS = 5000;
/** A sleeping phone's socket can die without closing; only a ping that gets no answer shows it. */
const PING_EVERY_MS = 15000;
/** Who has just woken their phone is looking at the page, and should not have to wait that long. */
const PONG_AFTER_WAKING_MS = 3000;
/** Nobody stands at a projector to dismiss one. */
const PROJECTED_ANNOUNCEMENT_MS = 30_000;

/**
 * @typedef {object} Listener
 * @property {() => void} greeted A new connection was welcomed, and stands in the lobby.
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} [lost]
 * @property {() => void} [notAdmitted] For a page that has a way in of its own, in place of the gate.
 * @property {(code: string) => void} [goToTable] For a page that can show a table without being loaded anew.
 * @property {string} [projector] The name of a projector. That is somebody else than the browser's owner, whom it would
 *   otherwise take the place of.
 */

// It is kept, as a projector in this browser needs it too.
const linkedInvitation = takeFromLink("invitation");
if (linkedInvitation) remember("invitation", linkedInvitation);

/** @param {string | null} text while the rooms stand still */
function showOutage(text) {
  setBanner(text);
  setStopped(text !== null);
}

export class Connection {
  /** What the hall calls this person. */
  name = "";
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #want;
  #summons;
  #states = new StateTracker();
  #attention = new Attention(() => this.#tellAttention());
  #greeted = false;
  /** From the greeting until the hall has answered what the page asks for first. */
  #isArriving = false;
  #wasLost = false;
  #heard = true;
  #lastType = "";
  #retryMs = FIRST_RETRY_MS;
  /** @type {number | undefined} */
  #retryTimer;
  /** That of the last `hello` or `welcome`. @type {string | undefined} */
  #token;
  #isClosed = false;
  #isAskedForSecret = false;
  /** The last message's words, if a `bye` would make it a dismissal. @type {string | undefined} */
  #forbidden;
  /** Why the hall has sent this person away. @type {string | undefined} */
  #barred;
  /** The hall does not keep a stranger's socket for long, so each request then opens one. */
  #isAtGate = false;
  /** Such a request waits for the answer to `hello`. @type {((value?: unknown) => void) | undefined} */
  #knocking;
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
    // A hidden tab waits, or it would take the seat from the one that has just come in.
    addEventListener("storage", () => this.#isKeptOut && !this.#socket && wake());
  }

  get #isKeptOut() {
    return this.#isAtGate || this.#barred !== undefined;
  }

  /** Whether another tab has come in, or has become someone else. */
  get #hasNewToken() {
    return ![undefined, this.#token].includes(recall(this.#tokenKey));
  }

  /** Ends it for good, once its requests have been answered. */
  async close() {
    await this.#lastRequest;
    this.#isClosed = true;
    this.#hangUp();
  }

  /** Mends a lost connection without the usual wait, and settles when that has worked or failed. */
  async reconnect() {
    if (this.#greeted || this.#isKeptOut) return;
    this.#hangUp();
    await this.#knock();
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
    if (this.#isAtGate && !this.#socket) await this.#knock();
    for (const text of lines) {
      this.#reply = [];
      const mayAsk = this.#greeted || this.#isAtGate;
      const answered = mayAsk && this.#write({ type: "line", text }) && (await this.#ping());
      // A wrong secret is told just before the connection ends.
      reply = answered || this.#reply.some(({ type }) => type === "error") ? this.#reply : undefined;
      if (!isAsked()) break;
    }
    this.#reply = undefined;
    // Only a new connection gets out of a question.
    const isStuck = isAsked();
    if (isStuck || this.#isAtGate) this.#reopen();
    for (const line of this.#held.splice(0)) this.#write(line);
    return isStuck ? undefined : reply;
  }

  #knock() {
    return new Promise((settle) => {
      this.#knocking = settle;
      this.#open();
    });
  }

  /** @param {NotAdmitted} refusal */
  async #standAtGate(refusal) {
    await this.#lastRequest;
    const code = refusal.needs_invitation && recall("invitation");
    const reply = code ? await this.request(`/invitation ${code}`) : undefined;
    if (!this.#isAtGate) return;
    const error = reply?.find((message) => message.type === "error");
    if (error && error.code !== "busy") forget("invitation");
    this.#reopen();
    if (this.#listener.notAdmitted) return this.#listener.notAdmitted();
    const isProjector = Boolean(this.#listener.projector);
    showGate(refusal.text, { ...refusal, request: this.request, problem: error?.text, isProjector });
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
      this.#token = recall(this.#tokenKey);
      // A person's name is the hall's to keep: one that it has erased or changed must not come back from here.
      const identity = { name: this.#listener.projector ?? null, token: this.#token ?? null };
      this.#write({ type: "hello", protocol: 1, lang, resume: false, want: this.#want, color: false, ...identity });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#reopen();
    this.#socket = socket;
    this.#heard = true;
    this.#isAskedForSecret = false;
    this.#barred = this.#forbidden = undefined;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heard = true;
    this.#watchForDismissal(message);
    if (message.type === "not_admitted") return this.#turnedAway(message);
    if (message.type === "outage") return showOutage(message.text);
    const isSetback = message.type === "error" && ["busy", "not_stored"].includes(message.code);
    // The page has no other place to be, so it comes again until the hall can take it there.
    if (isSetback && (this.#isArriving || !this.#greeted) && !this.#reply) return this.#reopen(refusalText(message));
    if (message.type === "changes") {
      const state = this.#states.apply(message);
      if (state) this.#listener.received({ ...state, type: "state" });
      else this.send("/board");
      return;
    }
    if (message.type === "message" && message.announcement)
      return announce(message.announcement, this.#listener.projector ? PROJECTED_ANNOUNCEMENT_MS : undefined);
    if (message.type === "awaited") return this.#summons.show(message.tables);
    if (message.type === "state") this.#states.reset(message);
    if (message.type === "pong") this.#pings.shift()?.(true);
    if (message.type === "bye" && this.#lastType === "error")
      this.#retryMs = Math.max(this.#retryMs, RETRY_AFTER_DISMISSAL_MS);
    this.#lastType = message.type;
    if (this.#reply && REPLIES.includes(message.type)) this.#reply.push(message);
    else if (this.#greeted || !this.#forbidden) this.#listener.received(message);
    if (message.type === "welcome") this.#welcomed(message);
  }

  /**
   * A wrong secret ends the connection too, but is no reason to stay away.
   * @param {ServerMessage} message
   */
  #watchForDismissal(message) {
    if (message.type === "bye") this.#barred = this.#forbidden;
    const isForbidden = message.type === "error" && message.code === "forbidden" && !this.#isAskedForSecret;
    this.#forbidden = isForbidden ? message.text : undefined;
    if (["secret", "error", "welcome", "operator"].includes(message.type))
      this.#isAskedForSecret = message.type === "secret";
  }

  /** @param {NotAdmitted} refusal */
  #turnedAway(refusal) {
    this.#greeted = false;
    this.#isAtGate = true;
    setBanner(null);
    if (!this.#knocking) this.#standAtGate(refusal);
    this.#endKnock();
  }

  #endKnock() {
    this.#knocking?.();
    this.#knocking = undefined;
  }

  /** @param {Extract<ServerMessage, { type: "welcome" }>} welcome */
  #welcomed({ name, token }) {
    [this.name, this.#token] = [name, token];
    remember(this.#tokenKey, token);
    const wasGreeted = this.#greeted;
    this.#greeted = true;
    this.#isAtGate = false;
    this.#endKnock();
    this.#tellAttention();
    if (wasGreeted) return;
    const destination = takeDestination();
    if (destination && linkedInvitation && location.href === base) return location.replace(destination);
    if (this.#wasLost) keepCurrent();
    showOutage(null);
    hideGate();
    this.#isArriving = true;
    this.#listener.greeted();
    this.#ping().then((answered) => {
      if (answered) [this.#isArriving, this.#retryMs] = [false, FIRST_RETRY_MS];
    });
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
    if (!socket) return (this.#isKeptOut && !this.#hasNewToken) || this.#isClosed || this.#open();
    if (!this.#greeted) return;
    const timer = setTimeout(() => this.#socket === socket && this.#reopen(), PONG_AFTER_WAKING_MS);
    this.#ping().then((answered) => answered && clearTimeout(timer));
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#greeted = this.#isArriving = false;
    this.#wasLost = true;
    this.#held = [];
    for (const settle of this.#pings.splice(0)) settle(false);
    this.#endKnock();
    this.#summons.show([]);
  }

  #reopen(why = t("reconnecting")) {
    this.#hangUp();
    this.#listener.lost?.();
    if (this.#barred && !this.#hasNewToken) return showGate(this.#barred);
    this.#barred = undefined;
    if (this.#isAtGate) return;
    setBanner(why);
    // The jitter keeps a restarted hall from meeting all of its pages at once.
    this.#retryTimer = setTimeout(() => this.#open(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
