// Words that float over the page: a passing toast, an announcement, and the banner of a lost connection.

import { t } from "../i18n.js";
import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4500;
/** Enough for three lines. */
const TOAST_ROOM_PX = 96;

const toasts = h("div", { class: "toasts", role: "alert" });
const banner = h("div", { class: "banner", role: "status" });
const announcement = h("div", { class: "announcement", role: "status" });
document.body.append(banner, announcement, toasts);

// The page makes room for an announcement, as anywhere over it there is a control or a clock.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--announced", `${announcement.offsetHeight}px`);
}).observe(announcement);

/**
 * @param {string} text
 * @param {"info" | "error"} [kind]
 * @param {HTMLElement} [near] what it is about; without that, it is at the foot of the page
 */
export function toast(text, kind = "info", near) {
  const element = h("p", { class: `toast ${kind}` }, text);
  toasts.style.inset = near?.isConnected ? insetBeside(near.getBoundingClientRect()) : "";
  fill(toasts, element);
  setTimeout(() => element.remove(), TOAST_MS);
}

export const toastUnreachable = () => toast(t("unreachable"), "error");

export const clearToast = () => fill(toasts);

/** A refusal belongs to the screen on which it came. */
export const clearRefusal = () => toasts.querySelector(".error")?.remove();

/**
 * Below the box if there is room, or else above it.
 * @param {DOMRect} box
 */
function insetBeside({ top, right, bottom, left }) {
  const [over, under] =
    innerHeight - bottom > TOAST_ROOM_PX ? [`${bottom}px`, "auto"] : ["auto", `${innerHeight - top}px`];
  return `${over} ${innerWidth - right}px ${under} ${left}px`;
}

/** @param {string | null} text */
export function setBanner(text) {
  if (banner.textContent !== (text ?? "")) fill(banner, text);
}

/**
 * The banner of a connection that waits to be asked before it tries again.
 * @param {string} why
 */
export function showBarred(why) {
  fill(banner, why, button({ onclick: () => location.reload() }, t("tryAgain")));
}

/**
 * @param {string} text
 * @param {number} [lastsMs] without it, it stays until it is dismissed
 */
export function announce(text, lastsMs) {
  const close = button({ class: "quiet", "aria-label": t("close"), onclick: () => fill(announcement) }, icon("close"));
  const words = h("p", { tabindex: 0 }, text);
  fill(announcement, icon("bell"), words, close);
  if (lastsMs) setTimeout(() => words.isConnected && fill(announcement), lastsMs);
}
