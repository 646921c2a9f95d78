// Keeps three things in step: the address bar, the page on show, and where the server has the connection.

/** @import { ServerMessage, State } from "protocol" */
/** @import { Catalogue } from "./api.js" */
/** @import { Send } from "./connection.js" */
/** @import { ReplayPage } from "./replay/page.js" */
/** @import { TablePage } from "./table/page.js" */

import { addressedGame, addressedTable, goToOwnPage, setAddress, tablePath } from "./address.js";
import { fetchCatalogue, fetchRecord, gameIn } from "./api.js";
import { Connection } from "./connection.js";
import { lang, setLang, t } from "./i18n.js";
import { loadReplay, loadTable } from "./lazy.js";
import { LobbyPage } from "./lobby/page.js";
import { h } from "./ui/dom.js";
import { Header } from "./ui/header.js";
import { announce, toast } from "./ui/notices.js";
import { announcementIn, refusalText, withoutCommands } from "./wording.js";

/** @typedef {LobbyPage | TablePage | ReplayPage} Page */

const offline = () => toast(t("offline"), "error");

export class App {
  #catalogue;
  #connection;
  #header;
  #main = h("main");
  /** @type {Page | undefined} */
  #page;
  /** The table that was asked for and has not answered yet. @type {string | null} */
  #entering = null;
  /** The command that asked for a new table. Its notices are for a terminal. @type {string | null} */
  #opening = null;
  #me = { name: "", account: false };
  /** States are still on their way from a table that the player has walked away from. */
  #leaving = false;
  /** A game's opening events come before the state that opens its page. @type {ServerMessage[]} */
  #earlyEvents = [];
  /** Fetched by the time of the first state. @type {typeof TablePage | undefined} */
  #TablePage;
  /** Messages wait for that, in their order. */
  #received = Promise.resolve();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    this.#header = new Header({
      send: this.#send,
      goHome: this.#goHome,
      switchLanguage: () => this.#switchLanguage(),
      openProfile: () => this.#openProfile(),
    });
    this.#connection = new Connection({
      greeted: () => this.#resume(),
      received: (message) => {
        this.#received = this.#received.then(() => this.#receive(message)).catch(reportError);
      },
    });
    document.body.prepend(this.#header.element, this.#main);
    addEventListener("popstate", () => this.#followAddress());
    // Whoever taps anything is likely to sit down soon.
    addEventListener("click", loadTable, { once: true });
    if (addressedTable()) loadTable();
    else this.#showLobby();
  }

  /** The page on show, if it is a table. */
  get #table() {
    return this.#page && "enqueue" in this.#page ? this.#page : undefined;
  }

  /** @type {Send} */
  #send = (line, ask) => this.#connection.command(line, ask);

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
    this.#leaving = false;
    this.#entering = this.#opening = null;
    this.#followAddress();
  }

  #followAddress() {
    const code = addressedTable();
    const table = this.#table;
    const game = addressedGame();
    if (code && game) return this.#showReplay(code, game);
    if (table?.closed && table.code === code) return;
    if (code) return this.#enter(code, table?.code === code && table.spectating ? "/watch" : "/join");
    this.#stepAway();
    this.#showLobby();
  }

  /** Keeps the seat. */
  #stepAway() {
    if (this.#table && !this.#table.closed) this.#leaving = this.#connection.send("/lobby");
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
        this.#me = message;
        return this.#header.setName(message.name);
      case "lobby":
        return this.#leftTable();
      case "state":
        return this.#showState(message);
      case "error":
        return this.#refused(message);
      case "message":
        return this.#hear(message);
      default:
        if (this.#page && "receive" in this.#page) this.#page.receive(message);
    }
  }

  /** @param {Extract<ServerMessage, { type: "message" }>} message */
  #hear(message) {
    const announcement = message.kind === "notice" && announcementIn(message.text);
    if (announcement) return announce(announcement);
    if (this.#table) return this.#table.receive(message);
    if (this.#leaving) return;
    if (message.kind === "event") this.#earlyEvents.push(message);
    const notice =
      message.kind === "notice" && this.#page && !this.#opening && !this.#entering && withoutCommands(message.text);
    if (notice) toast(notice);
  }

  #leftTable() {
    const expected = this.#leaving || this.#entering;
    this.#leaving = false;
    if (expected) return;
    const table = this.#table;
    if (!table) return;
    if (table.over) return table.markClosed();
    if (table.partingWords) toast(table.partingWords);
    setAddress(null, "pushState");
    this.#showLobby();
  }

  /** @param {Extract<ServerMessage, { type: "error" }>} error */
  #refused(error) {
    const code = this.#entering;
    this.#entering = this.#opening = null;
    if (code && error.code === "table_full") return this.#enter(code, "/watch");
    if (code && error.code === "not_found") return this.#tableIsGone(code);
    if (code) return this.#turnAway(refusalText(error));
    if (this.#table) this.#table.refuse(refusalText(error));
    else toast(refusalText(error), "error");
  }

  /** @param {string} why a table could not be entered */
  #turnAway(why) {
    toast(why, "error");
    setAddress(null, "replaceState");
    this.#followAddress();
  }

  /** @param {string} code of a table that is not open */
  #tableIsGone(code) {
    if (this.#table?.code === code && this.#table.over) this.#table.markClosed();
    else this.#showReplay(code);
  }

  /**
   * @param {string} code
   * @param {number} [number] of one of the table's games; the latest by default
   * @param {"pushState" | "replaceState"} [how]
   */
  async #showReplay(code, number, how = code === addressedTable() ? "replaceState" : "pushState") {
    const before = this.#page;
    if (before && "record" in before && before.record.table === code && before.record.number === number) return;
    const [record, viewer] = await Promise.all([fetchRecord(code, lang, number), loadReplay()]);
    if (this.#page !== before) return;
    if (!viewer) return offline();
    const game = this.#catalogue.games.find(({ id }) => id === record?.game);
    if (!record || !game) return this.#turnAway(t("notFound"));
    const table = this.#table;
    const toTable =
      table && !table.closed ? () => this.#enter(table.code, table.spectating ? "/watch" : "/join") : undefined;
    this.#stepAway();
    setAddress(code, how, record.number);
    const actions = { goHome: this.#goHome, toTable, replay: this.#replay };
    this.#show(new viewer.ReplayPage({ record, game, reader: this.#me.name, ...actions }), game.name);
  }

  /** @type {(code: string, number?: number) => unknown} */
  #replay = (code, number) => this.#showReplay(code, number, "pushState");

  /** @param {State} state */
  async #showState(state) {
    this.#TablePage ??= (await loadTable())?.TablePage;
    if (this.#leaving) return;
    const hasOwnPage = this.#catalogue.hall.pages.includes(state.game);
    if (hasOwnPage && state.seat && state.phase !== "over") return goToOwnPage(state.game, state.table);
    // A browser remembers a failed import until the next page load.
    if (!this.#TablePage) return addressedTable() ? offline() : location.assign(tablePath(state.table));
    if (this.#entering && !this.#page && state.phase === "over" && !state.seat) {
      // Who follows a link to a finished game has come to see it.
      this.#entering = null;
      this.#leaving = this.#connection.send("/lobby");
      this.#showReplay(state.table);
      return;
    }
    const page = this.#table?.code === state.table ? this.#table : this.#openTable(state, this.#TablePage);
    if (this.#entering) page.restart();
    this.#entering = this.#opening = null;
    page.enqueue(state);
  }

  /**
   * @param {State} state
   * @param {typeof TablePage} Page
   */
  #openTable(state, Page) {
    const { hall } = this.#catalogue;
    const game = gameIn(this.#catalogue, state.game);
    const actions = { send: this.#send, goHome: this.#goHome, leave: this.#leave, replay: this.#replay };
    const seeking = this.#opening?.startsWith("/quick") ?? false;
    const page = new Page({ code: state.table, game, hall, seeking, rated: state.rated, ...actions });
    for (const event of this.#earlyEvents.splice(0)) page.receive(event);
    setAddress(state.table, "pushState");
    this.#show(page, game.name);
    return page;
  }

  #showLobby() {
    if (this.#page instanceof LobbyPage) return this.#page.refresh();
    const lobby = new LobbyPage({
      ...this.#catalogue,
      open: (command) => {
        if (this.#send(command)) this.#opening = command;
      },
      showTop: () => import("./account/top.js").then(({ openTop }) => openTop(this.#visitor), offline),
      showHistory: () => import("./account/history.js").then(({ openHistory }) => openHistory(this.#visitor), offline),
      showProfile: () => this.#openProfile(),
      enter: (code, command) => this.#enter(code, command),
      askForTables: () => this.#connection.send("/tables"),
    });
    this.#show(lobby, null);
  }

  /**
   * @param {Page} page
   * @param {string | null} title
   */
  #show(page, title) {
    this.#page?.close();
    this.#page = page;
    this.#header.setTitle(title);
    this.#main.replaceChildren(page.element);
    scrollTo(0, 0);
  }

  /** What the account's dialogs work with. */
  get #visitor() {
    const { request } = this.#connection;
    return { ...this.#me, games: this.#catalogue.games, send: this.#send, request, replay: this.#replay };
  }

  #openProfile() {
    import("./account/profile.js").then(({ openProfile }) => openProfile(this.#visitor), offline);
  }

  async #switchLanguage() {
    const other = lang === "hu" ? "en" : "hu";
    const catalogue = await fetchCatalogue(other).catch(() => undefined);
    if (!catalogue) return offline();
    if (!this.#send(`/lang ${other}`)) return;
    setLang(other);
    this.#catalogue = catalogue;
    const table = this.#table;
    this.#page?.close();
    this.#page = undefined;
    const code = addressedTable();
    if (table && !table.closed) this.#send("/board");
    else if (code) this.#showReplay(code, addressedGame());
    else this.#showLobby();
  }
}
