// A conversation: speech bubbles, the news between them, and the field to answer in.

/** @import { Venue } from "./venue.js" */

import { fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { speaker } from "../ui/speaker.js";
import { words } from "./words.js";

const MAX_ENTRIES = 300;
const MAX_CHARS = 500;
/** Whoever has scrolled further up than this is reading, and is left there. */
const NEAR_END_PX = 80;

/**
 * A person's initial, on a colour that their name picks.
 * @param {string} name
 */
export function avatar(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return h("span", { class: "avatar", "aria-hidden": "true", "--hue": hue }, letters[0]?.toUpperCase());
}

export class Talk {
  element = h("section", { class: "talk" });
  field = h("input", { maxlength: MAX_CHARS, autocomplete: "off", enterkeyhint: "send" });
  #log = h("div", { class: "talk-log", role: "log", tabindex: 0 });
  #note = h("p", { class: "talk-note", role: "status" });
  #submit = h("button", { class: "primary" }, icon("send"));
  /** What was sent and has not come back yet. */
  #unheard = "";
  #venue;

  /** @param {Venue} venue */
  constructor(venue) {
    this.#venue = venue;
    const submit = () => {
      const text = this.field.value.trim();
      if (!text || !venue.send(`/say ${text}`)) return;
      this.#unheard = text;
      this.field.value = "";
    };
    fill(this.element, this.#log, this.#note, venue.hall.chat && form("field-row", submit, this.field, this.#submit));
  }

  render() {
    this.#log.ariaLabel = words("talk");
    this.#submit.ariaLabel = words("send");
    this.field.ariaLabel = words("message");
    this.field.placeholder = words("placeholder");
  }

  /** @param {{ from?: string | null, text: string }} message whose text starts with the speaker's name */
  addSpeech({ from, text }) {
    const [name, ownName] = [from ?? "", this.#venue.name];
    // The chat numbers a name that someone else has too.
    const isOwn = this.#unheard !== "" && (name === ownName || name.startsWith(`${ownName} #`));
    if (isOwn) this.#unheard = "";
    const bubble = h(
      "p",
      { class: "bubble" },
      h("b", {}, speaker(name, !isOwn && (() => this.#venue.showConduct(name)))),
      " ",
      h("span", {}, text.slice(`${name}: `.length)),
    );
    this.#add(h("div", { class: isOwn ? "speech own" : "speech", "data-speaker": name }, avatar(name), bubble), isOwn);
    this.explain("");
  }

  /** @param {string} text */
  addNews(text) {
    if (text) this.#add(h("p", { class: "news" }, text), false);
  }

  /** Puts words that were refused back into the field. */
  takeBack() {
    this.field.value ||= this.#unheard;
    this.#unheard = "";
  }

  /** @param {string} text stands above the field until someone speaks */
  explain(text) {
    this.#note.textContent = text;
    if (text) this.#log.scrollTop = this.#log.scrollHeight;
  }

  clear() {
    fill(this.#log);
    this.explain("");
  }

  /**
   * @param {HTMLElement} entry
   * @param {boolean} mustShow
   */
  #add(entry, mustShow) {
    const log = this.#log;
    const follows = mustShow || log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
    log.append(entry);
    if (log.childElementCount > MAX_ENTRIES) log.firstElementChild?.remove();
    if (follows) log.scrollTop = log.scrollHeight;
  }
}
