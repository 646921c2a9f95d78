// Small pictures of the positions at the player's own tables.

/** @import { State, TableListing } from "protocol" */

import { asPerson } from "../api.js";
import { SceneView } from "../scene/view.js";
import { fill, h } from "../ui/dom.js";

export class Thumbnails {
  /** By table, with the version that it shows. @type {Map<string, { element: HTMLElement, version: number }>} */
  #made = new Map();
  /** A position is asked for only once it is nearly in sight. */
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        this.#observer.unobserve(target);
        draw(/** @type {HTMLElement} */ (target));
      }
    },
    { rootMargin: "50%" },
  );

  /**
   * @param {TableListing} listing
   * @param {HTMLElement} placeholder
   */
  of({ table, version }, placeholder) {
    const made = this.#made.get(table);
    if (made?.version === version) return made.element;
    const element = made?.element ?? h("div", { class: "thumbnail", "data-code": table }, placeholder);
    this.#made.set(table, { element, version });
    this.#observer.observe(element);
    return element;
  }

  close() {
    this.#observer.disconnect();
  }
}

/**
 * If the position cannot be had, what is there stays.
 * @param {HTMLElement} element
 */
async function draw(element) {
  const response = asPerson(`api/tables/${element.dataset.code}`);
  /** @type {State | undefined} */
  const state = await response.then((it) => it.json()).catch(() => undefined);
  if (!state?.scene || !element.isConnected) return;
  const view = new SceneView();
  fill(element, h("div", { class: "tabletop", inert: true, "aria-hidden": "true" }, view.element));
  view.show(state.scene, { seat: state.seat });
}
