// The chat: its rooms, who is in ours, and what they say.

/** @import { ServerMessage } from "protocol" */
/** @import { Message, Venue } from "../venue/venue.js" */

import { noteVisit, visitNote } from "../address.js";
import { button, drawing, fill, h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { chime } from "../ui/sound.js";
import { speaker } from "../ui/speaker.js";
import { avatar, Talk } from "../venue/talk.js";
import { refusalText, withoutCommands } from "../wording.js";
import { words } from "./words.js";

/** @typedef {Extract<ServerMessage, { type: "chat" }>} Overview */

const BENCH = `<ellipse cx="120" cy="128" rx="112" ry="10" fill="#6fae6a" opacity=".35"/>
<path d="M196 128V66" stroke="#8a5a33" stroke-width="9"/><path d="M172 76a20 20 0 0 1-4-36 27 27 0 0 1 53-4 21 21 0 0 1-2 40z" fill="#4f9463"/>
<path d="M50 128V80m96 48V80" stroke="#6b5540" stroke-width="5"/><path d="M40 84h116M40 96h116M35 110h126" stroke="#c98f4f" stroke-width="8" stroke-linecap="round"/>
<path d="M34 14h44a12 12 0 0 1 0 38H66L54 66V52H34a12 12 0 0 1 0-38" fill="#f2c14e"/><path d="M114 34h24a9 9 0 0 1 0 28v11l-10-11h-14a9 9 0 0 1 0-28" fill="#e07a5a"/>
<path d="M42 33h0m14 0h0m14 0h0m47 15h0m9 0h0m9 0h0" stroke="#33281e" stroke-width="5" stroke-linecap="round"/>`;

export class ChatView {
  element = h("div", { class: "chat" });
  isInside = false;
  #venue;
  #side = h("div", { class: "chat-side" });
  #talk;
  /** @type {Overview} */
  #overview = { type: "chat", rooms: [], room: null, present: [] };
  /** The room to be in, also after a reconnection or a reload. @type {string | null} */
  #chosen = visitNote("room") ?? null;

  /** @param {Venue} venue */
  constructor(venue) {
    this.#venue = venue;
    this.#talk = new Talk(venue);
    this.#talk.element.classList.add("sheet");
    fill(this.element, this.#side, this.#talk.element);
  }

  title = () => words("title");

  enter() {
    this.isInside = false;
    this.#venue.send("/chat");
    if (this.#chosen) this.#venue.send(`/room ${this.#chosen}`);
  }

  lost() {
    this.isInside = false;
    this.#talk.takeBack();
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "chat") this.#update(message);
    else if (message.type === "error") this.#refuse(message);
    else if (message.type === "message" && message.kind === "chat") this.#hear(message);
    // Until we have a room, the words are only about how to choose one by typing.
    else if (message.type === "message" && this.isInside && this.#overview.room) {
      this.#talk.addNews(withoutCommands(message.text));
    }
  }

  render() {
    const { rooms, present } = this.#overview;
    const isChoosing = this.#chosen === null;
    this.element.classList.toggle("choosing", isChoosing);
    this.#talk.element.hidden = isChoosing;
    this.#talk.render();
    const { name: ownName, showConduct } = this.#venue;
    const people = present.map((name) =>
      h("li", {}, avatar(name), h("span", {}, speaker(name, name !== ownName && (() => showConduct(name))))),
    );
    refill(
      this.#side,
      isChoosing && drawing("0 0 240 140", BENCH),
      h("h2", {}, words(isChoosing ? "choose" : "rooms")),
      h(
        "div",
        { class: "chat-rooms" },
        rooms.map((room) => this.#roomButton(room)),
      ),
      !isChoosing && h("h2", {}, words("present")),
      !isChoosing &&
        h("ul", { class: "chat-people", "aria-label": words("present"), tabindex: 0, "data-key": "people" }, people),
      h("p", { class: "chat-rule" }, words("rule")),
    );
  }

  /** @param {Overview["rooms"][number]} room */
  #roomButton({ name, people }) {
    const attributes = {
      "data-key": `room ${name}`,
      "aria-label": words("room", { name, count: people }),
      "aria-current": name === this.#chosen && "true",
      onclick: () => name !== this.#chosen && this.#venue.send(`/room ${name}`),
    };
    return button(attributes, h("span", { class: "name" }, name), icon("person"), String(people));
  }

  /** @param {Overview} overview */
  #update(overview) {
    const hasMoved = overview.room !== null && overview.room !== this.#chosen;
    // Anyone may greet a newcomer.
    if (overview.present.length !== this.#overview.present.length) this.#talk.explain("");
    this.isInside = true;
    this.#overview = overview;
    this.#chosen = overview.room ?? this.#chosen;
    if (overview.room) noteVisit("room", overview.room);
    this.render();
    if (!hasMoved) return;
    this.#talk.clear();
    if (overview.present.length === 1) this.#talk.addNews(words("alone"));
    if (matchMedia("(pointer: fine)").matches) this.#talk.field.focus();
  }

  /** @param {Extract<Message, { type: "message" }>} message */
  #hear(message) {
    this.#talk.addSpeech(message);
    if (message.from !== this.#venue.name) chime();
  }

  /** @param {Extract<Message, { type: "error" }>} error */
  #refuse(error) {
    this.#talk.takeBack();
    if (error.code === "not_your_turn") this.#talk.explain(words("wait"));
    else toast(refusalText(error), "error");
  }
}
