// The page's own addresses. All are relative to the base, so that the hall works under a proxy's sub-path.

/** @import { HallInfo } from "protocol" */

export const base = document.baseURI;

// A relative base would shift with every `pushState`.
document.querySelector("base")?.setAttribute("href", base);

/**
 * @param {string} code
 * @param {number} [game] which of the table's finished games to replay
 */
export const tablePath = (code, game) => `t/${encodeURIComponent(code)}${game ? `?game=${game}` : ""}`;

/** @param {string} code */
export const eventPath = (code) => `e/${encodeURIComponent(code)}`;

/** @param {string} code */
export const goToEvent = (code) => location[addressedTable() ? "replace" : "assign"](new URL(eventPath(code), base));

/** The code of the event in the address bar, on an event's own pages. */
export const addressedEvent = () => location.pathname.slice(new URL(base).pathname.length).split("/")[1].toUpperCase();

/** Whether the page was opened at an address that means this machine to whoever uses it. */
export const isLocal = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/**
 * Where other people reach the hall.
 * @param {HallInfo} hall
 */
export const baseForOthers = (hall) => hall.public_url ?? (isLocal ? hall.url : null) ?? base;

/**
 * Which of a table's finished games a link leads to.
 * @param {string} link
 */
export function gameNumberIn(link) {
  const number = /[?&]game=([1-9]\d{0,8})\b/.exec(link)?.[1];
  return number ? Number(number) : undefined;
}

/** The finished game in the address bar. */
export const addressedGame = () => gameNumberIn(location.search);

/** The code of the table in the address bar; null in the lobby. */
export function addressedTable() {
  const path = location.pathname.slice(new URL(base).pathname.length);
  return /^t\/(\w+)$/.exec(path)?.[1].toUpperCase() ?? null;
}

/**
 * Puts a table, or the lobby, into the address bar.
 * @param {string | null} code
 * @param {"pushState" | "replaceState"} how
 * @param {number} [game]
 */
export function setAddress(code, how, game) {
  if (code === addressedTable() && game === addressedGame()) return;
  history[how](null, "", new URL(code ? tablePath(code, game) : "", base));
}

/** @typedef {"watching" | "seeking" | "room" | "picks" | "tab"} Note */

/**
 * Notes something about this visit to this address, which outlives a reload and the way back.
 * @param {Note} key
 * @param {unknown} value
 */
export function noteVisit(key, value) {
  // Safari allows only so many of these in a while.
  if (visitNote(key) !== value) history.replaceState({ ...history.state, [key]: value }, "");
}

/** @param {Note} key */
export const visitNote = (key) => history.state?.[key];

/**
 * The code in what was typed or pasted, which may be the link of a table, a replay or an event.
 * @param {string} typed
 */
export const codeIn = (typed) => (/\/[te]\/(\w+)/.exec(typed)?.[1] ?? typed.trim()).toUpperCase();

/**
 * Hands a table over to the page that its game has to itself.
 * @param {string} game
 * @param {string} code
 */
export function goToOwnPage(game, code) {
  // Going back to the table's address would only lead forward again.
  location[addressedTable() ? "replace" : "assign"](new URL(`${game}?table=${code}`, base));
}

/** The code of the table that was handed over, if one was. It leaves the address bar. */
export function takeHandedTable() {
  const code = new URLSearchParams(location.search).get("table") ?? "";
  history.replaceState(history.state, "", location.pathname);
  return /^\w+$/.test(code) ? code : undefined;
}

/**
 * What a link has brought after its `#`, which no server is sent.
 * @param {string} key
 */
export const readFromLink = (key) => new URLSearchParams(location.hash.slice(1)).get(key);

/**
 * The same, and it leaves the address bar.
 * @param {"invitation" | "reset" | "watch"} key
 */
export function takeFromLink(key) {
  // A link to the page that is open does not load it.
  addEventListener("hashchange", () => readFromLink(key) !== null && location.reload());
  const value = readFromLink(key);
  if (value !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return value;
}

/**
 * A click handler for a link that the page follows itself, unless another tab is wanted.
 * @param {() => unknown} follow
 */
export const inPage = (follow) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow();
};
