// An event as a page knows it, and the words and clocks that all its pages share.

/** @import { ServerMessage } from "protocol" */
/** @import { Catalogue } from "../api.js" */

import { lang } from "../i18n.js";
import { runningTime } from "../running-time.js";
import { all, dotted, h } from "../ui/dom.js";
import { words } from "./words.js";

/** @typedef {Extract<ServerMessage, { type: "event" }>} Event */
/** @typedef {Extract<ServerMessage, { type: "question" }>} Question */

const TICK_MS = 200;

/**
 * A question comes ahead of the event's own news of it.
 * @param {Event} event
 * @param {Question} question
 * @returns {Event}
 */
export function withQuestion(event, { number, text, choices, kind, seconds }) {
  const you = event.you && { ...event.you, answered: false, answer: null, gained: null };
  const question = { number, text, choices, kind, seconds, result: null };
  return { ...event, phase: "running", round: number, next_in: seconds * 1000, answered: 0, question, you };
}

/**
 * @param {Event} event
 * @param {Catalogue} catalogue
 */
export const kindOf = ({ format, game }, { games }) => dotted(games.find(({ id }) => id === game)?.name, words(format));

/** @param {Event} event */
export function progressOf({ phase, paused, format, round, rounds }) {
  if (phase !== "running") return words(phase === "over" ? "finished" : "notBegun");
  const step =
    format !== "arena" && words(format === "quiz" ? "questionOf" : "roundOf", { round, rounds: rounds ?? round });
  return dotted(step, paused && words("paused"));
}

/**
 * What a host's main button does now.
 * @param {Event} event
 */
export function nextStep({ phase, paused, question, rounds, next_in }) {
  if (phase !== "running") return phase === "waiting" ? { label: words("start"), line: "/event start" } : undefined;
  if (paused) return { label: words("goOn"), line: "/event pause off" };
  if (!question) return next_in === null ? undefined : { label: words("nextRound"), line: "/event next" };
  const afterwards = question.number === rounds ? "toPodium" : "nextQuestion";
  // The question may close by itself just before the tap, which must then not ask the next.
  return {
    label: words(question.result ? afterwards : "closeQuestion"),
    line: question.result ? "/event next" : "/event close",
  };
}

/** @param {number} points */
export const figure = (points) =>
  Number.isInteger(points) ? points.toLocaleString(lang) : `${Math.floor(points) || ""}½`;

/** A place for the time to the hard end, to the next round, or to the question's end. @param {"end" | "next"} until */
export const timer = (until) => h("span", { class: "timer", role: "timer", "data-until": until });

/** Counts down in every `timer` on the page. It only shows the time: the server's count decides. */
export class Timers {
  /** @type {Event | undefined} */
  #event;
  #since = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    setInterval(() => this.draw(), TICK_MS);
  }

  /** @param {Event} event which has just arrived */
  set(event) {
    this.#event = event;
    this.#since = runningTime();
  }

  draw() {
    if (!this.#event) return;
    const { phase, paused, ends_in, next_in, question } = this.#event;
    const passed = phase === "running" && !paused ? runningTime() - this.#since : 0;
    for (const element of all(this.root, ".timer")) {
      const isEnd = element.dataset.until === "end";
      const left = Math.max(((isEnd ? ends_in : next_in) ?? 0) - passed, 0);
      const seconds = Math.ceil(left / 1000);
      const reading = isEnd ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : String(seconds);
      if (element.textContent !== reading) element.textContent = reading;
      if (question && !isEnd) element.style.setProperty("--left", String(left / (question.seconds * 1000)));
    }
  }
}
