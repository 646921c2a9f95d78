// The call to a table that waits for the player, on whatever page they are.

/** @import { TableListing } from "protocol" */

import { tablePath } from "../address.js";
import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { closeDialogs } from "./dialog.js";
import { all, button, dotted, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { chime } from "./sound.js";

/** @param {TableListing} table */
const reasonOf = ({ table, your_turn }) => `${table} ${your_turn}`;

export class Summons {
  #element = h("div", { class: "summons", role: "alert" });
  #go;
  /** @type {TableListing[]} */
  #tables = [];
  /** A call that was put away stays away until its reason changes. @type {string[]} */
  #dismissed = [];

  /** @param {(code: string) => void} [go] */
  constructor(go = (code) => location.assign(tablePath(code))) {
    this.#go = go;
    document.body.append(this.#element);
    // All that is outside the topmost dialog is inert.
    new MutationObserver(() => {
      const home = all(document, "dialog").at(-1) ?? document.body;
      if (this.#element.parentNode !== home) home.append(this.#element);
    }).observe(document.body, { childList: true });
    // The words follow the language of the page.
    new MutationObserver(() => this.#render()).observe(document.documentElement, { attributeFilter: ["lang"] });
  }

  /** @param {TableListing[]} tables all that wait */
  show(tables) {
    const [before, now] = [this.#tables.map(reasonOf), tables.map(reasonOf)];
    this.#tables = tables;
    this.#dismissed = this.#dismissed.filter((reason) => now.includes(reason));
    this.#render();
    if (tables.some((table) => !table.slow && !before.includes(reasonOf(table)))) chime();
  }

  #render() {
    const calls = this.#tables.filter((table) => !this.#dismissed.includes(reasonOf(table)));
    // One at a time, and a clock cannot wait.
    const pressing = calls.find(({ clock, your_turn }) => clock && your_turn) ?? calls.find(({ slow }) => !slow);
    const call = pressing ?? calls.find(({ your_turn }) => your_turn);
    if (!call) return fill(this.#element);
    this.#element.classList.toggle("slow", !pressing);
    const dismiss = () => {
      this.#dismissed.push(...(pressing ? [call] : calls).map(reasonOf));
      this.#render();
    };
    const go = () => {
      closeDialogs();
      this.#go(call.table);
    };
    const words = [
      h("strong", {}, t(call.your_turn ? "yourTurn" : "gameBegan")),
      h("small", {}, dotted(call.clock, call.players.join(", "))),
    ];
    fill(
      this.#element,
      h("img", { src: pictureUrl(call.game), alt: "" }),
      h("p", {}, words),
      button({ class: "primary", onclick: go }, t("goThere")),
      button({ class: "quiet", "aria-label": t("later"), onclick: dismiss }, icon("close")),
    );
  }
}
