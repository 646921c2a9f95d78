// Keeps three things in step: the address bar, the page on show, and where the server has the connection.

/** @import { ServerMessage, State } from "protocol" */
/** @import { Catalogue } from "./api.js" */
/** @import { Send } from "./connection.js" */
/** @import { TablePage } from "./table/page.js" */

import { accountDialogs } from "./account/dialogs.js";
import {
  addressedGame,
  addressedTable,
  goToEvent,
  goToOwnPage,
  noteVisit,
  readFromLink,
  setAddress,
  tablePath,
  takeFromLink,
  visitNote,
} from "./address.js";
import { fetchRecord, gameIn, isEvent } from "./api.js";
import { Connection } from "./connection.js";
import { lang, t } from "./i18n.js";
import { switchLanguage } from "./language.js";
import { loadReplay, loadTable } from "./lazy.js";
import { LobbyPage } from "./lobby/page.js";
import { registerWorker, renewSubscription } from "./push/subscription.js";
import { Screen } from "./screen.js";
import { isBuiltIn } from "./table/kinds.js";
import { Header } from "./ui/header.js";
import { toast, toastUnreachable } from "./ui/notices.js";
import { failureOf, refusalText, withoutCommands } from "./wording.js";

export class App {
  #catalogue;
  #connection;
  #screen;
  #dialogs = accountDialogs(() => {
    const { request } = this.#connection;
    return { ...this.#me, games: this.#catalogue.games, request, replay: this.#replay };
  });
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
    this.#connection = new Connection({
      greeted: () => this.#resume(),
      goToTable: (code) => this.#enter(code, "/join"),
      received: (message) => {
        this.#received = this.#received.then(() => this.#receive(message)).catch(reportError);
      },
    });
    const header = new Header({
      request: this.#connection.request,
      goHome: this.#goHome,
      switchLanguage: () => this.#switchLanguage(),
      openProfile: this.#dialogs.showProfile,
    });
    this.#screen = new Screen(header);
    registerWorker();
    addEventListener("popstate", () => this.#followAddress());
    // Whoever taps anything is likely to sit down soon.
    addEventListener("click", loadTable, { once: true });
    if (takeFromLink("watch") !== null) noteVisit("watching", true);
    if (addressedTable()) loadTable();
    else this.#showLobby();
    const name = readFromLink("name");
    const code = takeFromLink("reset");
    if (code) this.#dialogs.showReset({ code, name });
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
    const table = this.#screen.table;
    const game = addressedGame();
    if (code && game) return this.#showReplay(code, game);
    if (table?.closed && table.code === code) return;
    if (code) return this.#enter(code, visitNote("watching") ? "/watch" : "/join");
    this.#stepAway();
    this.#showLobby();
  }

  /** Keeps the seat, but ends a search for a stranger. */
  #stepAway() {
    const { table } = this.#screen;
    if (table && !table.closed) this.#leaving = this.#connection.send(table.seeking ? "/leave" : "/lobby");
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
        this.#renewPushes();
        // A moderator is told again.
        this.#screen.header.setReports(null);
        return this.#screen.header.setName(message.name);
      case "moderator":
        return this.#screen.header.setReports(message.reports);
      case "lobby":
        return this.#leftTable();
      case "state":
        return this.#showState(message);
      case "error":
        return this.#refused(message);
      case "message":
        return this.#hear(message);
      case "event":
        return goToEvent(message.code);
      default:
        if (this.#screen.page && "receive" in this.#screen.page) this.#screen.page.receive(message);
    }
  }

  /** @param {Extract<ServerMessage, { type: "message" }>} message */
  #hear(message) {
    if (this.#screen.table) return this.#screen.table.receive(message);
    if (this.#leaving) return;
    if (message.kind === "event") this.#earlyEvents.push(message);
    const notice =
      message.kind === "notice" &&
      this.#screen.page &&
      !this.#opening &&
      !this.#entering &&
      withoutCommands(message.text);
    if (notice) toast(notice);
  }

  /** If it fails, the old subscription serves until the next try. */
  #renewPushes() {
    renewSubscription(this.#catalogue.hall.push_key).catch(() => {});
  }

  #leftTable() {
    const expected = this.#leaving || this.#entering;
    this.#leaving = false;
    if (expected) return;
    const table = this.#screen.table;
    if (!table) return;
    if (table.over) return table.markClosed();
    setAddress(null, "pushState");
    this.#showLobby();
    if (table.partingWords) toast(table.partingWords);
  }

  /** @param {Extract<ServerMessage, { type: "error" }>} error */
  #refused(error) {
    const code = this.#entering;
    this.#entering = this.#opening = null;
    if (code && error.code === "table_full") return this.#enter(code, "/watch");
    if (code && error.code === "not_found") return this.#tableIsGone(code);
    if (code) return this.#turnAway(refusalText(error));
    if (this.#screen.table) this.#screen.table.refuse(refusalText(error));
    else toast(refusalText(error), "error");
  }

  /** @param {string} why a table could not be entered */
  #turnAway(why) {
    setAddress(null, "replaceState");
    this.#followAddress();
    toast(why, "error");
  }

  /** @param {string} code of a table that is not open */
  #tableIsGone(code) {
    if (this.#screen.table?.code === code && this.#screen.table.over) this.#screen.table.markClosed();
    else this.#showReplay(code);
  }

  /**
   * @param {string} code
   * @param {number} [number] of one of the table's games; the latest by default
   * @param {"pushState" | "replaceState"} [how]
   */
  async #showReplay(code, number, how = code === addressedTable() ? "replaceState" : "pushState") {
    const before = this.#screen.page;
    if (this.#screen.record?.table === code && this.#screen.record.number === number) return;
    const [record, viewer] = await Promise.all([fetchRecord(code, lang, number), loadReplay()]).catch(() => []);
    if (this.#screen.page !== before) return;
    if (!viewer) return toastUnreachable();
    const game = this.#catalogue.games.find(({ id }) => id === record?.game);
    if (!record && (await isEvent(code))) return goToEvent(code);
    if (!record || !game) return this.#turnAway(t("notFound"));
    const table = this.#screen.table;
    const toTable =
      table && !table.closed ? () => this.#enter(table.code, table.spectating ? "/watch" : "/join") : undefined;
    this.#stepAway();
    setAddress(code, how, record.number);
    const actions = { goHome: this.#goHome, toTable, replay: this.#replay, open: this.#open };
    this.#screen.show(new viewer.ReplayPage({ record, game, reader: this.#me.name, ...actions }), game.name);
  }

  /** @type {(code: string, number?: number) => unknown} */
  #replay = (code, number) => this.#showReplay(code, number, "pushState");

  /** @param {State} state */
  async #showState(state) {
    this.#TablePage ??= (await loadTable())?.TablePage;
    if (this.#leaving) return;
    if (state.event && state.seat) return goToEvent(state.event);
    const hasOwnPage = this.#catalogue.hall.pages.includes(state.game);
    if (hasOwnPage && state.seat && state.phase !== "over") return goToOwnPage(state.game, state.table);
    // A browser remembers a failed import until the next page load.
    if (!this.#TablePage) return addressedTable() ? toastUnreachable() : location.assign(tablePath(state.table));
    const followsLink = this.#entering && !this.#screen.page && !visitNote("watching");
    if (followsLink && state.result && !state.result.called_off && !state.seat) {
      // Who follows a link to a finished game has come to see it.
      this.#entering = null;
      this.#leaving = this.#connection.send("/lobby");
      this.#showReplay(state.table);
      return;
    }
    const { table } = this.#screen;
    const shown = table?.code === state.table && table.game.id === state.game ? table : undefined;
    // A table that we have just opened has no past, and one that we have stayed at has told us all.
    if (!this.#opening && (this.#entering || !shown)) this.#connection.send("/log");
    const hasCompany = state.players.filter((player) => !isBuiltIn(player)).length > 1;
    if (state.seat && hasCompany && (this.#entering || !shown)) this.#connection.send("/patient");
    const page = shown ?? this.#openTable(state, this.#TablePage);
    if (this.#entering) page.restart();
    this.#entering = this.#opening = null;
    noteVisit("watching", state.seat === null);
    page.enqueue(state);
  }

  /**
   * @param {State} state
   * @param {typeof TablePage} Page
   */
  #openTable(state, Page) {
    const { hall, games } = this.#catalogue;
    const game = gameIn(this.#catalogue, state.game);
    const actions = { send: this.#send, goHome: this.#goHome, leave: this.#leave, replay: this.#replay };
    setAddress(state.table, "pushState");
    const seeking = this.#opening?.startsWith("/quick") ?? Boolean(visitNote("seeking"));
    noteVisit("seeking", seeking);
    const page = new Page({
      code: state.table,
      game,
      games,
      hall,
      seeking,
      rated: state.rated,
      me: this.#connection,
      ...actions,
    });
    for (const event of this.#earlyEvents.splice(0)) page.receive(event);
    this.#screen.show(page, game.name);
    return page;
  }

  #showLobby() {
    if (this.#screen.lobby) return this.#screen.lobby.refresh();
    this.#screen.show(this.#newLobby(), null);
  }

  #newLobby() {
    return new LobbyPage({
      ...this.#catalogue,
      ...this.#dialogs,
      open: this.#open,
      enter: (code, command) => this.#enter(code, command),
      replay: this.#replay,
      drop: (code) => this.#send(`/drop ${code}`),
      ask: (list) => this.#connection.send(list),
    });
  }

  /** @param {string} command that asks for a new table */
  #open = async (command) => {
    this.#opening = command;
    const failure = failureOf(await this.#connection.request(command));
    if (failure) this.#opening = null;
    return failure;
  };

  async #switchLanguage() {
    const catalogue = await switchLanguage(this.#send);
    if (!catalogue) return;
    this.#catalogue = catalogue;
    this.#renewPushes();
    const { table, lobby, header } = this.#screen;
    const code = addressedTable();
    if (table && !table.closed) {
      const game = gameIn(catalogue, table.game.id);
      header.setTitle(game.name);
      table.translate(game, catalogue.games);
      this.#connection.send("/log");
    } else if (code) {
      this.#screen.clear();
      this.#showReplay(code, addressedGame());
    } else {
      const translated = this.#newLobby();
      translated.field.value = lobby?.field.value ?? "";
      this.#screen.show(translated, null);
    }
  }
}
