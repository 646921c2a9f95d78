// A window on a large sheet, which a mouse, a wheel or fingers drag and zoom.

import { h } from "../ui/dom.js";

const [MIN_SCALE, MAX_SCALE] = [0.15, 2];
/** Below this a room's words cannot be read. */
const FAR_SCALE = 0.55;
/** A pointer that moves less than this is tapping. */
const TAP_PX = 6;
const MARGIN_PX = 28;
/** The buttons along the top, and a floor's name under them. */
const BAR_PX = 84;

/** @typedef {{ x: number, y: number }} Point */

export class Viewport {
  sheet = h("div", { class: "map-sheet" });
  element = h("div", { class: "map-window" }, this.sheet);
  /** The point of the sheet that is in the middle. */
  #middle = { x: 0, y: 0 };
  #scale = 1;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #draggedPx = 0;

  constructor() {
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      if (this.#pointers.size === 0) this.#draggedPx = 0;
      if (event.button === 0) this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => {
        this.#pointers.delete(event.pointerId);
        element.classList.remove("dragged");
      });
    }
    const endsDrag = (/** @type {MouseEvent} */ event) => event.detail > 0 && this.#draggedPx > TAP_PX;
    element.addEventListener("click", (event) => endsDrag(event) && event.stopPropagation(), true);
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 500), { x: event.clientX, y: event.clientY });
    });
  }

  /** @param {Point} point of the sheet */
  centreOn(point) {
    this.#middle = { ...point };
    this.#apply();
  }

  /** @param {Point} point of the sheet, which is then near enough to read and to tap round */
  approach(point) {
    this.#scale = Math.max(this.#scale, 0.9);
    this.centreOn(point);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const { clientWidth, clientHeight } = this.element;
    const bar = Math.min(BAR_PX, clientHeight / 5);
    const scale = Math.min((clientWidth - 2 * MARGIN_PX) / width, (clientHeight - 2 * bar) / height, 1);
    this.#scale = Math.max(scale, MIN_SCALE);
    this.centreOn({ x: width / 2, y: height / 2 });
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] the point of the screen that stays put
   */
  zoom(factor, fixed) {
    const scale = Math.min(Math.max(this.#scale * factor, MIN_SCALE), MAX_SCALE);
    if (fixed) {
      const { x, y, width, height } = this.element.getBoundingClientRect();
      const shift = 1 / this.#scale - 1 / scale;
      this.#middle.x += (fixed.x - x - width / 2) * shift;
      this.#middle.y += (fixed.y - y - height / 2) * shift;
    }
    this.#scale = scale;
    this.#apply();
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX: x, clientY: y }) {
    const before = this.#pointers.get(pointerId);
    if (!before) return;
    this.#pointers.set(pointerId, { x, y });
    this.#draggedPx += Math.hypot(x - before.x, y - before.y);
    if (this.#draggedPx <= TAP_PX) return;
    this.element.classList.add("dragged");
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const span = (/** @type {Point} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      return this.zoom(span({ x, y }) / span(before), other);
    }
    this.centreOn({
      x: this.#middle.x - (x - before.x) / this.#scale,
      y: this.#middle.y - (y - before.y) / this.#scale,
    });
  }

  #apply() {
    this.sheet.style.transform = `scale(${this.#scale}) translate(${-this.#middle.x}px, ${-this.#middle.y}px)`;
    this.sheet.classList.toggle("far", this.#scale < FAR_SCALE);
  }
}
