// The moves and the chat in one list: beside the board, or in a drawer on a phone.

/** @import { Send } from "../connection.js" */

import { t } from "../i18n.js";
import { button, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const KEPT_LINES = 400;
const LONGEST_CHAT = 400;
/** A reader who has scrolled further up than this is left there. */
const FOLLOW_WITHIN_PX = 48;

export class Journal {
  /** The newest lines: shown while the drawer is shut, and what a screen reader announces. */
  latest = h("p", { class: "latest", "aria-live": "polite" });
  opener = button(
    { class: "quiet chat-opener", "data-key": "chat", onclick: () => this.#setOpen(true) },
    icon("chat"),
    t("chat"),
  );
  #lines = h("div", { class: "lines", role: "log", "aria-live": "off", "aria-label": t("journal"), tabindex: 0 });

  /** @param {Send} send */
  constructor(send) {
    const field = h("input", {
      placeholder: t("say"),
      "aria-label": t("chat"),
      maxlength: LONGEST_CHAT,
      autocomplete: "off",
    });
    const say = () => {
      if (field.value.trim() && send(`/say ${field.value}`)) field.value = "";
    };
    const close = button(
      { class: "quiet", "aria-label": t("close"), onclick: () => this.#setOpen(false) },
      icon("close"),
    );
    this.element = h(
      "aside",
      { class: "journal", onkeydown: ({ key }) => key === "Escape" && this.#setOpen(false) },
      h("div", { class: "heading" }, h("h2", {}, t("journal")), close),
      this.#lines,
      form("field-row", say, field, h("button", { "aria-label": t("send") }, icon("send"))),
    );
  }

  /** @param {string[]} events those of one move */
  addEvents(events) {
    if (events.length > 0) this.#add(events.join(" "), h("p", { class: "event" }, events.join("\n")));
  }

  /** @param {string} text */
  addNotice(text) {
    this.#add(text, h("p", { class: "notice" }, text));
  }

  /**
   * @param {string} from
   * @param {string} text which starts with `from: `
   */
  addChat(from, text) {
    this.#add(text, h("p", { class: "chat" }, h("strong", {}, from), text.slice(from.length)));
    this.#setUnread(!this.element.classList.contains("open"));
  }

  /**
   * @param {string} text
   * @param {HTMLElement} line
   */
  #add(text, line) {
    const lines = this.#lines;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < FOLLOW_WITHIN_PX;
    lines.append(line);
    if (lines.childElementCount > KEPT_LINES) lines.firstElementChild?.remove();
    if (following) lines.scrollTop = lines.scrollHeight;
    fill(this.latest, h("span", {}, text));
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.element.classList.toggle("open", open);
    this.#setUnread(false);
    this.#lines.scrollTop = this.#lines.scrollHeight;
    (open ? this.#lines : this.opener).focus();
  }

  /** @param {boolean} unread */
  #setUnread(unread) {
    this.opener.classList.toggle("unread", unread);
    this.opener.ariaLabel = unread ? t("unreadChat") : null;
  }
}
