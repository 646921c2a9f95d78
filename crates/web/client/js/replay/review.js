// A finished game's review: its progress, a graph of who stood better, and what to do at a mistake.

/** @import { MatchRecord, Mistake, Review, ReviewPoint } from "protocol" */

import { fetchReview } from "../api.js";
import { button, drawing, fill, h, refill } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { t } from "./messages.js";

const POLL_MS = 400;

/**
 * @typedef {object} Actions
 * @property {(step: number) => void} seek
 * @property {() => void} changed The review has come, or the better move is shown or hidden.
 * @property {(steps: number) => void} playOn
 */

export class ReviewPanel {
  element = h("div", { class: "review", hidden: true });
  #record;
  #seat;
  #actions;
  /** @type {Review | undefined} */
  #review;
  /** The mistake whose better move is on the board. @type {Mistake | undefined} */
  corrected;
  #cursor = h("span", { class: "cursor" });
  #counter = h("small", { class: "counter" });
  #buttons = h("div", { class: "choices" });
  #isClosed = false;

  /**
   * @param {MatchRecord} record
   * @param {number} seat the reader's, or 0
   * @param {Actions} actions
   */
  constructor(record, seat, actions) {
    this.#record = record;
    this.#seat = seat;
    this.#actions = actions;
  }

  get isReady() {
    return this.#review !== undefined;
  }

  /** Shows or hides it, and has it made if it has not been. */
  async toggle() {
    this.element.hidden = !this.element.hidden;
    this.corrected = undefined;
    this.#actions.changed();
    if (this.element.childElementCount === 0) await this.#load().catch(() => this.#fail());
  }

  close() {
    this.#isClosed = true;
  }

  async #load() {
    const bar = h("progress", {});
    fill(this.element, h("label", {}, t("reviewing"), bar));
    while (!this.#isClosed) {
      const { done, total, review } = await fetchReview(this.#record);
      if (review) return this.#draw(review);
      if (done > 0) Object.assign(bar, { max: total, value: done });
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  }

  #fail() {
    fill(this.element);
    this.element.hidden = true;
    this.#actions.changed();
    toast(t("notReviewed"), "error");
  }

  /** @param {Review} review */
  #draw(review) {
    this.#review = review;
    const last = Math.max(review.points.length - 1, 1);
    const line = review.points.map(({ percent }, step) => `${step},${100 - Number(percent)}`).join(" ");
    const picture = drawing(`0 0 ${last} 100`, `<polygon points="0,50 ${line} ${last},50"/><path d="M0 50H${last}"/>`);
    picture.setAttribute("preserveAspectRatio", "none");
    const marks = review.mistakes.map(({ step }) =>
      h("span", { class: "mark", "--x": step / last, "--y": review.points[step].percent / 100 }),
    );
    const [upper, lower] = this.#record.players;
    const onclick = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      this.#actions.seek(Math.round(((clientX - left) / width) * last));
    };
    const names = [upper, lower].map((name) => h("small", {}, name));
    const attributes = { class: "graph", role: "img", "aria-label": t("graph", { upper, lower }), onclick };
    const graph = h("div", attributes, picture, names, this.#counter, this.#cursor, marks);
    fill(this.element, graph, this.#buttons);
    const first = review.mistakes.find(({ seat }) => seat === this.#seat) ?? review.mistakes[0];
    if (first && !this.element.hidden) this.#actions.seek(first.step);
    else this.#actions.changed();
  }

  /** @param {number} step */
  mistakeAt(step) {
    return this.#review?.mistakes.find((mistake) => mistake.step === step);
  }

  /**
   * Follows the replay, and returns what it has to say of this step.
   * @param {number} step
   */
  show(step) {
    if (this.corrected?.step !== step) this.corrected = undefined;
    if (!this.#review || this.element.hidden) return undefined;
    const [{ mistakes, points }, mistake] = [this.#review, this.mistakeAt(step)];
    const next = mistakes.find((it) => it.step > step) ?? mistakes[0];
    const correct = () => {
      this.corrected = this.corrected ? undefined : mistake;
      this.#actions.changed();
    };
    // At a mistake, one would try it again.
    const from = mistake ? step - 1 : step;
    this.#cursor.style.setProperty("--x", String(step / Math.max(points.length - 1, 1)));
    fill(this.#counter, `${step} / ${points.length - 1}`);
    const pressed = String(Boolean(this.corrected));
    refill(
      this.#buttons,
      button({ "data-key": "next", disabled: !next, onclick: () => this.#actions.seek(next.step) }, t("nextMistake")),
      button({ "data-key": "better", disabled: !mistake, "aria-pressed": pressed, onclick: correct }, t("betterMove")),
      button(
        { "data-key": "on", disabled: from === points.length - 1, onclick: () => this.#actions.playOn(from) },
        t("playOn"),
      ),
    );
    if (!next && step === points.length - 1) return t("noMistakes");
    return mistake && this.#describe(mistake, points[step]);
  }

  /**
   * @param {Mistake} mistake
   * @param {ReviewPoint} after
   */
  #describe({ seat, squandered, proved, played_text: played, better_text: better }, after) {
    const values = { name: this.#record.players[seat - 1], played, better };
    if (this.corrected) return t("instead", values);
    const isLost = after.proved && after.percent === (seat === 1 ? 0 : 100);
    if (isLost && !proved) return t("forcedLoss", values);
    if (isLost && squandered === "win") return t("winToLoss", values);
    const keys = /** @type {const} */ ({ win: ["win", "provedWin"], draw: ["draw", "provedDraw"] });
    return t(keys[squandered][Number(proved)], values);
  }
}
