// What the browser remembers between visits.

import { base } from "./address.js";

/** @typedef {typeof PERSONAL[number] | "lang" | "theme" | "sound" | "level" | `rating-${string}`} Key */

/** Only earlier versions have stored a `name`. */
const PERSONAL = /** @type {const} */ ([
  "token",
  "name",
  "projector",
  "invitation",
  "own-invitations",
  "destination",
  "river",
  "river-helped",
  "entrant",
  "hosting",
]);

const OF_ONE_HALL = ["token", "name", "projector", "invitation", "own-invitations", "destination"];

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

/** @param {Key} key */
export function forget(key) {
  const value = recall(key);
  session.delete(key);
  try {
    localStorage.removeItem(slot(key));
    if (key === "name" || localStorage.getItem(`liget.${key}`) === value) localStorage.removeItem(`liget.${key}`);
  } catch {
    // Then nothing was stored either.
  }
}

export function forgetPerson() {
  for (const key of PERSONAL) forget(key);
}
