// The console's dealings with the hall: getting in, keeping up, and giving orders.

/** @import { Console, ServerMessage } from "protocol" */
/** @import { Catalogue } from "../api.js" */
/** @import { Request } from "../connection.js" */

import { base } from "../address.js";
import { Connection } from "../connection.js";
import { switchLanguage } from "../language.js";
import { dropWithdrawn } from "../own-invitations.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { Header } from "../ui/header.js";
import { toast } from "../ui/notices.js";
import { failureInWords, withoutCommands } from "../wording.js";
import { entrance } from "./entrance.js";
import { ConsolePage } from "./page.js";
import { words } from "./words.js";

/**
 * What the console's parts can do.
 * @typedef {object} Desk
 * @property {() => Catalogue} catalogue
 * @property {Request} request
 * @property {() => { name: string, account: boolean }} me
 * @property {Request} order The page is up to date when it settles.
 * @property {(name: string) => Promise<Console["people"] | undefined>} search
 * @property {(secret: string) => Promise<string | undefined>} unlock Says why it failed.
 */

const POLL_MS = 5000;

/** @param {ServerMessage[] | undefined} reply */
const consoleIn = (reply) => reply?.find((message) => message.type === "console");

export class ConsoleApp {
  #catalogue;
  #connection;
  #header;
  #main = h("main", { class: "console" });
  /** None at the entrance. @type {ConsolePage | undefined} */
  #page;
  /** In memory only, for getting back in after a reconnection. */
  #secret = "";
  #me = { name: "", account: false };
  /** @type {Desk} */
  #desk;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#connection = new Connection({
      greeted: () => this.#secret && this.#unlock(this.#secret),
      notAdmitted: () => this.#showEntrance(),
      received: (message) => this.#receive(message),
    });
    const { request } = this.#connection;
    this.#desk = {
      catalogue: () => this.#catalogue,
      request,
      me: () => this.#me,
      order: (...lines) => this.#order(...lines),
      search: async (name) => consoleIn(await request(`/console ${name}`))?.people,
      unlock: (secret) => this.#unlock(secret),
    };
    const goHome = () => location.assign(base);
    this.#header = new Header({ request, goHome, switchLanguage: () => this.#switchLanguage() });
    this.#setTitle();
    document.body.prepend(this.#header.element, this.#main);
    const poll = () => this.#page && !document.hidden && this.#refresh();
    setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
  }

  #setTitle() {
    this.#header.setTitle(words("title"));
    document.title = `${words("title")} · liget`;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.#me = message;
      this.#header.setName(message.name);
      // A secret is given again first.
      if (!this.#secret) this.#refresh();
    }
    const notice = message.type === "message" && message.kind === "notice" && withoutCommands(message.text);
    if (notice) toast(notice);
  }

  /** @param {string} secret */
  async #unlock(secret) {
    // A wrong secret has ended the connection, if one came before.
    await this.#connection.reconnect();
    const reply = await this.#connection.request("/admin", secret);
    const isRight = reply?.some(({ type }) => type === "operator");
    if (reply) this.#secret = isRight ? secret : "";
    await this.#refresh();
    return isRight ? undefined : (reply?.find((message) => message.type === "error")?.text ?? failureInWords(reply));
  }

  /** @type {Request} */
  async #order(...lines) {
    const reply = await this.#connection.request(...lines);
    await this.#refresh();
    return reply;
  }

  async #refresh() {
    const reply = await this.#connection.request("/console");
    const overview = consoleIn(reply);
    const isRefused = reply?.some((message) => message.type === "error" && message.code === "forbidden");
    if (overview) this.#show(overview);
    else if (isRefused) this.#showEntrance();
  }

  /** @param {Console} overview */
  #show(overview) {
    dropWithdrawn(overview.invitations);
    if (!this.#page) {
      this.#page = new ConsolePage(this.#desk);
      fill(this.#main, this.#page.element);
    }
    this.#page.update(overview);
  }

  #showEntrance() {
    if (!this.#page && this.#main.hasChildNodes()) return;
    if (this.#page) closeDialogs();
    this.#page = undefined;
    this.#setTitle();
    fill(this.#main, entrance(this.#desk));
  }

  async #switchLanguage() {
    // Without a connection, the next `hello` tells the language.
    const catalogue = await switchLanguage((line) => this.#connection.send(line) || true);
    if (!catalogue) return;
    this.#catalogue = catalogue;
    this.#setTitle();
    if (!this.#page) return fill(this.#main, entrance(this.#desk));
    this.#page = undefined;
    this.#refresh();
  }
}
