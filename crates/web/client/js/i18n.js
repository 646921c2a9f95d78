// The page's own words. Those of the games come from the server, already translated.

import en from "./messages/en.js";
import hu from "./messages/hu.js";
import { recall, remember } from "./preferences.js";

/** @typedef {"hu" | "en"} Lang */

/** @type {Lang} */
export let lang = [recall("lang"), ...navigator.languages].find((tag) => /^(hu|en)\b/.test(tag ?? ""))?.startsWith("hu")
  ? "hu"
  : "en";

/** @param {Lang} chosen */
export function setLang(chosen) {
  lang = chosen;
  remember("lang", chosen);
}

/**
 * @template {string} Key
 * @param {{ en: Record<Key, string>, hu: Record<NoInfer<Key>, string> }} messages
 * @returns {(key: Key, values?: Record<string, string | number>) => string} `values` fill the `{placeholders}`
 */
export function translator(messages) {
  return (key, values = {}) => messages[lang][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export const t = translator({ hu, en });
