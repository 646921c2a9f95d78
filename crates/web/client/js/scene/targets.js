// Makes a scene's cells and items answer to taps, the mouse and the keyboard.

/** @import { Item } from "protocol" */

import { all } from "../ui/dom.js";
import { Drag } from "./drag.js";
import { picture } from "./item.js";
import { offset } from "./motion.js";

/** A finger easily misses anything narrower, so there the first tap only aims. */
const SMALL_TARGET_PX = 30;

/** Where the arrow keys stop: on every square of a board too, so that a screen reader can read it. */
const STOPS = "[role=button], .board:not(.track, .course) .cell";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Offer
 * @property {Map<string, string>} targets ids that may be tapped; those with equal values make the same move
 * @property {Map<string, string>} alternatives ids that would start the move afresh
 * @property {string[]} selected
 * @property {string[]} hinted
 * @property {Item} [ghost] shown faintly in the empty cell that is aimed at
 */

export class Targets {
  #root;
  #tap;
  #onAim;
  #drag;
  /** @type {Offer} */
  #offer = { targets: new Map(), alternatives: new Map(), selected: [], hinted: [] };
  /** Where the keyboard last was, so that it can come back near there. @type {DOMRect | undefined} */
  #cursor;
  /** @type {HTMLElement | undefined} */
  #aimed;
  #byFinger = false;

  /**
   * @param {HTMLElement} root
   * @param {{ tap: (id: string) => void, aimed: () => void }} listener
   */
  constructor(root, { tap, aimed }) {
    this.#root = root;
    this.#tap = tap;
    this.#onAim = aimed;
    this.#drag = new Drag(root, (cell) => this.#activate(cell));
    root.addEventListener("pointerdown", (event) => {
      this.#byFinger = event.pointerType === "touch";
    });
    root.addEventListener("pointermove", (event) => event.pointerType === "touch" || this.#aim(targetOf(event)));
    root.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#aim(undefined));
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Offer} offer
   * @param {boolean} [keepAim] whether a first tap still waits for its second
   */
  offer(offer, keepAim = false) {
    const aimedId = keepAim && this.#byFinger ? this.#aimed?.dataset.id : undefined;
    this.#aim(undefined);
    this.#offer = offer;
    if (offer.targets.size > 0) this.#drag.putBack();
    for (const element of all(this.#root, "[data-id]")) {
      const id = idOf(element);
      const target = offer.targets.has(id);
      const selected = offer.selected.includes(id);
      element.classList.toggle("target", target);
      element.classList.toggle("selected", selected);
      element.classList.toggle("alternative", offer.alternatives.has(id));
      element.classList.toggle("hinted", offer.hinted.includes(id));
      element.setAttribute("role", target || selected ? "button" : element.matches(".cell") ? "group" : "img");
      element.ariaPressed = selected ? "true" : null;
      if (element.matches(STOPS)) element.tabIndex = -1;
      else element.removeAttribute("tabindex");
    }
    this.#entry()?.setAttribute("tabindex", "0");
    const aimed = all(this.#root, ".target").find((target) => idOf(target) === aimedId);
    if (!aimed) return;
    this.#aim(aimed);
    this.#onAim();
  }

  /** Says whether there was a target to focus. */
  focus() {
    const entry = this.#entry();
    entry?.focus({ preventScroll: true });
    return entry !== undefined;
  }

  /** The scene's one tab stop; the arrow keys reach the other targets. */
  #entry() {
    const from = this.#cursor ?? this.#root.getBoundingClientRect();
    const target = nearest(all(this.#root, ".target"), from, Math.hypot);
    const cell = nearest(all(this.#root, ".cell[tabindex]"), from, Math.hypot);
    const staysOnBoard = this.#cursor && target?.parentElement === cell?.parentElement;
    return staysOnBoard || !target ? cell : target;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = targetOf(event);
    if (target && this.#byFinger && target !== this.#aimed && this.#needsAim(target)) {
      this.#aim(target);
      return this.#onAim();
    }
    // What is no target now may still replace an earlier pick.
    const touched = target ?? closest(event, ".selected, .alternative") ?? closest(event, "[data-id]");
    if (touched) this.#activate(touched);
  }

  /**
   * A tap in a heap takes more than it touches, so that is shown first too.
   * @param {HTMLElement} target
   */
  #needsAim(target) {
    // Of a card in a hand, only as much shows as its place is wide.
    const shown = /** @type {HTMLElement} */ (target.closest(".fan > *") ?? target);
    return shown.offsetWidth < SMALL_TARGET_PX || target.matches(".heap .item:not(:last-child)");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const current = closest(event, STOPS);
    const arrow = ARROWS[event.key];
    if (current && (event.key === "Enter" || event.key === " ")) this.#activate(current);
    else if (current && arrow) this.#step(current, arrow);
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement} element */
  #activate(element) {
    this.#cursor = element.getBoundingClientRect();
    this.#tap(idOf(element));
  }

  /**
   * @param {HTMLElement} current
   * @param {[number, number]} direction
   */
  #step(current, [x, y]) {
    const next = nearest(all(this.#root, STOPS), current.getBoundingClientRect(), (dx, dy) => {
      const ahead = dx * x + dy * y;
      return ahead > current.offsetWidth / 8 ? ahead + 4 * Math.abs(dx * y + dy * x) : Infinity;
    });
    if (!next) return;
    current.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
    this.#cursor = next.getBoundingClientRect();
    this.#aim(next.matches(".target") ? next : undefined);
  }

  /** @param {HTMLElement | undefined} target */
  #aim(target) {
    if (target === this.#aimed) return;
    this.#aimed = target;
    for (const element of all(this.#root, ".aimed")) element.classList.remove("aimed");
    this.#root.querySelector(".ghost")?.remove();
    if (!target) return;
    const { targets, ghost } = this.#offer;
    const alike = all(this.#root, ".target").filter((other) => targets.get(idOf(other)) === targets.get(idOf(target)));
    for (const element of alike) element.classList.add("aimed");
    if (!ghost) return;
    const shadow = picture(ghost);
    shadow.classList.add("ghost");
    alike.findLast((element) => element.matches(".cell:empty"))?.append(shadow);
  }
}

/** @param {HTMLElement} element */
const idOf = (element) => element.dataset.id ?? "";

/**
 * @param {Event} event
 * @param {string} selector
 */
function closest({ target }, selector) {
  const found = target instanceof Element && target.closest(selector);
  return found instanceof HTMLElement ? found : undefined;
}

/** @param {Event} event */
const targetOf = (event) => closest(event, ".target");

/**
 * @param {HTMLElement[]} elements
 * @param {DOMRect} from
 * @param {(dx: number, dy: number) => number} distance infinite for what must not be chosen
 */
function nearest(elements, from, distance) {
  let best;
  let least = Infinity;
  for (const element of elements) {
    const [dx, dy] = offset(element.getBoundingClientRect(), from);
    const away = distance(dx, dy);
    if (away < least) [best, least] = [element, away];
  }
  return best;
}
