// A link to pass on to others.

/** @import { HallInfo } from "protocol" */

import { isLocal } from "../address.js";
import { fetchQrCode } from "../api.js";
import { t } from "../i18n.js";
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { toast, toastUnreachable } from "./notices.js";

/**
 * @param {string} link
 * @param {string} label
 * @param {string} [copied] what is said once it is
 */
export function linkField(link, label, copied = t("copied")) {
  const field = h("input", { value: link, readonly: true, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const onclick = async () => {
    const isCopied = await copy(field);
    toast(isCopied ? copied : t("copyByHand"));
    // A dialog may cover the toast.
    if (isCopied) fill(copier, icon("check"), t("copy"));
  };
  const copier = button({ class: "primary", onclick }, icon("copy"), t("copy"));
  return h("div", { class: "field-row" }, field, copier);
}

/** @param {string} link which holds a secret, and so must be in no request's address */
export function secretQrCode(link) {
  const frame = h("div", { class: "qr-code", role: "img", "aria-label": t("qr") });
  fetchQrCode(link).then((picture) => frame.append(picture), toastUnreachable);
  return frame;
}

/**
 * Why a link to a table or an event may not work for others.
 * @param {HallInfo} hall
 */
export const reachCaution = (hall) =>
  loopbackCaution(hall) || (hall.invitation_only && h("p", { class: "caution" }, t("invitationOnly")));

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
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
