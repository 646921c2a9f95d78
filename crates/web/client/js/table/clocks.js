// The clocks beside the names. They only show the time: the server's count decides.

/** @import { State } from "protocol" */

import { t } from "../i18n.js";
import { runningTime } from "../running-time.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { chime } from "../ui/sound.js";

const TICK_MS = 100;
/** Below this a clock turns red, and shows tenths. */
const LOW_MS = 20_000;

export class Clocks {
  /** One for each seat; none in a game without a clock. @type {HTMLElement[]} */
  faces = [];
  /** @type {number | undefined} */
  #timer;
  #hasWarned = false;

  /** @param {State} state which has just arrived */
  set({ clocks, clocks_stopped, to_move, seat, phase }) {
    this.stop();
    if (!clocks) return;
    if (phase !== "playing") this.#hasWarned = false;
    this.faces = clocks.map((_, index) => this.faces[index] ?? h("span", { class: "clock", role: "timer" }));
    const since = runningTime();
    const tick = () => {
      for (const [index, face] of this.faces.entries()) {
        const running = !clocks_stopped && to_move.includes(index + 1);
        const left = Math.max(clocks[index] - (running ? runningTime() - since : 0), 0);
        if (face.textContent !== reading(left)) face.textContent = reading(left);
        face.classList.toggle("running", running);
        face.classList.toggle("low", left < LOW_MS);
        if (running && left < LOW_MS && index + 1 === seat) this.#warn();
      }
    };
    tick();
    if (to_move.length > 0 && !clocks_stopped) this.#timer = setInterval(tick, TICK_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }

  #warn() {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    toast(t("lowTime"), "error");
    chime();
  }
}

/** @param {number} ms */
function reading(ms) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < LOW_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}
