// Keeps three things in step: the address bar, the page on show, and where the server has the connection.

/** @import { ServerMessage, State } from "protocol" */
/** @import { Catalogue } from "./api.js" */
/** @import { Send } from "./connection.js" */

import { addressedTable, setAddress } from "./address.js";
import { fetchCatalogue } from "./api.js";
import { Connection } from "./connection.js";
import { lang, setLang, t } from "./i18n.js";
import { LobbyPage } from "./lobby/page.js";
import { TablePage } from "./table/page.js";
import { h } from "./ui/dom.js";
import { Header } from "./ui/header.js";
import { setBanner, toast } from "./ui/notices.js";

export class App {
  #catalogue;
  #connection;
  #header;
  #main = h("main");
  /** @type {LobbyPage | TablePage | undefined} */
  #page;
  /** The table that was asked for and has not answered yet. @type {string | null} */
  #entering = null;
  /** States are still on their way from a table that the player has walked away from. */
  #leaving = false;
  /** A game's opening events come before the state that opens its page. @type {ServerMessage[]} */
  #earlyEvents = [];

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#header = new Header({ send: this.#send, goHome: this.#goHome, switchLanguage: () => this.#switchLanguage() });
    this.#connection = new Connection({
      greeted: () => this.#resume(),
      received: (message) => this.#receive(message),
      lost: () => setBanner(t("reconnecting")),
    });
    document.body.prepend(this.#header.element, this.#main);
    addEventListener("popstate", () => this.#followAddress());
    if (!addressedTable()) this.#showLobby();
  }

  /** @type {Send} */
  #send = (line, ask) => {
    const sent = this.#connection.send(line, ask);
    if (!sent) toast(t("offline"), "error");
    return sent;
  };

  #goHome = () => {
    setAddress(null, "pushState");
    this.#followAddress();
  };

  #resume() {
    setBanner(null);
    this.#leaving = false;
    this.#followAddress();
  }

  #followAddress() {
    const code = addressedTable();
    const table = this.#page instanceof TablePage ? this.#page : undefined;
    if (code) return this.#enter(code, table?.code === code && table.spectating ? "/watch" : "/join");
    if (table) this.#leaving = this.#connection.send("/lobby");
    this.#showLobby();
  }

  /**
   * @param {string} code
   * @param {"/join" | "/watch"} command
   */
  #enter(code, command) {
    if (this.#send(`${command} ${code}`)) this.#entering = code;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#header.setName(message.name);
      case "lobby":
        return this.#leftTable();
      case "state":
        return this.#showState(message);
      case "error":
        return this.#refused(message);
      case "message":
        if (this.#page instanceof TablePage) this.#page.receive(message);
        else if (message.kind === "event" && !this.#leaving) this.#earlyEvents.push(message);
        return;
      default:
        return this.#page?.receive(message);
    }
  }

  #leftTable() {
    const expected = this.#leaving || this.#entering;
    this.#leaving = false;
    if (expected) return;
    const reason = this.#page instanceof TablePage && this.#page.partingNotice;
    if (reason) toast(reason);
    setAddress(null, "pushState");
    this.#showLobby();
  }

  /** @param {Extract<ServerMessage, { type: "error" }>} error */
  #refused(error) {
    const code = this.#entering;
    this.#entering = null;
    if (code && error.code === "table_full") return this.#enter(code, "/watch");
    toast(error.text, "error");
    if (!code) return this.#page?.receive(error);
    setAddress(null, "replaceState");
    this.#followAddress();
  }

  /** @param {State} state */
  #showState(state) {
    if (this.#leaving) return;
    const page =
      this.#page instanceof TablePage && this.#page.code === state.table ? this.#page : this.#openTable(state);
    if (this.#entering) page.restart();
    this.#entering = null;
    page.enqueue(state);
  }

  /** @param {State} state */
  #openTable(state) {
    const { games, hall } = this.#catalogue;
    const game = games.find(({ id }) => id === state.game);
    if (!game) throw new Error(`the catalogue has no ${state.game}`);
    const page = new TablePage({ code: state.table, game, hall, send: this.#send, goHome: this.#goHome });
    for (const event of this.#earlyEvents.splice(0)) page.receive(event);
    setAddress(state.table, "pushState");
    this.#show(page, game.name);
    return page;
  }

  #showLobby() {
    if (this.#page instanceof LobbyPage) return this.#page.refresh();
    const lobby = new LobbyPage({
      games: this.#catalogue.games,
      send: this.#send,
      enter: (code, command) => this.#enter(code, command),
      askForTables: () => this.#connection.send("/tables"),
    });
    this.#show(lobby, null);
  }

  /**
   * @param {LobbyPage | TablePage} page
   * @param {string | null} title
   */
  #show(page, title) {
    this.#page?.close();
    this.#page = page;
    this.#header.setTitle(title);
    this.#main.replaceChildren(page.element);
    scrollTo(0, 0);
  }

  async #switchLanguage() {
    const other = lang === "hu" ? "en" : "hu";
    const catalogue = await fetchCatalogue(other).catch(() => undefined);
    if (!catalogue) return toast(t("offline"), "error");
    if (!this.#send(`/lang ${other}`)) return;
    setLang(other);
    this.#catalogue = catalogue;
    const atTable = this.#page instanceof TablePage;
    this.#page?.close();
    this.#page = undefined;
    if (atTable) this.#send("/board");
    else this.#showLobby();
  }
}
