// The lobby: the grid of games, and the tables below it.

/** @import { GameListing, ServerMessage } from "protocol" */
/** @import { Send } from "../connection.js" */
/** @import { Enter } from "./tables.js" */

import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";
import { openSetup } from "./setup.js";
import { TableList } from "./tables.js";

const POLL_MS = 3000;

export class LobbyPage {
  #tables;
  #askForTables;
  #poll;

  /** @param {{ games: GameListing[], send: Send, enter: Enter, askForTables: () => unknown }} hall */
  constructor({ games, send, enter, askForTables }) {
    this.#tables = new TableList(games, enter);
    this.#askForTables = askForTables;
    const words = h("div", {}, h("h1", {}, t("headline")), h("p", {}, t("tagline")));
    this.element = h(
      "div",
      { class: "lobby" },
      h("div", { class: "hero" }, words, h("img", { src: "assets/park.svg", alt: "", width: 520, height: 200 })),
      this.#tables.own,
      h(
        "ul",
        { class: "games", "aria-label": t("games") },
        games.map((game) => gameTile(game, send)),
      ),
      this.#tables.element,
    );
    document.title = "liget";
    this.#poll = setInterval(() => document.hidden || this.refresh(), POLL_MS);
    this.refresh();
  }

  refresh() {
    this.#askForTables();
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "tables") this.#tables.show(message.tables);
  }

  close() {
    clearInterval(this.#poll);
  }
}

/**
 * @param {GameListing} game
 * @param {Send} send
 */
function gameTile(game, send) {
  const tile = button(
    { class: "game", "data-game": game.id, onclick: () => openSetup(game, send) },
    h("img", { src: pictureUrl(game.id), alt: "", width: 160, height: 120, loading: "lazy" }),
    h("strong", {}, game.name),
    h("span", {}, game.summary),
    h("small", {}, seatCount(game.seats)),
  );
  return h("li", {}, tile);
}

/** @param {number[]} seats */
function seatCount(seats) {
  if (seats.at(-1) === 1) return t("solo");
  return t("seats", { count: seats.length > 2 ? `${seats[0]}–${seats.at(-1)}` : seats.join(" / ") });
}
