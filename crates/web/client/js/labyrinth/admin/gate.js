// The way from the game to the editor. The secret is kept in memory only, for getting back in after a reconnection.

/** @import { Message, Venue, View } from "../../venue/venue.js" */

import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { loadStyles } from "../../ui/styles.js";
import { Editor } from "./editor.js";
import { ask, labelled } from "./forms.js";
import { words } from "./words.js";

loadStyles("labyrinth-admin");

export class Gate {
  #venue;
  #player;
  #editor;
  #secret = "";
  /** @type {{ resolve: (value?: unknown) => void, reject: (error: Error) => void } | undefined} */
  #attempt;

  /**
   * @param {Venue} venue
   * @param {View} player
   */
  constructor(venue, player) {
    this.#venue = venue;
    this.#player = player;
    this.#editor = new Editor(venue, this);
  }

  open() {
    const field = h("input", {
      type: "password",
      required: true,
      autofocus: true,
      autocomplete: "off",
      pattern: ".*\\S.*",
    });
    const submit = () => {
      this.#secret = field.value;
      return this.unlock();
    };
    ask(words("title"), words("unlock"), submit, h("p", {}, words("secretWhy")), labelled(words("secret"), field));
  }

  unlock() {
    return new Promise((resolve, reject) => {
      if (this.#venue.send("/admin")) this.#attempt = { resolve, reject };
      else reject(new Error(t("offline")));
    });
  }

  /** Forgets the secret, and returns to the game. */
  lock() {
    this.#secret = "";
    this.#venue.show(this.#player);
    this.#move("/labirintus", this.#player);
  }

  /**
   * Returns whether the message belonged to an attempt to unlock.
   * @param {Message} message
   */
  receive(message) {
    const attempt = this.#attempt;
    if (!attempt) return false;
    if (message.type === "secret") return this.#venue.send(this.#secret);
    if (message.type === "operator") {
      this.#venue.show(this.#editor);
      this.#move("/build", this.#editor);
      attempt.resolve();
    } else if (message.type === "error") {
      this.#secret = "";
      attempt.reject(new Error(message.text));
    } else return false;
    this.#attempt = undefined;
    return true;
  }

  lost() {
    this.#attempt?.reject(new Error(t("offline")));
    this.#attempt = undefined;
  }

  get hasSecret() {
    return this.#secret !== "";
  }

  /**
   * @param {string} command
   * @param {View} view
   */
  #move(command, view) {
    view.isInside = false;
    this.#venue.send(command);
  }
}
