// One question of a list, to read and to correct.

/** @import { ListQuestion } from "protocol" */

import { t } from "../i18n.js";
import { choice } from "../lobby/options.js";
import { all, button, fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { words } from "./words.js";

const LONGEST_TEXT = 500;
const USUAL_CHOICES = 4;
const MOST_ANSWERS = 26;

/**
 * @param {ListQuestion} question
 * @param {() => void} edit
 */
export function questionCard({ question, choices, answers, tolerance }, edit) {
  const mark = () => h("i", { role: "img", "aria-label": words("isRight") }, icon("check"));
  const answer = (/** @type {string} */ text) =>
    answers.includes(text)
      ? h("li", { class: "right" }, mark(), text, tolerance && ` ± ${tolerance}`)
      : h("li", {}, text);
  return [
    h("div", {}, h("p", {}, question), h("ul", {}, (choices ?? answers).map(answer))),
    button({ class: "quiet", "aria-label": `${words("edit")}: ${question}`, onclick: edit }, icon("edit")),
  ];
}

/**
 * @typedef {object} Actions Each of the first two says why it failed.
 * @property {(question: ListQuestion) => Promise<string | undefined>} save
 * @property {(() => Promise<string | undefined>) | undefined} remove
 * @property {() => void} cancel
 */

/**
 * @param {Partial<ListQuestion>} draft
 * @param {Actions} actions
 */
export function questionForm(draft, actions) {
  const { choices = Array(USUAL_CHOICES).fill(""), answers = [] } = draft;
  const text = h(
    "textarea",
    { rows: 2, required: true, maxlength: LONGEST_TEXT, "aria-label": words("question") },
    draft.question,
  );
  const kinds = [
    { value: "choices", label: words("withChoices") },
    { value: "typed", label: words("typed") },
  ];
  const rows = h("div", { class: "answers" });
  const problem = h("p", { class: "problem", role: "alert" });
  const hasChoices = () => new FormData(element).get("kind") === "choices";

  function addRow(value = "") {
    const label = words("choice", { letter: String.fromCharCode("A".charCodeAt(0) + rows.childElementCount) });
    const tick = h("input", {
      type: "checkbox",
      checked: answers.includes(value),
      "aria-label": `${label}: ${words("isRight")}`,
    });
    const field = h("input", { value, maxlength: LONGEST_TEXT, "aria-label": label });
    if (rows.childElementCount < MOST_ANSWERS) rows.append(h("div", { class: "field-row" }, tick, field));
    return field;
  }

  /** @returns {ListQuestion} */
  function read() {
    const given = all(rows, ".field-row").map((row) => [...row.querySelectorAll("input")]);
    const filled = given
      .map(([tick, field]) => ({ isRight: tick.checked, text: field.value.trim() }))
      .filter(({ text }) => text);
    const right = filled.filter(({ isRight }) => isRight || !hasChoices()).map(({ text }) => text);
    // How a number was read holds only while it is written as it was.
    const kept = String(right) === String(answers) ? draft : {};
    return {
      ...kept,
      question: text.value.trim(),
      choices: hasChoices() ? filled.map(({ text }) => text) : null,
      answers: right,
    };
  }

  /** @param {string | undefined} failure */
  function report(failure) {
    fill(problem, failure);
    if (failure) problem.scrollIntoView({ block: "center" });
    return !failure;
  }

  async function save() {
    const question = read();
    const lack =
      (!question.question || question.answers.length === 0) && words(hasChoices() ? "markRight" : "incomplete");
    return report(lack || (await actions.save(question)));
  }

  for (const value of choices ?? (answers.length > 0 ? answers : [""])) addRow(value);
  const { remove } = actions;
  const element = form(
    "question-form",
    save,
    text,
    choice("kind", words("kind"), kinds, choices ? "choices" : "typed"),
    rows,
    button({ class: "quiet", onclick: () => addRow().focus() }, icon("plus"), words("addAnswer")),
    problem,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, t("save")),
      button({ onclick: actions.cancel }, t("cancel")),
      remove && button({ class: "danger", onclick: () => remove().then(report) }, words("delete")),
    ),
  );
  const showKind = () => rows.classList.toggle("typed", !hasChoices());
  element.addEventListener("input", showKind);
  showKind();
  return { element, save };
}
