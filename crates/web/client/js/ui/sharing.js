// A link to pass on to others.

/** @import { HallInfo } from "protocol" */

import { isLocal } from "../address.js";
import { t } from "../i18n.js";
import { button, h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/**
 * @param {string} link
 * @param {string} label
 */
export function linkField(link, label) {
  const field = h("input", { value: link, readonly: true, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copier = button({ class: "primary", onclick: () => copy(field) }, icon("copy"), t("copy"));
  return h("div", { class: "field-row" }, field, copier);
}

/** @param {HallInfo} hall */
export const loopbackCaution = (hall) =>
  hall.loopback && isLocal && h("p", { class: "caution" }, withFlags(t("loopback")));

/**
 * Sets command-line flags as code, so that no line breaks at their hyphens.
 * @param {string} text
 */
const withFlags = (text) => text.split(/(--[\w-]+)/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    toast(t("copied"));
  } catch {
    // Plain HTTP has no clipboard API.
    field.select();
    toast(t(document.execCommand("copy") ? "copied" : "copyByHand"));
  }
}
