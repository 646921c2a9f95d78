// Keeps three things in step: the address bar, the page on show, and where the server has the connection.

/** @import { ServerMessage, State } from "protocol" */
/** @import { Catalogue } from "./api.js" */
/** @import { Send } from "./connection.js" */

import { addressedTable, setAddress } from "./address.js";
import { fetchCatalogue, fetchRecord } from "./api.js";
import { Connection } from "./connection.js";
import { lang, setLang, t } from "./i18n.js";
import { LobbyPage } from "./lobby/page.js";
import { TablePage } from "./table/page.js";
import { finalState } from "./table/record.js";
import { h } from "./ui/dom.js";
import { Header } from "./ui/header.js";
import { setBanner, toast } from "./ui/notices.js";
import { refusalText } from "./wording.js";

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

  /** Unlike going home, this gives up the seat. */
  #leave = () => {
    if (!this.#send("/leave")) return;
    this.#leaving = true;
    setAddress(null, "pushState");
    this.#showLobby();
  };

  #resume() {
    setBanner(null);
    this.#leaving = false;
    this.#followAddress();
  }

  #followAddress() {
    const code = addressedTable();
    const table = this.#page instanceof TablePage ? this.#page : undefined;
    if (table?.closed && table.code === code) return;
    if (code) return this.#enter(code, table?.code === code && table.spectating ? "/watch" : "/join");
    if (table && !table.closed) this.#leaving = this.#connection.send("/lobby");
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
    const table = this.#page instanceof TablePage ? this.#page : undefined;
    if (table?.over) return table.markClosed();
    if (table?.partingWords) toast(table.partingWords);
    setAddress(null, "pushState");
    this.#showLobby();
  }

  /** @param {Extract<ServerMessage, { type: "error" }>} error */
  #refused(error) {
    const code = this.#entering;
    this.#entering = null;
    if (code && error.code === "table_full") return this.#enter(code, "/watch");
    if (code && error.code === "not_found") return this.#showRecord(code);
    if (code) return this.#turnAway(refusalText(error));
    if (this.#page instanceof TablePage) this.#page.refuse(refusalText(error));
    else toast(refusalText(error), "error");
  }

  /** @param {string} why a table could not be entered */
  #turnAway(why) {
    toast(why, "error");
    setAddress(null, "replaceState");
    this.#followAddress();
  }

  /** @param {string} code of a table that is not open */
  async #showRecord(code) {
    const before = this.#page;
    if (before instanceof TablePage && before.code === code && before.over) return before.markClosed();
    const record = await fetchRecord(code, lang);
    if (this.#page !== before) return;
    if (!record) return this.#turnAway(t("notFound"));
    const state = finalState(record);
    const page = this.#openTable(state);
    page.enqueue(state);
    page.markClosed();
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
    const actions = { send: this.#send, goHome: this.#goHome, leave: this.#leave };
    const page = new TablePage({ code: state.table, game, hall, ...actions });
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
    const table = this.#page instanceof TablePage ? this.#page : undefined;
    this.#page?.close();
    this.#page = undefined;
    if (table?.closed) this.#showRecord(table.code);
    else if (table) this.#send("/board");
    else this.#showLobby();
  }
}
