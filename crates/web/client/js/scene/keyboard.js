// A palette as long as an alphabet is a keyboard: its keys stay in their places when they are used up.

/** @import { Item } from "protocol" */

const FEWEST_KEYS = 20;

/** @type {Map<string, Item[]>} */
const layouts = new Map();

/**
 * All the keys, if the palette is a keyboard.
 * @param {string} label
 * @param {Item[]} offered
 */
export function keysOf(label, offered) {
  const layout = layouts.get(label);
  if (layout && offered.every(({ id }) => layout.some((key) => key.id === id))) return layout;
  if (offered.length < FEWEST_KEYS) return undefined;
  layouts.set(label, offered);
  return offered;
}

/**
 * The key that a press on a real keyboard stands for.
 * @param {Item[]} offered
 * @param {KeyboardEvent} event
 */
export function pressed(offered, { key, ctrlKey, metaKey, altKey }) {
  return ctrlKey || metaKey || altKey ? undefined : offered.find(({ glyph }) => glyph === key.toLowerCase());
}
