// What the browser remembers between visits.

import { base } from "./address.js";

/** @typedef {"token" | "name" | "lang" | "theme" | "sound" | "level" | "river" | "river-helped" | "entrant" | "hosting" | "projector"} Key */

const OF_ONE_HALL = ["token", "name", "projector"];

/** Serves this visit where storage is forbidden or full. @type {Map<Key, string>} */
const session = new Map();

/**
 * Two halls under two paths of one origin share the storage, and each knows only its own guests.
 * @param {Key} key
 */
const slot = (key) => (OF_ONE_HALL.includes(key) ? `liget.${key}:${new URL(base).pathname}` : `liget.${key}`);

/**
 * A token that was stored without a path stays there, as it may be another hall's.
 * @param {Key} key
 */
export function recall(key) {
  try {
    return session.get(key) ?? localStorage.getItem(slot(key)) ?? localStorage.getItem(`liget.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Key} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(slot(key), value);
  } catch {
    session.set(key, value);
  }
}
