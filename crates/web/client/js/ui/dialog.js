/** @import { Attributes, Child } from "./dom.js" */

import { t } from "../i18n.js";
import { button, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Opens a modal dialog, which is a bottom sheet on a phone.
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function openDialog(title, ...content) {
  const close = button({ class: "quiet", "aria-label": t("close"), onclick: () => dialog.close() }, icon("close"));
  const body = h(
    "div",
    { class: "dialog-body" },
    h("div", { class: "heading" }, h("h2", {}, title), close),
    ...content,
  );
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Only a whole tap outside closes a dialog, and none once its form has been written in, or if it is `.firm`.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  let isOutside = false;
  let isWrittenIn = false;
  dialog.addEventListener("input", ({ target }) => {
    isWrittenIn ||= target instanceof Element && target.closest("form") !== null;
  });
  dialog.addEventListener("pointerdown", ({ target }) => {
    isOutside = target === dialog && !dialog.matches(".firm");
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && isOutside && !isWrittenIn && dialog.close());
}

/**
 * @param {string} question
 * @param {string} answer the label of the button that goes ahead
 * @param {() => unknown} proceed
 * @param {...Child} details what is too long for the heading
 */
export function askFirst(question, answer, proceed, ...details) {
  const no = button({ autofocus: true, onclick: () => dialog.close() }, t("cancel"));
  const dialog = openDialog(
    question,
    details,
    h("div", { class: "buttons" }, no, leadOn({ class: "danger" }, proceed, answer)),
  );
  dialog.classList.add("question");
}

/**
 * A button that closes its dialog before it acts.
 * @param {Attributes} attributes
 * @param {() => unknown} act
 * @param {...Child} label
 */
export function leadOn(attributes, act, ...label) {
  const onclick = () => {
    element.closest("dialog")?.close();
    act();
  };
  const element = button({ ...attributes, onclick }, ...label);
  return element;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** For when what they ask about has gone. */
export function dropQuestions() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".question, .passing")) dialog.close();
}

/** @param {string} text a paragraph a line */
export function prose(text) {
  const paragraphs = text.split("\n").filter(Boolean);
  return h(
    "div",
    { class: "prose" },
    paragraphs.map((paragraph) => h("p", {}, paragraph)),
  );
}
