// The river on the page: people board the boat, ride across in it, and step ashore.

/** @import { River } from "protocol" */
/** @import { Kind, Party } from "./puzzle.js" */

import { animate, snapshot } from "../scene/motion.js";
import { Targets } from "../scene/targets.js";
import { drawRiver } from "../scene/widgets/river.js";
import { all, fill, h } from "../ui/dom.js";
import { KINDS } from "./puzzle.js";
import { say } from "./words.js";

/** @param {HTMLElement} person */
const idOf = (person) => person.dataset.id ?? "";

export class Ferry {
  element = h("div", { class: "play ferry" });
  #targets;
  #report;
  #seats = 0;
  #onRight = false;
  #open = false;
  /** @type {string[]} */
  #aboard = [];
  /** @type {string[]} */
  #hinted = [];

  /**
   * @param {(refusal?: string) => void} report hears of each try to get in or out
   * @param {() => void} aimed in a crowd, a finger's first tap only aims
   */
  constructor(report, aimed) {
    this.#targets = new Targets(this.element, { tap: (id) => this.#tap(id), aimed });
    this.#report = report;
  }

  /** Who is in the boat, as a move. */
  get line() {
    return KINDS.map((kind) => this.#near(kind).filter((id) => this.#aboard.includes(id)).length).join(",");
  }

  /**
   * @param {River} river
   * @param {number} seats
   */
  show(river, seats) {
    const before = snapshot(this.element);
    [this.#seats, this.#onRight, this.#aboard, this.#hinted] = [seats, river.boat_on_right, [], []];
    fill(this.element, drawRiver(river));
    this.#offer();
    animate(this.element, before);
  }

  get aboard() {
    return this.#aboard;
  }

  set aboard(ids) {
    this.#aboard = this.#near().filter((id) => ids.includes(id));
    this.#offer();
  }

  /** @param {boolean} open whether people may get in and out */
  setOpen(open) {
    this.#open = open;
    this.#offer();
  }

  focus() {
    this.#targets.focus();
  }

  /** Rows to the other bank with the passengers aboard. */
  async cross() {
    const [river] = all(this.element, ".river");
    river.classList.add("under-way");
    river.classList.toggle("moored-right");
    await Promise.allSettled(river.getAnimations({ subtree: true }).map(({ finished }) => finished));
    this.#renumber();
  }

  /** @param {Kind} kind */
  board(kind) {
    const waiting = this.#near(kind).filter((id) => !this.#aboard.includes(id));
    const next = waiting.find((id) => this.#hinted.includes(id)) ?? waiting.at(-1);
    if (next) this.#tap(next);
    else this.#report(say("noneLeft", { who: say(kind) }));
  }

  /** @param {Party} party */
  hint({ missionaries, cannibals }) {
    this.#aboard = [];
    this.#hinted = [...this.#near("missionary").slice(0, missionaries), ...this.#near("cannibal").slice(0, cannibals)];
    this.#offer();
  }

  /** @param {string} id */
  #tap(id) {
    if (!this.#open || !this.#near().includes(id)) return;
    if (this.#aboard.includes(id)) this.#aboard = this.#aboard.filter((other) => other !== id);
    else if (this.#aboard.length < this.#seats) this.#aboard.push(id);
    else return this.#report(say("full", { seats: this.#seats }));
    this.#offer();
    this.#report();
  }

  /**
   * Those on the boat's side, aboard or not.
   * @param {Kind} [kind]
   */
  #near(kind) {
    const bank = all(this.element, ".bank").at(Number(this.#onRight));
    return bank ? all(bank, kind ? `[data-sprite=${kind}]` : ".item").map(idOf) : [];
  }

  #offer() {
    this.#targets.offer({
      targets: new Map(this.#open ? this.#near().map((id) => [id, id]) : []),
      alternatives: new Map(),
      selected: this.#aboard,
      hinted: this.#hinted,
    });
  }

  /** The server numbers each kind from left to right, whoever was tapped. With its ids, the passengers step ashore. */
  #renumber() {
    for (const kind of KINDS) {
      const [left, right] = all(this.element, ".bank").map((bank) => all(bank, `[data-sprite=${kind}]:not(.selected)`));
      const people = [...left, ...all(this.element, `[data-sprite=${kind}].selected`), ...right.reverse()];
      for (const [index, person] of people.entries()) person.dataset.id = `${kind}-${index + 1}`;
    }
  }
}
