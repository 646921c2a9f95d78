// Lists that are brought up to date under the reader's finger.

/** @import { Child } from "../ui/dom.js" */

import { all, h, keepingFocus, redraw } from "../ui/dom.js";

/**
 * A list whose rows stay as they are until their own item changes.
 * @template Item
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => Child | (Child | Child[])[]} draw
 */
export function liveList(keyOf, draw) {
  const element = h("ul", { class: "entries" });
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  /**
   * @param {Item[]} items
   * @param {string} none what an empty list says
   */
  function show(items, none) {
    const refocus = keepingFocus(element);
    const rowFor = (/** @type {string} */ key) => /** @type {const} */ ([key, rows.get(key) ?? h("li")]);
    rows = new Map((items.length > 0 ? items.map(keyOf) : [""]).map(rowFor));
    const wanted = new Set(rows.values());
    for (const row of all(element, ":scope > li")) if (!wanted.has(row)) row.remove();
    let next = element.firstElementChild;
    for (const row of wanted) {
      if (row === next) next = row.nextElementSibling;
      else element.insertBefore(row, next);
    }
    for (const item of items) redraw(rows.get(keyOf(item)) ?? element, item, () => draw(item));
    const empty = rows.get("");
    if (empty) redraw(empty, none, () => h("p", { class: "nothing" }, none));
    if (document.activeElement === document.body) refocus();
  }
  return { element, show };
}

/**
 * Keeps the first row in view where it is, which Safari does not do by itself.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingScroll(root, change) {
  const topOf = (/** @type {Element} */ row) => row.getBoundingClientRect().top;
  const rows = scrollY > 0 ? all(root, ".entries > li").filter((row) => row.offsetParent && topOf(row) >= 0) : [];
  const tops = rows.map(topOf);
  change();
  const kept = rows.findIndex((row) => row.offsetParent);
  // Any scrolling would stop a flick.
  const shift = kept < 0 || tops[kept] > innerHeight ? 0 : topOf(rows[kept]) - tops[kept];
  if (Math.abs(shift) >= 1) scrollBy(0, shift);
}
