// The admin's dialogs. Each stays open, with what was typed, until the hall has agreed.

/** @import { Child } from "../../ui/dom.js" */

import { t } from "../../i18n.js";
import { attemptForm } from "../../ui/attempt.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { words } from "./words.js";

const ENGLISH_FOLLOWS = "\n[en]\n";

/**
 * @param {string} label
 * @param {HTMLElement} field
 */
export const labelled = (label, field) => h("label", { class: "labelled" }, h("span", {}, label), field);

/**
 * @param {string} title
 * @param {string} answer the label of the button
 * @param {() => Promise<unknown>} submit
 * @param {...Child} fields
 */
export function ask(title, answer, submit, ...fields) {
  const attempt = () =>
    submit().then(
      () => undefined,
      (error) => error.message,
    );
  const agree = h("button", { class: "primary" }, answer);
  openDialog(
    title,
    attemptForm("fields", attempt, (problem) => [fields, problem, agree]),
  );
}

/**
 * @param {string} title
 * @param {string} source as a map file holds it
 * @param {(source: string) => Promise<unknown>} save
 */
export function askDescription(title, source, save) {
  const [original, ...translation] = source.split(ENGLISH_FOLLOWS);
  const hungarian = h("textarea", { rows: 6, lang: "hu", required: true, autofocus: true }, original);
  const english = h("textarea", { rows: 6, lang: "en" }, translation.join(ENGLISH_FOLLOWS));
  const written = () =>
    [hungarian, english]
      .map(({ value }) => value.trim())
      .filter(Boolean)
      .join(ENGLISH_FOLLOWS);
  ask(
    title,
    t("save"),
    () => save(written()),
    labelled(words("hungarian"), hungarian),
    labelled(words("english"), english),
    h("small", {}, words("firstLine")),
  );
}

/** @param {(line: string) => Promise<unknown>} order */
export function askCreature(order) {
  const name = h("input", { required: true, autofocus: true });
  const seconds = h("input", { type: "number", required: true, value: 10, min: 0.1, max: 86400, step: 0.1 });
  const saying = h("input", { required: true, maxlength: 500 });
  const submit = async () => {
    // The hall would take that word for the seconds.
    if (/\s[-.,]*\d/.test(name.value.trim())) throw new Error(words("noNumber"));
    await order(`new-creature ${name.value} ${seconds.valueAsNumber} ${saying.value}`);
  };
  ask(
    words("newCreature"),
    t("save"),
    submit,
    labelled(words("name"), name),
    labelled(words("seconds"), seconds),
    labelled(words("saying"), saying),
  );
}
