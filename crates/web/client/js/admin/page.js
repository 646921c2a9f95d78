// The console's tabs, and the panel of each.

/** @import { Console } from "protocol" */
/** @import { Desk } from "./app.js" */

import { noteVisit, visitNote } from "../address.js";
import { button, fill, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { hallPanel } from "./hall.js";
import { peoplePanel } from "./people.js";
import { openPerson } from "./person.js";
import { reportsPanel } from "./reports.js";
import { roomsPanel } from "./rooms.js";
import { keepingScroll } from "./rows.js";
import { sanctionsPanel } from "./sanctions.js";
import { words } from "./words.js";

/**
 * @typedef {Desk & { overview: () => Console, openPerson: (person: import("protocol").PersonRef) => void }} Post
 * @typedef {{ element: HTMLElement, update: (overview: Console) => void }} Panel
 */

const TABS = /** @type {const} */ ([
  ["people", "people"],
  ["reports", "warning"],
  ["sanctions", "ban"],
  ["rooms", "play"],
  ["hall", "more"],
]);

export class ConsolePage {
  element = h("div", { class: "desk" });
  #tabs = h("nav", { class: "tabs", "aria-label": words("title") });
  #fault = h("div", { role: "alert" });
  /** @type {Record<typeof TABS[number][0], Panel>} */
  #panels;
  /** @type {Console | undefined} */
  #overview;
  #chosen = TABS.find(([name]) => name === visitNote("tab"))?.[0] ?? TABS[0][0];

  /** @param {Desk} desk */
  constructor(desk) {
    /** @type {Post} */
    const post = {
      ...desk,
      overview: () => /** @type {Console} */ (this.#overview),
      openPerson: (person) => openPerson(person, post, people.searchAgain),
    };
    const people = peoplePanel(post);
    this.#panels = {
      people,
      reports: reportsPanel(post),
      sanctions: sanctionsPanel(post),
      rooms: roomsPanel(post),
      hall: hallPanel(post),
    };
    fill(
      this.element,
      this.#tabs,
      this.#fault,
      TABS.map(([name]) => this.#panels[name].element),
    );
  }

  /** @param {Console} overview */
  update(overview) {
    this.#overview = overview;
    const { fault } = overview.health;
    const count = overview.reports.length;
    document.title = `${count > 0 ? `(${count}) ` : ""}${words("title")} · liget`;
    keepingScroll(this.element, () => {
      redraw(this.#fault, fault, () => fault && h("p", { class: "fault" }, words("fault", { fault })));
      redraw(this.#tabs, [this.#chosen, count], () => TABS.map((tab) => this.#tab(tab, count)));
      for (const [name, { element }] of Object.entries(this.#panels)) element.hidden = name !== this.#chosen;
      this.#panels[this.#chosen].update(overview);
    });
  }

  /**
   * @param {typeof TABS[number]} tab
   * @param {number} reports
   */
  #tab([name, picture], reports) {
    const onclick = () => {
      this.#chosen = name;
      noteVisit("tab", name);
      if (this.#overview) this.update(this.#overview);
      scrollTo(0, 0);
    };
    const attributes = { class: "quiet", "data-key": name, "aria-current": name === this.#chosen && "page", onclick };
    const badge = name === "reports" && reports > 0 && h("b", { class: "badge" }, String(reports));
    return button(attributes, icon(picture), h("span", {}, words(name)), badge);
  }
}
