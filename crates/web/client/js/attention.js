// Whether anyone is looking at the page. The hall sends pushes only to those who are not.

/** A screen that nobody has touched for so long may have been left on in an empty room. */
const IDLE_AFTER_MS = 3 * 60_000;

export class Attention {
  isLooking = !document.hidden;
  #onChange;
  /** @type {number | undefined} */
  #timer;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const notice = () => this.#set(!document.hidden);
    for (const type of ["visibilitychange", "pointerdown", "keydown"]) document.addEventListener(type, notice, true);
    notice();
  }

  /** @param {boolean} isLooking */
  #set(isLooking) {
    clearTimeout(this.#timer);
    if (isLooking) this.#timer = setTimeout(() => this.#set(false), IDLE_AFTER_MS);
    if (isLooking === this.isLooking) return;
    this.isLooking = isLooking;
    this.#onChange();
  }
}
