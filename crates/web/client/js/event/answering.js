// The question on a phone.

/** @import { EventPlace, QuizQuestion } from "protocol" */
/** @import { Send } from "../connection.js" */
/** @import { Event } from "./live.js" */

import { lang } from "../i18n.js";
import { fill, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { figure } from "./live.js";
import { answerForm, choiceList, pauseSign, spreadOf, wording } from "./quiz.js";
import { words } from "./words.js";

const RESEND_MS = 2000;

export class Answering {
  element = h("section", { class: "asking" });
  #count = h("small", { class: "count-in" });
  #field = h("input", { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #send;
  /** The question that the field and the choice belong to. */
  #number = 0;
  /** @type {number | undefined} */
  #chosen;
  #isConfirmed = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {number} number of the question whose answer has been stored */
  confirm(number) {
    this.#isConfirmed ||= number === this.#number;
  }

  forgetUnconfirmed() {
    if (!this.#isConfirmed) this.#chosen = undefined;
  }

  /** @param {Event} event */
  show({ phase, paused, question, you, host_key, answered, entrants }) {
    if (phase !== "running" || !question) return redraw(this.element, null, () => null);
    if (question.number !== this.#number) {
      [this.#number, this.#chosen, this.#isConfirmed] = [question.number, undefined, false];
      this.#field.value = "";
    }
    const hasAnswered = Boolean(you?.answered) || this.#isConfirmed;
    const mayAnswer = Boolean(you) && !hasAnswered && !paused;
    this.element.classList.toggle("open", mayAnswer && Boolean(question.choices) && !question.result && !host_key);
    fill(this.#count, (host_key || !you) && words("answered", { count: answered ?? 0, of: entrants }));
    redraw(this.element, [lang, question, paused, hasAnswered, mayAnswer, question.result && you], () => {
      if (question.result) return [you && verdict(you), wording(question), spreadOf(question, question.result)];
      const taken = hasAnswered && h("p", { class: "taken", role: "status" }, icon("check"), words("answerTaken"));
      if (paused) return [wording(question), pauseSign()];
      return [wording(question), taken, this.#controls(question, mayAnswer, hasAnswered), this.#count];
    });
    if (mayAnswer && document.activeElement === document.body) this.#field.focus({ preventScroll: true });
  }

  /**
   * @param {QuizQuestion} question
   * @param {boolean} mayAnswer
   * @param {boolean} hasAnswered
   */
  #controls(question, mayAnswer, hasAnswered) {
    // Whatever is typed is an answer, even if it starts with a slash.
    const answer = (/** @type {string | number} */ text) => this.#send(`/move ${text}`, question.number);
    if (!question.choices) return mayAnswer && answerForm(question, this.#field, answer);
    if (!mayAnswer) return choiceList(question.choices, undefined, hasAnswered ? this.#chosen : undefined);
    let sentAt = Number.NEGATIVE_INFINITY;
    return choiceList(question.choices, (number) => {
      // A second tap would only be refused, but one after a refusal must go out.
      if (performance.now() - sentAt < RESEND_MS || !answer(number)) return;
      [this.#chosen, sentAt] = [number, performance.now()];
    });
  }
}

/** @param {EventPlace} you */
function verdict({ answer, gained, rank, points }) {
  const heading = gained ? `${words("right")} +${figure(gained)}` : words(answer === null ? "noAnswer" : "wrong");
  return h(
    "div",
    { class: gained ? "verdict right" : "verdict", role: "status" },
    h("h2", {}, icon(gained ? "check" : "close"), heading),
    !gained && answer && h("p", {}, words("youSaid", { answer })),
    h(
      "p",
      {},
      `${words("place")}: `,
      h("strong", {}, `${rank}.`),
      ` · ${words("points")}: `,
      h("strong", {}, figure(points)),
    ),
  );
}
