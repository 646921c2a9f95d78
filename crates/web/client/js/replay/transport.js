// The slider, the buttons and the keys that move through a replay.

/** @import { IconName } from "../ui/icons.js" */

import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "./messages.js";

const STEP_MS = 1100;

export class Transport {
  #last;
  #moved;
  #slider;
  #counter = h("span", { class: "counter" });
  #player = button({ class: "primary", onclick: () => this.#setPlaying(this.#timer === undefined) });
  /** @type {number | undefined} */
  #timer;

  /**
   * Starts at the end.
   * @param {number} last
   * @param {() => void} moved
   */
  constructor(last, moved) {
    this.#last = last;
    this.#moved = moved;
    const oninput = () => this.seek(this.step);
    this.#slider = h("input", { type: "range", max: last, value: last, "aria-label": t("move"), oninput });
    /** @type {(picture: IconName, label: string, target: () => number) => HTMLElement} */
    const jump = (picture, label, target) =>
      button({ "aria-label": label, title: label, onclick: () => this.seek(target()) }, icon(picture));
    this.element = h(
      "div",
      { class: "transport" },
      h("div", {}, this.#slider, this.#counter),
      h(
        "div",
        {},
        jump("first", t("first"), () => 0),
        jump("back", t("previous"), () => this.step - 1),
        this.#player,
        jump("forward", t("next"), () => this.step + 1),
        jump("last", t("last"), () => last),
      ),
    );
    this.#setPlaying(false);
    this.#count();
    addEventListener("keydown", this.#press);
  }

  /** @returns {number} */
  get step() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} step */
  seek(step) {
    this.#setPlaying(false);
    this.#go(step);
  }

  close() {
    this.#setPlaying(false);
    removeEventListener("keydown", this.#press);
  }

  /** @param {KeyboardEvent} event */
  #press = (event) => {
    const step = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.#last }[event.key];
    const isForControl = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (step === undefined || isForControl || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.seek(step);
  };

  /** @param {number} step which the slider keeps within its range */
  #go(step) {
    this.#slider.valueAsNumber = step;
    this.#count();
    if (this.step === this.#last) this.#setPlaying(false);
    this.#moved();
  }

  #count() {
    fill(this.#counter, `${this.step} / ${this.#last}`);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearInterval(this.#timer);
    this.#timer = playing ? setInterval(() => this.#go(this.step + 1), STEP_MS) : undefined;
    this.#player.ariaLabel = t(playing ? "pause" : "play");
    fill(this.#player, icon(playing ? "pause" : "play"));
    if (playing) this.#go(this.step === this.#last ? 0 : this.step + 1);
  }
}
