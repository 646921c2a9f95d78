// The moves and the chat in one list: beside the board, or in a drawer on a phone.

/** @import { GameResult, MessageKind } from "protocol" */
/** @import { Send } from "../connection.js" */

import { t } from "../i18n.js";
import { button, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { speaker } from "../ui/speaker.js";
import { splitOffProof } from "../wording.js";

/** @typedef {{ kind: MessageKind, text: string, from?: string | null }} Entry */

const KEPT_ENTRIES = 500;
const KEPT_LATEST = 12;
const LONGEST_CHAT = 400;
/** A reader who has scrolled further up than this is left there. */
const FOLLOW_WITHIN_PX = 48;

export class Journal {
  /** What has happened since the player's last move: shown while the drawer is shut, and read out by a screen reader. */
  latest = h("p", { class: "latest", "aria-live": "polite", onclick: () => this.#setOpen(true) });
  opener = button({ class: "quiet chat-opener", "data-key": "chat", onclick: () => this.#setOpen(true) });
  #lines = h("div", { class: "lines", role: "log", "aria-live": "off", tabindex: 0 });
  #title = h("h2");
  #close = button({ class: "quiet", onclick: () => this.#setOpen(false) }, icon("close"));
  #field = h("input", { maxlength: LONGEST_CHAT, autocomplete: "off" });
  #submit = h("button", {}, icon("send"));
  #form;
  /** What was last said, until it comes back from the table. */
  #unheard = "";
  #tapOn;

  /**
   * @param {Send} send
   * @param {(name: string) => (() => unknown) | false} tapOn what a tap on a speaker's name does
   */
  constructor(send, tapOn) {
    this.#tapOn = tapOn;
    // An offer or a result takes room from the list, which would push its end out of sight.
    new ResizeObserver(() => this.#lines.scrollTo(0, this.#lines.scrollHeight)).observe(this.#lines, {
      box: "border-box",
    });
    const field = this.#field;
    const say = () => {
      if (field.value.trim() && send(`/say ${field.value}`)) [this.#unheard, field.value] = [field.value, ""];
    };
    this.#form = form("field-row", say, field, this.#submit);
    this.element = h(
      "aside",
      { class: "journal", onkeydown: ({ key }) => key === "Escape" && this.#setOpen(false) },
      h("div", { class: "heading" }, this.#title, this.#close),
      this.#lines,
      this.#form,
    );
  }

  /** Words everything in the present language. */
  translate() {
    this.#labelOpener();
    this.#setUnread(this.opener.classList.contains("unread"));
    fill(this.#title, t("journal"));
    this.#lines.ariaLabel = t("journal");
    this.#close.ariaLabel = t("close");
    this.#field.ariaLabel = t("chat");
    this.#field.placeholder = t("say");
    this.#submit.ariaLabel = t("send");
    this.clearLatest();
  }

  /** Puts words that were refused or lost back into the field. */
  takeBack() {
    this.#field.value ||= this.#unheard;
    this.#unheard = "";
  }

  /** @param {boolean} allowed */
  allowChat(allowed) {
    if (this.#form.hidden !== allowed) return;
    this.#form.hidden = !allowed;
    this.#labelOpener();
  }

  #labelOpener() {
    fill(this.opener, icon("chat"), t(this.#form.hidden ? "moves" : "chat"));
  }

  /** @param {Entry[]} entries the table's whole log */
  replace(entries) {
    fill(
      this.#lines,
      entries.map((entry) => this.#lineOf(entry)),
    );
    this.#lines.scrollTop = this.#lines.scrollHeight;
    const last = entries.at(-1);
    if (last && !this.latest.textContent?.includes(gistOf(last))) this.#addLatest(last);
  }

  clearLatest() {
    fill(this.latest);
  }

  /** @param {Entry} entry */
  add(entry) {
    const lines = this.#lines;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < FOLLOW_WITHIN_PX;
    append(lines, this.#lineOf(entry), KEPT_ENTRIES);
    if (following) lines.scrollTop = lines.scrollHeight;
    this.#addLatest(entry);
    if (entry.kind === "chat" && entry.text.endsWith(this.#unheard.trim())) this.#unheard = "";
    if (entry.kind === "chat") this.#setUnread(!this.element.classList.contains("open"));
  }

  /**
   * How the game ended, which its events need not say. The page shows it in large letters too, so it is not read out.
   * @param {GameResult} result
   */
  addResult({ reason, verdict }) {
    append(this.#lines, h("p", { class: "notice" }, `${reason} ${verdict}`), KEPT_ENTRIES);
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {Entry} entry whose text starts with its speaker, if it has one */
  #lineOf({ kind, text, from }) {
    const name = from && h("strong", {}, speaker(from, this.#tapOn(from)));
    if (kind !== "event") return h("p", { class: kind, "data-speaker": from }, name, text.slice(from?.length));
    const { story, proof } = splitOffProof(text);
    return h("div", { class: kind }, story, proof && h("details", {}, h("summary", {}, t("proof")), proof));
  }

  /** @param {Entry} entry */
  #addLatest(entry) {
    append(this.latest, h("span", { "data-speaker": entry.from }, `${gistOf(entry)} `), KEPT_LATEST);
    this.latest.scrollTop = this.latest.scrollHeight;
    this.latest.classList.toggle("scrolled", this.latest.scrollTop > 1);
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

/** @param {Entry} entry */
const gistOf = ({ kind, text }) => (kind === "event" ? splitOffProof(text).story : text);

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} line
 * @param {number} most
 */
function append(list, line, most) {
  list.append(line);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
