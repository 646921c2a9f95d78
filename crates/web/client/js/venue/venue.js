// What the chat's page and the labyrinth's share: the header, the connection, and the way back in.

/** @import { LabyrinthMessage } from "labyrinth" */
/** @import { HallInfo, ServerMessage } from "protocol" */

import { base } from "../address.js";
import { Connection } from "../connection.js";
import { lang, setLang } from "../i18n.js";
import { showConduct } from "../lazy.js";
import { dropQuestions } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { Header } from "../ui/header.js";
import { clearRefusal } from "../ui/notices.js";
import { refusalText, withoutCommands } from "../wording.js";
import { words } from "./words.js";

/** @typedef {ServerMessage | LabyrinthMessage} Message */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {boolean} isInside Whether the room has answered since `enter`.
 * @property {() => string} title
 * @property {() => void} enter Asks the hall to let us in. Every new connection needs it.
 * @property {() => void} render Draws everything anew, in the present language.
 * @property {(message: Message) => void} receive
 * @property {() => void} [lost]
 */

export class Venue {
  /** The nickname. */
  name = "";
  #main = h("main", { class: "venue" });
  #header;
  #connection;
  /** @type {View | undefined} */
  #view;
  #isOutside = false;
  /** What the hall said last, which explains being sent out. */
  #partingWords = "";

  /** @param {HallInfo} hall */
  constructor(hall) {
    this.hall = hall;
    const goHome = () => location.assign(base);
    this.#connection = new Connection({
      greeted: () => {
        if (!this.#isOutside) this.#view?.enter();
      },
      received: (message) => this.#receive(message),
      lost: () => this.#view?.lost?.(),
    });
    const { request } = this.#connection;
    this.#header = new Header({ request, goHome, switchLanguage: () => this.#switchLanguage() });
    document.body.prepend(this.#header.element, this.#main);
  }

  /** @param {string} line */
  send = (line) => this.#connection.command(line);

  /** @param {string} name */
  showConduct = (name) => showConduct(name, this.#connection);

  /** @param {View} view */
  show(view) {
    clearRefusal();
    dropQuestions();
    this.#view = view;
    this.#isOutside = false;
    this.#render();
  }

  #render() {
    const view = this.#view;
    if (!view) return;
    this.#header.setTitle(view.title());
    document.title = `${view.title()} · liget`;
    view.render();
    const shown = this.#isOutside ? this.#doorstep(view) : view.element;
    if (!shown.isConnected) fill(this.#main, shown);
  }

  /** @param {Message} message */
  #receive(message) {
    const view = this.#view;
    if (message.type === "welcome") {
      this.name = message.name;
      this.#header.setName(message.name);
    } else if (message.type === "lobby") {
      if (view?.isInside) this.#stepOutside(this.#partingWords);
    } else if (message.type === "error" && message.code === "name_taken" && !view?.isInside) {
      this.#stepOutside(refusalText(message));
    } else {
      this.#partingWords = message.type === "message" && message.kind === "notice" ? withoutCommands(message.text) : "";
      view?.receive(message);
    }
  }

  /** @param {string} why */
  #stepOutside(why) {
    this.#partingWords = why;
    this.#isOutside = true;
    this.#render();
  }

  /** @param {View} view */
  #doorstep(view) {
    const onclick = () => {
      this.show(view);
      view.enter();
    };
    return h(
      "section",
      { class: "sheet doorstep" },
      h("h2", {}, words("outside")),
      h("p", { role: "alert" }, this.#partingWords),
      button({ class: "primary", onclick }, words("enterAgain")),
    );
  }

  #switchLanguage() {
    const other = lang === "hu" ? "en" : "hu";
    if (!this.send(`/lang ${other}`)) return;
    setLang(other);
    this.#render();
  }
}
