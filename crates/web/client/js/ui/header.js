// The bar at the top: the way home, the nickname and the settings.

/** @import { Request } from "../connection.js" */
/** @import { IconName } from "./icons.js" */

import { inPage } from "../address.js";
import { lang, t } from "../i18n.js";
import { failureOf } from "../wording.js";
import { attemptForm } from "./attempt.js";
import { openDialog } from "./dialog.js";
import { button, h, refill } from "./dom.js";
import { icon } from "./icons.js";
import { soundIsOn, toggleSound } from "./sound.js";
import { isDark, toggleTheme } from "./theme.js";

export class Header {
  element = h("header", { class: "top" });
  #actions;
  #name = "";
  /** @type {string | null} */
  #title = null;
  /** How many are open; null for whoever is no moderator. @type {number | null} */
  #reports = null;

  /** @param {{ request: Request, goHome: () => void, switchLanguage: () => void, openProfile?: () => void }} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#render();
  }

  /** @param {string} name */
  setName(name) {
    this.#name = name;
    this.#render();
  }

  /** @param {string | null} title the game's name, at a table */
  setTitle(title) {
    this.#title = title;
    this.#render();
  }

  /** @param {number | null} reports */
  setReports(reports) {
    this.#reports = reports;
    this.#render();
  }

  #render() {
    document.documentElement.lang = lang;
    const title = this.#title;
    this.element.classList.toggle("moderating", this.#reports !== null);
    refill(
      this.element,
      this.#homeLink(),
      title && h("h1", {}, title),
      h("span", { class: "spacer" }),
      !title && this.#reports !== null && consoleLink(this.#reports),
      this.#name !== "" && this.#nicknameButton(),
      this.#languageButton(),
      title && this.#toggle("bell", t("sound"), soundIsOn(), toggleSound),
      this.#toggle("moon", t("darkTheme"), isDark(), toggleTheme),
    );
  }

  #homeLink() {
    const onclick = inPage(this.#actions.goHome);
    const label = this.#title && `liget: ${t("toLobby")}`;
    const logo = h("img", { src: "assets/icon.svg", alt: "" });
    return h(
      "a",
      { class: "brand", href: "./", "aria-label": label, onclick },
      label && icon("back"),
      logo,
      h("span", {}, "liget"),
    );
  }

  #languageButton() {
    const other = lang === "hu" ? "en" : "hu";
    const attributes = { class: "quiet", lang: other, "data-key": "lang", "aria-label": t("otherLanguage") };
    return button({ ...attributes, onclick: this.#actions.switchLanguage }, other.toUpperCase());
  }

  #nicknameButton() {
    const label = t("changeNickname", { name: this.#name });
    const onclick = this.#actions.openProfile ?? (() => openRenaming(this.#name, this.#actions.request));
    const attributes = { class: "nickname", "data-key": "name", "aria-label": label, onclick };
    return button(attributes, icon("person"), h("span", {}, this.#name));
  }

  /**
   * @param {IconName} picture
   * @param {string} label
   * @param {boolean} on
   * @param {() => void} flip
   */
  #toggle(picture, label, on, flip) {
    const onclick = () => {
      flip();
      this.#render();
    };
    const attributes = { class: "quiet", "data-key": picture, title: label, "aria-label": label };
    return button({ ...attributes, "aria-pressed": String(on), onclick }, icon(picture));
  }
}

/** @param {number} count of the open reports */
function consoleLink(count) {
  const label = t("consoleReports", { count });
  const attributes = { class: "to-console", href: "admin", "data-key": "console", "aria-label": label, title: label };
  return h("a", attributes, t("console"), count > 0 && h("b", {}, String(count)));
}

/**
 * @param {string} name
 * @param {Request} request
 * @param {...HTMLElement} more what the dialog shows below the field
 */
export function openRenaming(name, request, ...more) {
  const field = h("input", { value: name, required: true, autofocus: true, "aria-label": t("nickname") });
  const save = async () => failureOf(await request(`/name ${field.value.trim()}`));
  const row = h("div", { class: "field-row" }, field, h("button", { class: "primary" }, t("save")));
  const renaming = attemptForm("renaming", save, (problem) => [row, problem]);
  const dialog = openDialog(t("nickname"), renaming, more);
  field.select();
  return dialog;
}
