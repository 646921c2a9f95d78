// The labyrinth as a player sees it.

/** @import { Direction, LabyrinthMessage } from "labyrinth" */
/** @import { Message, Venue } from "../venue/venue.js" */
/** @import { Gate } from "./admin/gate.js" */
/** @import { Token } from "./chart.js" */

import { button, fill, h, refill } from "../ui/dom.js";
import { toast, toastUnreachable } from "../ui/notices.js";
import { avatar, Talk } from "../venue/talk.js";
import { refusalText, withoutCommands } from "../wording.js";
import { picture } from "./art.js";
import { Atlas, exitOf } from "./atlas.js";
import { Chart, tool } from "./chart.js";
import { compassButtons, KEYS } from "./compass.js";
import { showTopList, story } from "./story.js";
import { words } from "./words.js";

/** @typedef {Extract<LabyrinthMessage, { type: "room" }>} Room */

const STEP_MS = 280;
/** How long words wait for the data that would say the same. */
const HOLD_MS = 400;

export class PlayerView {
  element = h("div", { class: "labyrinth playing" });
  isInside = false;
  #venue;
  #atlas = new Atlas();
  #chart = new Chart({ choose: (id) => this.#walkTo(id), tokens: (id) => this.#tokens(id), showsIds: false });
  #talk;
  #story = h("section", { class: "story", "aria-live": "polite", tabindex: 0 });
  #things = h("ul", { class: "things" });
  #compass = h("div", { class: "compass", role: "group" });
  #bar = h("div", { class: "map-bar" });
  #keys = h("small", { class: "map-keys" });
  /** @type {Room | undefined} */
  #room;
  #description = "";
  /** Where a tap on the map has sent us. @type {number | undefined} */
  #goal;
  #stepTimer = 0;
  /** The hall says in words what it then sends as data, so the latest words wait to see if they are news. */
  #held = "";
  #holdTimer = 0;
  /** @type {Gate | undefined} */
  #gate;

  /** @param {Venue} venue */
  constructor(venue) {
    this.#venue = venue;
    this.#talk = new Talk(venue);
    this.#talk.element.classList.add("sheet");
    this.#chart.element.append(this.#bar, this.#keys, this.#compass);
    fill(
      this.element,
      h("div", { class: "sheet here" }, this.#story, this.#things),
      this.#chart.element,
      this.#talk.element,
    );
    this.#talk.addNews(words("goal"));
    addEventListener("keydown", (event) => this.#press(event));
  }

  title = () => words("title");

  enter() {
    this.lost();
    this.#venue.send("/labirintus");
  }

  lost() {
    this.#gate?.lost();
    this.isInside = false;
    this.#goal = undefined;
    this.#talk.takeBack();
  }

  /** @param {Message} message */
  receive(message) {
    if (this.#gate?.receive(message)) return;
    switch (message.type) {
      case "room":
        return this.#see(message);
      case "map":
        this.#atlas.update(message);
        this.#chart.setRooms(this.#atlas.rooms);
        return this.#renderMap();
      case "richest":
        this.#held = "";
        return showTopList(message.chests);
      case "message":
        if (message.kind !== "chat") return this.#hold(this.isInside ? message.text : "");
        this.#hold("");
        return this.#talk.addSpeech(message);
      case "error":
        this.#goal = undefined;
        this.#talk.takeBack();
        return toast(refusalText(message), "error");
    }
  }

  render() {
    this.#story.ariaLabel = words("story");
    this.#things.ariaLabel = words("here");
    this.#compass.ariaLabel = words("compass");
    this.#keys.textContent = words("keys");
    this.#talk.render();
    this.#renderRoom();
    this.#renderMap();
  }

  /** @param {string} text */
  #hold(text) {
    this.#talk.addNews(withoutCommands(this.#held));
    this.#held = text;
    clearTimeout(this.#holdTimer);
    if (text) this.#holdTimer = setTimeout(() => this.#hold(""), HOLD_MS);
  }

  /** @param {Room} room */
  #see(room) {
    if (this.#held.startsWith(room.description)) this.#held = "";
    this.#hold("");
    const hasMoved = room.id !== this.#room?.id;
    this.isInside = true;
    this.#room = room;
    this.#renderRoom();
    if (!hasMoved) return this.#chart.renderRoom(room.id);
    this.#renderMap();
    clearTimeout(this.#stepTimer);
    this.#stepTimer = setTimeout(() => this.#goal !== undefined && this.#walkTo(this.#goal), STEP_MS);
  }

  #renderMap() {
    this.#chart.render(this.#room?.id);
    if (this.#room) this.#chart.follow(this.#room.id);
  }

  #renderRoom() {
    const room = this.#room;
    if (!room) return;
    if (room.description !== this.#description) fill(this.#story, story(room.description));
    this.#description = room.description;
    refill(this.#things, this.#thingsHere(room));
    refill(
      this.#compass,
      compassButtons(room, this.#atlas.rooms, (direction) => this.#go(direction)),
    );
    const { rooms, total } = this.#atlas;
    refill(
      this.#bar,
      h(
        "p",
        { class: "tally" },
        h("b", {}, words("inChest", { count: room.chest.gold })),
        h("small", {}, words("explored", { count: rooms.size, total })),
      ),
      tool("cup", words("top"), () => this.#venue.send("top")),
      tool("pencil", words("build"), () => this.#openGate()),
    );
  }

  /** @param {Room} room */
  #thingsHere(room) {
    const deed = this.#deed(room);
    const thing = (/** @type {Element} */ image, /** @type {string} */ name) =>
      h("li", { class: "thing" }, image, name);
    const address = (/** @type {string} */ name) => () => {
      if (!this.#venue.hall.chat) return this.#venue.showConduct(name);
      this.#talk.field.value ||= `${name}, `;
      this.#talk.field.focus();
    };
    return [
      deed &&
        h("li", {}, button({ class: "accent", "data-key": "deed", onclick: deed.act }, picture("gold"), deed.label)),
      room.gold > 0 && thing(picture("gold"), words("goldCount", { count: room.gold })),
      room.chest.room === room.id && thing(picture("chest"), words("yourChest")),
      ...room.creatures.map((name) => thing(picture("creature"), name)),
      ...room.players.map((name) =>
        h(
          "li",
          {},
          button({ class: "thing", "data-key": `player ${name}`, onclick: address(name) }, avatar(name), name),
        ),
      ),
    ];
  }

  /**
   * The one thing that can be done about gold here.
   * @param {Room} room
   */
  #deed({ id, gold, carrying, chest }) {
    if (!carrying) return gold > 0 ? { label: words("take"), act: () => this.#venue.send("take") } : undefined;
    if (chest.room === id) return { label: words("put"), act: () => this.#venue.send("put") };
    return { label: words("carryHome"), act: () => this.#walkTo(chest.room) };
  }

  /** @param {number} id */
  #tokens(id) {
    const room = this.#room;
    /** @type {Token[]} */
    const tokens = room?.chest.room === id ? [{ picture: "chest", label: words("yourChest") }] : [];
    if (room?.id !== id) return tokens;
    tokens.push({ picture: "walker", label: words("youAreHere") });
    if (room.creatures.length > 0)
      tokens.push({ picture: "creature", label: room.creatures.join(", "), count: room.creatures.length });
    if (room.gold > 0)
      tokens.push({ picture: "gold", label: words("goldCount", { count: room.gold }), count: room.gold });
    return tokens;
  }

  /** @param {Direction} direction */
  #go(direction) {
    this.#goal = undefined;
    if (exitOf(this.#room, direction) === undefined) toast(words("noWay"));
    else this.#venue.send(direction);
  }

  /** @param {number} goal */
  #walkTo(goal) {
    this.#goal = undefined;
    if (!this.#room || this.#room.id === goal) return;
    const direction = this.#atlas.firstStep(this.#room.id, goal);
    if (!direction) return toast(words("noRoute"));
    if (this.#venue.send(direction)) this.#goal = goal;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key.toLowerCase();
    if (event.target === this.#talk.field && key === "escape") return this.#talk.field.blur();
    const isForOthers =
      event.target instanceof Element &&
      event.target.closest("input, dialog, .story:focus-visible, .talk-log:focus-visible");
    if (isForOthers || event.ctrlKey || event.altKey || event.metaKey || !this.element.isConnected || !this.#room)
      return;
    const direction = KEYS[key];
    if (direction) this.#go(direction);
    else if (key === "g") this.#deed(this.#room)?.act();
    else if (key === "t") this.#talk.field.focus();
    else return;
    event.preventDefault();
  }

  async #openGate() {
    const module = await import("./admin/gate.js").catch(() => undefined);
    if (!module) return toastUnreachable();
    this.#gate ??= new module.Gate(this.#venue, this);
    this.#gate.open();
  }
}
