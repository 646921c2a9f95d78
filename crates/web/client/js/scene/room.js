// Measures the room that a scene and its boards have. Container queries would, but older browsers lack them.

import { all } from "../ui/dom.js";

const [NARROW_PX, LOW_PX, TALL_PX] = [576, 320, 512];
/** A scene that does not fit is drawn as for these parts of its height, one after another. */
const SQUEEZES = [1, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5];

/**
 * @param {HTMLElement} element
 * @param {number} width
 * @param {number} height
 */
function setRoom({ style }, width, height) {
  style.setProperty("--room-width", `${width}px`);
  style.setProperty("--room-height", `${height}px`);
  style.setProperty("--room-side", `${Math.min(width, height)}px`);
}

/** A box that tells its content how large it may be, as soon as it is on the page. */
class Fit extends HTMLElement {
  #observer = new ResizeObserver(() => this.#measure());

  connectedCallback() {
    this.#measure();
    this.#observer.observe(this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  #measure() {
    // Unlike its rectangle, these are not scaled with a thumbnail.
    const { width, height } = getComputedStyle(this);
    setRoom(this, Number.parseFloat(width) || 0, Number.parseFloat(height) || 0);
  }
}
customElements.define("liget-fit", Fit);

/** @param {HTMLElement} content */
export function fit(content) {
  const box = new Fit();
  box.className = "fit";
  box.append(content);
  return box;
}

/**
 * Sizes a scene's widgets so that all are in view, with the newest part of each history.
 * @param {HTMLElement} scene
 */
export function fitScene(scene) {
  const { paddingLeft, paddingTop } = getComputedStyle(scene);
  const [side, top] = [paddingLeft, paddingTop].map((padding) => Number.parseFloat(padding) || 0);
  const width = scene.clientWidth - 2 * side;
  const overflows = () =>
    all(scene, ".band").some((band) => band.offsetTop + band.offsetHeight > scene.clientHeight - top + 1);
  for (const [step, squeeze] of SQUEEZES.entries()) {
    const height = (scene.clientHeight - 2 * top) * squeeze;
    setRoom(scene, width, height);
    const looks = {
      narrow: width < NARROW_PX,
      upright: width < height,
      low: height < LOW_PX,
      tall: height >= TALL_PX,
      tight: step >= 1,
      tighter: step >= 2,
    };
    for (const [name, holds] of Object.entries(looks)) scene.classList.toggle(name, holds);
    if (!overflows()) break;
  }
  for (const history of all(scene, ".scrolls")) history.scrollTop = history.scrollHeight;
}
