// Words that float over the page: a passing toast, and the banner of a lost connection.

import { fill, h } from "./dom.js";

const TOAST_MS = 4500;

const toasts = h("div", { class: "toasts", role: "alert" });
const banner = h("div", { class: "banner", role: "status" });
document.body.append(banner, toasts);

/**
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function toast(text, kind = "info") {
  const element = h("p", { class: `toast ${kind}` }, text);
  fill(toasts, element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** @param {string | null} text */
export function setBanner(text) {
  if (banner.textContent !== (text ?? "")) fill(banner, text);
}
