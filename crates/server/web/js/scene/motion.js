// Animates a redrawn scene: items are matched by id with where they were before.

import { all } from "../ui/dom.js";

const TRAVEL = { duration: 380, easing: "cubic-bezier(.25,.8,.3,1)" };
const APPEAR = { duration: 240, easing: "cubic-bezier(.3,1.4,.6,1)" };
const FALL_MS = 520;

/** @typedef {{ box: DOMRect, sprite?: string, home: Element | null }} Place */
/** @typedef {Map<string | undefined, Place>} Snapshot */

/**
 * @param {HTMLElement} root
 * @returns {Snapshot}
 */
export function snapshot(root) {
  const places = all(root, ".item[data-id]").map((item) => {
    const place = { box: item.getBoundingClientRect(), sprite: item.dataset.sprite, home: item.closest(".cards") };
    return /** @type {const} */ ([item.dataset.id, place]);
  });
  return new Map(places);
}

/**
 * @param {HTMLElement} root
 * @param {Snapshot} before
 */
export function animate(root, before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const now = snapshot(root);
  const gone = [...before].flatMap(([id, place]) => (now.has(id) ? [] : [place]));
  for (const item of all(root, ".item[data-id]")) {
    const box = now.get(item.dataset.id)?.box;
    const was = before.get(item.dataset.id);
    const from = was ?? dealtFrom(item, gone, before);
    const rack = item.closest(".rack");
    if (box && from) travel(item, from.box, box);
    else if (box && rack) fall(item, box, rack.getBoundingClientRect());
    else item.animate({ scale: [0.4, 1], opacity: [0, 1] }, APPEAR);
    if (was && was.sprite !== item.dataset.sprite) item.animate({ scale: ["0 1", "1 1"] }, TRAVEL);
  }
}

/**
 * A face-down card has no identity, so a new card is taken to come from the stack, or from the hand that shrank.
 * @param {HTMLElement} item
 * @param {Place[]} gone
 * @param {Snapshot} before
 */
function dealtFrom(item, gone, before) {
  if (item.closest(".cards.hand, .cards.concealed"))
    return [...before.values()].findLast(({ home }) => home?.matches(".stack"));
  return item.closest(".cards.played") ? gone.find(({ home }) => home?.matches(".concealed")) : undefined;
}

/**
 * @param {HTMLElement} item
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function travel(item, from, to) {
  const dx = from.x + from.width / 2 - to.x - to.width / 2;
  const dy = from.y + from.height / 2 - to.y - to.height / 2;
  if (Math.hypot(dx, dy) < 2 || to.width === 0) return;
  const start = `translate(${dx}px, ${dy}px) scale(${from.width / to.width})`;
  item.animate({ transform: [start, "none"], zIndex: [3, 3] }, TRAVEL);
}

/**
 * @param {HTMLElement} item
 * @param {DOMRect} box
 * @param {DOMRect} rack
 */
function fall(item, box, rack) {
  const drop = box.bottom - rack.top;
  const down = "cubic-bezier(.5,0,1,.6)";
  const frames = [
    { transform: `translateY(${-drop}px)`, easing: down },
    { transform: "none", offset: 0.7, easing: "ease-out" },
    { transform: `translateY(${-drop / 16}px)`, offset: 0.85, easing: down },
    { transform: "none" },
  ];
  item.animate(frames, FALL_MS * Math.sqrt(drop / rack.height));
}
