// The page's own words. Those of the games come from the server, already translated.

import en from "./messages/en.js";
import hu from "./messages/hu.js";
import { recall, remember } from "./preferences.js";

/** @typedef {"hu" | "en"} Lang */

const MESSAGES = { hu, en };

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
 * @param {keyof typeof en} key
 * @param {Record<string, string | number>} [values] for the message's `{placeholders}`
 */
export function t(key, values = {}) {
  return MESSAGES[lang][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
