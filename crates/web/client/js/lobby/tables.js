// The open and running tables.

/** @import { GameListing, TableListing } from "protocol" */
/** @import { Thumbnails } from "./thumbnails.js" */

import { codeIn, gameNumberIn } from "../address.js";
import { pictureUrl } from "../api.js";
import { pace, timeLeft } from "../deadline.js";
import { t } from "../i18n.js";
import { loadThumbnails } from "../lazy.js";
import { askFirst } from "../ui/dialog.js";
import { button, dotted, form, h, refill } from "../ui/dom.js";

/**
 * @typedef {object} TableActions
 * @property {(code: string, command: "/join" | "/watch") => void} enter
 * @property {(code: string) => void} drop
 * @property {(code: string, number: number) => void} replay
 */

/** @param {TableListing} listing */
const hasPosition = ({ phase }) => phase !== "waiting";

export class TableList {
  /** The player's own games, with those first that wait for their move. They belong above everything else. */
  own = h("ul", { class: "tables own" });
  #others = h("ul", { class: "tables" });
  /** How many tables of other people there are. */
  count = h("span", { class: "table-count" });
  field = h("input", {
    placeholder: t("code"),
    "aria-label": t("tableCode"),
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  #games;
  #actions;
  #shown = "";
  /** Fetched once the player has a game to show. @type {Thumbnails | undefined} */
  #thumbnails;

  /**
   * @param {GameListing[]} games
   * @param {TableActions} actions
   */
  constructor(games, actions) {
    this.#games = games;
    this.#actions = actions;
    const byCode = form("field-row", () => this.#followCode(), this.field, h("button", {}, t("join")));
    const heading = h("div", { class: "heading" }, h("h2", {}, t("tables")), byCode);
    this.element = h("section", { class: "open-tables" }, heading, this.#others);
  }

  /** @param {TableListing[]} tables */
  async show(tables) {
    const own = tables.filter(({ yours }) => yours);
    const loaded = own.some(hasPosition) && (await loadThumbnails());
    if (loaded) this.#thumbnails ??= new loaded.Thumbnails();
    const content = JSON.stringify([tables, own.map(({ slow }) => timeLeft(slow))]);
    if (content === this.#shown) return;
    this.#shown = content;
    refill(
      this.own,
      own.map((table) => this.#row(table)),
    );
    const others = tables
      .filter(({ yours }) => !yours)
      .sort((a, b) => Number(b.attended) - Number(a.attended) || Number(hasPosition(a)) - Number(hasPosition(b)))
      .map((table) => this.#row(table));
    refill(this.count, others.length > 0 && String(others.length));
    refill(this.#others, others, others.length === 0 && h("li", { class: "nobody" }, t("noTables")));
  }

  close() {
    this.#thumbnails?.close();
  }

  /**
   * @param {string} code
   * @param {string} name of the game
   */
  #dropButton(code, name) {
    const onclick = () => askFirst(t("confirmDrop"), t("drop"), () => this.#actions.drop(code));
    const attributes = { class: "quiet", "data-key": `drop ${code}` };
    return button({ ...attributes, "aria-label": `${t("drop")}: ${name}, ${code}`, onclick }, t("drop"));
  }

  #followCode() {
    const [code, number] = [codeIn(this.field.value), gameNumberIn(this.field.value)];
    if (number) this.#actions.replay(code, number);
    else this.#actions.enter(code, "/join");
  }

  /** @param {TableListing} listing */
  #row(listing) {
    const { table, game, phase, players, yours, your_turn, alone, clock, slow, rated, spectators, attended } = listing;
    const name = this.#games.find(({ id }) => id === game)?.name ?? game;
    const seated = players.filter((player) => player !== null);
    const open = phase === "waiting";
    const action = t(yours ? "return" : open ? "join" : "watch");
    const onclick = () => this.#actions.enter(table, yours || open ? "/join" : "/watch");
    const picture = h("img", { src: pictureUrl(game), alt: "" });
    return h(
      "li",
      { "data-table": table, class: your_turn && "your-turn" },
      (yours && hasPosition(listing) && this.#thumbnails?.of(listing, picture)) || picture,
      h(
        "div",
        {},
        h("strong", {}, name),
        h("span", {}, seated.join(", ")),
        h(
          "small",
          {},
          dotted(
            standingOf(listing),
            open && `${seated.length}/${players.length}`,
            clock,
            slow && (timeLeft(slow) ?? (open && pace(slow.days))),
            rated && t("ratedTag"),
            spectators > 0 && t("spectators", { count: spectators }),
          ),
        ),
      ),
      h(
        "div",
        { class: "ways" },
        button(
          {
            class: (yours ? your_turn || !slow : open && attended) && "primary",
            "data-key": table,
            "aria-label": `${action}: ${name}, ${table}`,
            onclick,
          },
          action,
        ),
        yours && alone && this.#dropButton(table, name),
      ),
    );
  }
}

/** @param {TableListing} listing */
function standingOf({ phase, players, yours, your_turn, to_move, attended }) {
  if (your_turn) return `● ${t("yourTurn")}`;
  if (!yours && !attended) return t("unattended");
  if (to_move.length === 0) return t(phase);
  return t("waitingFor", { names: to_move.map((seat) => players[seat - 1]).join(", ") });
}
