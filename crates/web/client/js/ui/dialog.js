/** @import { Child } from "./dom.js" */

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
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} answer the label of the button that goes ahead
 * @param {() => unknown} proceed
 */
export function askFirst(question, answer, proceed) {
  const agree = () => {
    dialog.close();
    proceed();
  };
  const no = button({ autofocus: true, onclick: () => dialog.close() }, t("cancel"));
  const dialog = openDialog(
    question,
    h("div", { class: "buttons" }, no, button({ class: "danger", onclick: agree }, answer)),
  );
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
