// What the browser remembers between visits.

/** @typedef {"token" | "name" | "lang" | "theme" | "sound" | "level" | "river" | "river-helped"} Key */

/** Serves this visit where storage is forbidden or full. @type {Map<Key, string>} */
const session = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return session.get(key) ?? localStorage.getItem(`liget.${key}`) ?? undefined;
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
    localStorage.setItem(`liget.${key}`, value);
  } catch {
    session.set(key, value);
  }
}
