// Bots answer at once. The pacer lets each move stay on show long enough to be seen.

const MOVE_MS = 550;
const EACH_FURTHER_EVENT_MS = 300;
const LONGEST_MS = 1500;
/** With more steps than this waiting, catching up matters more than watching. */
const LONGEST_QUEUE = 24;

/** @typedef {{ show: () => void, holdMs: number, isFirm: boolean }} Step */

/**
 * How long a move needs before the next may follow.
 * @param {number} events how many sentences it took to tell
 */
export const readingTime = (events) => Math.min(MOVE_MS + EACH_FURTHER_EVENT_MS * Math.max(events - 1, 0), LONGEST_MS);

export class Pacer {
  /** @type {Step[]} */
  #queue = [];
  /** @type {number | undefined} */
  #timer;
  #isHoldingFirm = false;

  /**
   * @param {() => void} show
   * @param {number} holdMs
   * @param {boolean} [isFirm] whether it keeps its time however much is waiting
   */
  add(show, holdMs, isFirm = false) {
    this.#queue.push({ show, holdMs, isFirm });
    if (this.#timer === undefined || this.#mustCatchUp) this.#advance();
  }

  get #mustCatchUp() {
    return this.#queue.length > LONGEST_QUEUE && !this.#isHoldingFirm;
  }

  /** If much is waiting, all of it that is not firm passes at once. */
  hurry() {
    if (this.#queue.length >= LONGEST_QUEUE) for (const step of this.#queue) step.holdMs *= Number(step.isFirm);
  }

  /** Drops what has not been shown. */
  clear() {
    this.#queue = [];
    this.#advance();
  }

  /** Shows all that is waiting, at once. */
  flush() {
    for (const { show } of this.#queue) show();
    this.clear();
  }

  #advance() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (let step = this.#queue.shift(); step; step = this.#queue.shift()) {
      step.show();
      if (step.holdMs > 0 && !document.hidden) {
        this.#isHoldingFirm = step.isFirm;
        this.#timer = setTimeout(() => this.#advance(), this.#mustCatchUp ? 0 : step.holdMs);
        return;
      }
    }
  }
}
