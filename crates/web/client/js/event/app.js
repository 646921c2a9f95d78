// An event's page. The address stays the event's also at its tables, so a reload comes back to whatever is going on.

/** @import { ServerMessage, State } from "protocol" */
/** @import { Catalogue } from "../api.js" */
/** @import { Send } from "../connection.js" */
/** @import { TablePage } from "../table/page.js" */

import { addressedEvent, base, tablePath } from "../address.js";
import { gameIn } from "../api.js";
import { Connection } from "../connection.js";
import { switchLanguage } from "../language.js";
import { Screen } from "../screen.js";
import { Header } from "../ui/header.js";
import { toast } from "../ui/notices.js";
import { refusalText, withoutCommands } from "../wording.js";
import { EventPage } from "./page.js";
import { words } from "./words.js";

/** How long a finished game stays on show. */
const RESULT_MS = 5000;
const NOTICE_DELAY_MS = 300;

export class EventApp {
  #code = addressedEvent();
  #catalogue;
  #TablePage;
  #connection;
  #screen;
  #page;
  /** From a host's link. It leaves the address bar, which may be on a projector. */
  #key = new URLSearchParams(location.hash.slice(1)).get("host");
  /** Whether the event has answered on this connection. */
  #isFollowing = false;
  /** Whether it has sent us away, so that only the person may decide to come back. */
  #isOutside = false;
  /** States are still on their way from the table with this code. @type {string | undefined} */
  #leaving;
  #lastNotice = "";

  /**
   * @param {Catalogue} catalogue
   * @param {typeof TablePage} Page
   */
  constructor(catalogue, Page) {
    this.#catalogue = catalogue;
    this.#TablePage = Page;
    history.replaceState(null, "", location.pathname);
    this.#connection = new Connection({
      greeted: () => this.#isOutside || this.#follow(),
      goToTable: (code) =>
        code === this.#page.ownTable ? this.#send(`/join ${code}`) : location.assign(tablePath(code)),
      received: (message) => this.#receive(message),
    });
    const { request } = this.#connection;
    const goHome = () => (this.#screen.table ? this.#leaveTable() : location.assign(base));
    this.#screen = new Screen(new Header({ request, goHome, switchLanguage: () => this.#switchLanguage() }));
    this.#page = new EventPage({ code: this.#code, catalogue: () => this.#catalogue, send: this.#send, request });
    this.#showEvent();
  }

  /** @type {Send} */
  #send = (line, ask) => this.#connection.command(line, ask);

  #follow = () => {
    this.#isFollowing = this.#isOutside = false;
    this.#leaving = undefined;
    this.#send(`/event watch ${this.#code}`);
    if (this.#key) this.#send(`/event host ${this.#key}`);
  };

  #showEvent() {
    this.#screen.show(this.#page, this.#page.title);
    this.#page.render();
  }

  #leaveTable = () => {
    const { table } = this.#screen;
    if (table && !table.closed && this.#connection.send("/lobby")) this.#leaving = table.code;
    this.#showEvent();
  };

  /** @param {ServerMessage} message */
  #receive(message) {
    const { table } = this.#screen;
    switch (message.type) {
      case "event":
        return this.#update(message);
      case "question":
        return this.#page.ask(message);
      case "answered":
        return this.#page.confirmAnswer(message.number);
      case "state":
        return this.#showState(message);
      case "lobby":
        return this.#tableHasClosed();
      case "event_left":
        return this.#stepOutside(this.#lastNotice);
      case "error":
        if (!this.#isFollowing)
          return this.#stepOutside(message.code === "not_found" ? words("noSuchEvent") : message.text);
        return table ? table.refuse(refusalText(message)) : toast(refusalText(message), "error");
      default:
        if (message.type === "message" && message.kind === "notice") this.#notice(withoutCommands(message.text));
        table?.receive(message);
    }
  }

  /** @param {string} text */
  #notice(text) {
    this.#lastNotice = text;
    if (!text || this.#screen.table) return;
    // Those that come with a table or a dismissal are shown there.
    setTimeout(
      () => this.#screen.table || this.#isOutside || this.#lastNotice !== text || toast(text),
      NOTICE_DELAY_MS,
    );
  }

  /** @param {Extract<ServerMessage, { type: "event" }>} event */
  #update(event) {
    const { table, header } = this.#screen;
    const isBack = !this.#isFollowing;
    this.#isFollowing = true;
    if (event.host_key) this.#key = null;
    this.#page.update(event, isBack);
    if (!table) header.setTitle(this.#page.title);
    // The game on show has ended while the connection was lost, or was only watched.
    else if (isBack && table.code !== event.you?.table) this.#showEvent();
    else if (isBack) table.restart();
  }

  /** @param {State} state */
  #showState(state) {
    if (state.table === this.#leaving) return;
    let { table } = this.#screen;
    if (table?.code !== state.table) {
      const game = gameIn(this.#catalogue, state.game);
      const actions = { send: this.#send, goHome: this.#leaveTable, leave: this.#leaveTable, replay: () => {} };
      const terms = { ...this.#catalogue, seeking: false, rated: state.rated, inEvent: true, me: this.#connection };
      table = new this.#TablePage({ code: state.table, game, ...terms, ...actions });
      this.#screen.show(table, game.name);
      this.#connection.send("/log");
    }
    table.enqueue(state);
  }

  #tableHasClosed() {
    const { table } = this.#screen;
    const wasLeaving = this.#leaving;
    this.#leaving = undefined;
    if (!table || wasLeaving) return;
    if (!table.over) {
      this.#showEvent();
      if (table.partingWords) toast(table.partingWords);
      return;
    }
    table.markClosed();
    setTimeout(() => this.#screen.table === table && this.#showEvent(), RESULT_MS);
  }

  /** @param {string} why */
  #stepOutside(why) {
    if (this.#isOutside) return;
    this.#isOutside = true;
    this.#isFollowing = false;
    this.#page.shutOut(why, this.#follow);
    this.#showEvent();
  }

  async #switchLanguage() {
    const catalogue = await switchLanguage(this.#send);
    if (!catalogue) return;
    this.#catalogue = catalogue;
    const { table, header } = this.#screen;
    if (!table || table.closed) return this.#showEvent();
    const game = gameIn(catalogue, table.game.id);
    header.setTitle(game.name);
    table.translate(game, catalogue.games);
    this.#connection.send("/log");
  }
}
