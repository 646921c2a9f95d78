import { h } from "./dom.js";

/**
 * Adds style sheets to the page, and settles when they apply.
 * @param {...string} names
 */
export function loadStyles(...names) {
  const load = (/** @type {string} */ name) =>
    new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href: `assets/css/${name}.css`, onload, onerror }));
    });
  return Promise.all(names.map(load));
}
