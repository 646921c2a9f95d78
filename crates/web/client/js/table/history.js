// The journals of the tab's last few tables, which outlive a reload.

/** @typedef {{ kind: "event" | "notice" | "chat", text: string, from?: string }} Entry */

export const KEPT_ENTRIES = 400;
const KEPT_TABLES = 4;
const KEY = "liget.journals";

/** @returns {[code: string, entries: Entry[]][]} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

let journals = load();

/** @param {string} code */
export const entriesOf = (code) => journals.find(([table]) => table === code)?.[1] ?? [];

/**
 * @param {string} code
 * @param {Entry} entry
 */
export function keepEntry(code, entry) {
  const entries = [...entriesOf(code), entry].slice(-KEPT_ENTRIES);
  journals = journals.filter(([table]) => table !== code).slice(1 - KEPT_TABLES);
  journals.push([code, entries]);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(journals));
  } catch {
    // Where storage is forbidden or full, they last until the next reload.
  }
}
