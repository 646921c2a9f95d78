// The lobby: the grid of games, and the tables below it.

/** @import { ServerMessage } from "protocol" */
/** @import { Catalogue } from "../api.js" */
/** @import { Open } from "./setup.js" */
/** @import { TableActions } from "./tables.js" */

import { t } from "../i18n.js";
import { showNotifications, showPrivacy } from "../lazy.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { Groups } from "./groups.js";
import { shelves } from "./shelves.js";
import { TableList } from "./tables.js";

const POLL_MS = 3000;

/**
 * @typedef {object} Actions
 * @property {Open} open
 * @property {(list: "/tables" | "/events") => unknown} ask
 * @property {() => unknown} showTop
 * @property {() => unknown} showHistory
 * @property {() => unknown} showProfile
 */

export class LobbyPage {
  #tables;
  #groups;
  #ask;
  #poll;

  /** @param {Catalogue & Actions & TableActions} lobby */
  constructor({ games, hall, open, ask, showTop, showHistory, showProfile, ...actions }) {
    this.#tables = new TableList(games, actions);
    this.#groups = new Groups({ games, hall }, open);
    this.#ask = ask;
    const words = h("div", {}, h("h1", {}, t("headline")), h("p", {}, t("tagline")));
    this.element = h(
      "div",
      { class: "lobby" },
      h("div", { class: "hero" }, words, h("img", { src: "assets/park.svg", alt: "", width: 520, height: 200 })),
      h(
        "nav",
        { class: "shortcuts" },
        button(
          { onclick: () => this.#tables.element.scrollIntoView() },
          icon("people"),
          t("tables"),
          this.#tables.count,
        ),
        button({ onclick: showTop }, icon("cup"), t("topLists")),
        button({ onclick: showHistory }, icon("clock"), t("myGames")),
        button({ onclick: showProfile }, icon("person"), t("account")),
        button(
          { class: "notifications", "aria-label": t("notifications"), onclick: () => showNotifications(hall) },
          icon("bell"),
          h("span", {}, t("notifications")),
        ),
      ),
      this.#tables.own,
      this.#groups.element,
      shelves(
        games,
        hall.pages.filter((page) => hall.chat || page !== "chat"),
        open,
      ),
      this.#tables.element,
      h(
        "footer",
        { class: "side-links" },
        button({ class: "link", onclick: showPrivacy }, t("privacy")),
        h("a", { href: "admin" }, t("forModerators")),
      ),
    );
    document.title = "liget";
    this.#poll = setInterval(() => document.hidden || this.refresh(), POLL_MS);
    this.refresh();
  }

  /** The field for a table's code. */
  get field() {
    return this.#tables.field;
  }

  refresh() {
    this.#ask("/tables");
    if (!this.#groups.isListed) this.#ask("/events");
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "tables") {
      const turns = message.tables.filter(({ your_turn }) => your_turn).length;
      document.title = turns > 0 ? `● ${t("yourTurn")} (${turns}) · liget` : "liget";
      this.#tables.show(message.tables);
    }
    if (message.type === "events") this.#groups.show(message.events);
  }

  close() {
    clearInterval(this.#poll);
    this.#tables.close();
  }
}
