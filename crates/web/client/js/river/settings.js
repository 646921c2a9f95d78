// The choice of a category, or of the two numbers.

/** @import { GameListing, ScoreTable } from "protocol" */
/** @import { Setting } from "./puzzle.js" */

import { all, h } from "../ui/dom.js";
import { categoryOf, settingOf } from "./puzzle.js";
import { say } from "./words.js";

export class Settings {
  #tables;
  #people;
  #boat;
  #fields;

  /**
   * @param {GameListing} game
   * @param {ScoreTable[]} tables
   * @param {() => void} changed
   */
  constructor(game, tables, changed) {
    this.#tables = tables;
    const oninput = () => {
      this.#markCategory();
      changed();
    };
    const [people, boat] = /** @type {const} */ (["people", "boat"]).map((name) => {
      const option = game.options.find((option) => option.name === name);
      if (option?.kind !== "number") throw new Error(`the game has no number called ${name}`);
      const numbers = Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index);
      const choices = numbers.map((number) => h("option", { selected: number === option.default }, String(number)));
      return h("select", { name, oninput }, choices);
    });
    this.#people = people;
    this.#boat = boat;
    const categories = tables.map((table) => {
      const onclick = () => {
        this.set(settingOf(table));
        changed();
      };
      const { people, boat } = settingOf(table);
      const radio = h("input", { type: "radio", name: "category", value: table.category, onclick });
      const [name] = table.title.split(" (");
      return h("label", { title: table.title }, radio, h("b", {}, name), h("small", {}, `n=${people}, k=${boat}`));
    });
    this.#fields = h(
      "fieldset",
      { "aria-label": say("settings") },
      h("div", { class: "categories", role: "radiogroup", "aria-label": say("category") }, categories),
      h("div", { class: "amounts" }, h("label", {}, say("people"), people), h("label", {}, say("boat"), boat)),
    );
    const heading = h("div", { class: "heading" }, h("h2", {}, say("settings")), h("small", {}, say("locked")));
    this.element = h("section", { class: "sheet river-settings" }, heading, this.#fields);
    this.#markCategory();
  }

  /** @returns {Setting} */
  get value() {
    return { people: Number(this.#people.value), boat: Number(this.#boat.value) };
  }

  get category() {
    return categoryOf(this.value, this.#tables);
  }

  /** @param {Setting} setting */
  set({ people, boat }) {
    this.#people.value = String(people);
    this.#boat.value = String(boat);
    this.#markCategory();
  }

  /** @param {boolean} locked */
  setLocked(locked) {
    this.#fields.disabled = locked;
    this.element.classList.toggle("locked", locked);
  }

  #markCategory() {
    Object.assign(all(this.#fields, `[type=radio][value=${this.category}]`)[0], { checked: true });
  }
}
