// A question: open, answered, and closed.

/** @import { QuizQuestion, QuizResult, Tally } from "protocol" */

import { t } from "../i18n.js";
import { button, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { timer } from "./live.js";
import { words } from "./words.js";

const LONGEST_ANSWER = 500;
const COLOURS = 6;
/** A text longer than this is set smaller. */
const LONG_TEXT = 90;
const LONG_CHOICE = 24;

/** @param {number} index */
const letter = (index) => h("b", { class: "letter" }, String.fromCharCode("A".charCodeAt(0) + index));

/** @param {QuizQuestion} question */
export function wording({ text, result }) {
  const heading = h("h2", { class: text.length > LONG_TEXT && "long" }, text);
  return h("div", { class: "wording" }, heading, !result && timer("next"));
}

/**
 * @param {string[]} choices
 * @param {(number: number) => void} [choose] without it, they are only shown
 * @param {number} [chosen]
 */
export function choiceList(choices, choose, chosen) {
  const tiles = choices.map((choice, index) => {
    const attributes = {
      class: chosen === index + 1 ? "answer-tile chosen" : "answer-tile",
      "data-colour": index % COLOURS,
    };
    const content = [letter(index), h("span", {}, choice), chosen === index + 1 && icon("check")];
    return choose
      ? button({ ...attributes, onclick: () => choose(index + 1) }, content)
      : h("div", attributes, content);
  });
  const looks = [choices.some(({ length }) => length > LONG_CHOICE) && "long", chosen && "decided"];
  return h("div", { class: ["answer-tiles", ...looks].filter(Boolean).join(" ") }, tiles);
}

/**
 * @param {QuizQuestion} question
 * @param {HTMLInputElement} field which outlasts a redraw
 * @param {(answer: string) => void} answer
 */
export function answerForm({ kind }, field, answer) {
  const label = words(kind === "nearest" ? "yourGuess" : "yourAnswer");
  Object.assign(field, { placeholder: label, ariaLabel: label, maxLength: LONGEST_ANSWER });
  // A phone's keypad for decimals may have no minus sign.
  const flip = () => {
    field.value = field.value.startsWith("-") ? field.value.slice(1) : `-${field.value}`;
    field.focus();
  };
  field.inputMode = kind === "text" ? "text" : "decimal";
  const sign = kind !== "text" && button({ onclick: flip }, "±");
  return form("field-row", () => answer(field.value), sign, field, h("button", { class: "primary" }, t("send")));
}

/**
 * How many gave each answer.
 * @param {QuizQuestion} question
 * @param {QuizResult} result
 */
export function spreadOf({ choices }, { answers, spread }) {
  const most = Math.max(1, ...spread.map(({ count }) => count));
  /** @type {(tally: Tally, index: number) => HTMLElement} */
  const bar = ({ answer, count, right }, index) =>
    h(
      "li",
      { class: right && "right", "data-colour": choices ? index % COLOURS : null, "--share": count / most },
      choices && letter(index),
      h("span", {}, answer),
      right && h("i", { role: "img", "aria-label": words("isRight") }, icon("check")),
      h("strong", {}, String(count)),
    );
  return [
    !choices && h("p", { class: "solution" }, h("small", {}, words("rightAnswer")), answers.join(" / ")),
    h("ul", { class: "spread" }, spread.map(bar)),
  ];
}

export const pauseSign = () => h("p", { class: "paused" }, icon("pause"), words("paused"));
