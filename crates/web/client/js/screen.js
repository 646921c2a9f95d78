// The header and the one page below it.

/** @import { EventPage } from "./event/page.js" */
/** @import { LobbyPage } from "./lobby/page.js" */
/** @import { ReplayPage } from "./replay/page.js" */
/** @import { TablePage } from "./table/page.js" */
/** @import { Header } from "./ui/header.js" */

import { dropQuestions } from "./ui/dialog.js";
import { h } from "./ui/dom.js";
import { clearRefusal } from "./ui/notices.js";

/** @typedef {LobbyPage | TablePage | ReplayPage | EventPage} Page */

export class Screen {
  /** @type {Page | undefined} */
  page;
  #main = h("main");

  /** @param {Header} header */
  constructor(header) {
    this.header = header;
    document.body.prepend(header.element, this.#main);
  }

  /** The page on show, if it is a table. */
  get table() {
    return this.page && "enqueue" in this.page ? this.page : undefined;
  }

  /** The page on show, if it is the lobby. */
  get lobby() {
    return this.page && "refresh" in this.page ? this.page : undefined;
  }

  /** The record on show, in a replay. */
  get record() {
    return this.page && "record" in this.page ? this.page.record : undefined;
  }

  /**
   * @param {Page} page
   * @param {string | null} title
   */
  show(page, title) {
    this.clear();
    this.page = page;
    this.header.setTitle(title);
    this.#main.replaceChildren(page.element);
    scrollTo(0, 0);
  }

  /** Ends the page, whose picture stays until the next is shown. */
  clear() {
    this.page?.close();
    this.page = undefined;
    clearRefusal();
    dropQuestions();
  }
}
