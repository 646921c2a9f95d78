// A link to pass on to others.

/** @import { HallInfo } from "protocol" */

import { isLocal } from "../address.js";
import { fetchQrCode, qrUrl } from "../api.js";
import { t } from "../i18n.js";
import { ownInvitation, withInvitation } from "../own-invitations.js";
import { button, fill, h, redraw } from "./dom.js";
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
 * @param {string} link to a table or an event
 * @param {HallInfo} hall
 */
export const invitingQrCode = (link, hall) =>
  ownInvitation(hall) ? secretQrCode(withInvitation(link, hall)) : h("img", { src: qrUrl(link), alt: t("qr") });

/**
 * For those who type the address.
 * @param {HallInfo} hall
 */
export function invitationCode(hall) {
  const code = ownInvitation(hall);
  return code && h("span", { class: "invitation-code" }, `${t("invitationCode")}: `, h("code", {}, code));
}

/**
 * Draws a share screen, and again when the console in another tab has made or withdrawn an invitation.
 * @param {HTMLElement} element
 * @param {HallInfo} hall
 * @param {Parameters<typeof redraw>[2]} draw
 */
export function followInvitations(element, hall, draw) {
  const update = () => redraw(element, [ownInvitation(hall)], draw);
  const onStorage = () => (element.isConnected ? update() : removeEventListener("storage", onStorage));
  if (hall.invitation_only) addEventListener("storage", onStorage);
  update();
  return element;
}

/**
 * Why a link to a table or an event may not work for others.
 * @param {HallInfo} hall
 */
export function reachCautions(hall) {
  const toConsole = h("a", { href: "admin", target: "_blank" }, t("inviteAtConsole"));
  const isUninviting = hall.invitation_only && !ownInvitation(hall);
  return [isUninviting && h("p", { class: "caution" }, `${t("invitationOnly")} `, toConsole), loopbackCaution(hall)];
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
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
