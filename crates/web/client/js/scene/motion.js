// Animates a redrawn scene: items are matched by id with where they were before.

import { all, h } from "../ui/dom.js";

const TRAVEL = { duration: 380, easing: "cubic-bezier(.25,.8,.3,1)" };
const APPEAR = { duration: 240, easing: "cubic-bezier(.3,1.4,.6,1)" };
const FALL_MS = 520;
const HOP_MS = 130;
/** A run of hops ends before a table shows the next move. */
const RUN_MS = 540;
const LEAVE = { duration: 480, easing: "ease-in" };
const ROLL = { duration: 620, easing: "cubic-bezier(.2,.7,.3,1)" };

export const motionIsReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @typedef {{ box: DOMRect, item: HTMLElement, home: Element | null }} Place */
/** @typedef {Map<string | undefined, Place>} Snapshot */

/**
 * @param {HTMLElement} root
 * @returns {Snapshot}
 */
export function snapshot(root) {
  const places = all(root, ".item[data-id]").map((item) => {
    const place = { box: item.getBoundingClientRect(), item, home: item.closest(".cards") };
    return /** @type {const} */ ([item.dataset.id, place]);
  });
  return new Map(places);
}

/**
 * @param {HTMLElement} root
 * @param {Snapshot} before
 */
export function animate(root, before) {
  if (motionIsReduced()) return;
  const now = snapshot(root);
  const gone = [...before].flatMap(([id, place]) => (now.has(id) ? [] : [place]));
  for (const item of all(root, ".item[data-id]")) {
    const box = now.get(item.dataset.id)?.box;
    const was = before.get(item.dataset.id);
    const from = was ?? dealtFrom(item, gone, before);
    const rack = item.closest(".rack");
    // On a course each roll is a die of its own, which lies still once it is thrown.
    if (item.matches("[data-sprite^=die-]") && !(was && item.closest(".course"))) roll(item);
    else if (box && was && stepOf(was.item) < stepOf(item)) hop(item, was, box);
    else if (box && was && stepOf(was.item) > 0 && item.closest("[data-role=yard]")) sendBack(item, was.box, box);
    else if (box && from) travel(item, from.box, box);
    else if (box && rack) fall(item, box, rack.getBoundingClientRect());
    else if (item.matches(".sea :not([data-sprite^=ship])")) splash(item);
    else item.animate({ transform: ["scale(.4)", "none"], opacity: [0, 1] }, APPEAR);
    const turnedOver = was && was.item.dataset.sprite !== item.dataset.sprite && !item.matches("[data-sprite^=die-]");
    if (turnedOver) item.firstElementChild?.animate({ transform: ["scaleX(0)", "none"] }, TRAVEL);
  }
  for (const place of gone) if (place.item.closest(".board:not(.sea, .felt), .heaps")) leave(place, root);
}

/**
 * How far a field is along a track, or along a piece's own route on a course; NaN if it is off it.
 * @param {HTMLElement} piece
 * @param {HTMLElement | null} [field] by default the one that it stands on
 */
const stepOf = (piece, field = piece.parentElement) =>
  Number(field?.dataset.number ?? field?.dataset[`${piece.dataset.tone}Step`]);

/**
 * Counts out the fields, as a hand would.
 * @param {HTMLElement} item
 * @param {Place} was
 * @param {DOMRect} to
 */
function hop(item, was, to) {
  const fields = all(item.closest(".cells") ?? item, ".cell")
    .filter((field) => stepOf(item, field) > stepOf(was.item) && stepOf(item, field) < stepOf(item))
    .sort((one, other) => stepOf(item, one) - stepOf(item, other));
  const stops = [was.box, ...fields.map((field) => field.getBoundingClientRect()), to].map((stop) => offset(stop, to));
  const frames = stops.flatMap(([x, y], index) => {
    const landed = { transform: `translate(${x}px, ${y}px) scale(1)`, zIndex: 3, easing: "ease-out" };
    if (index === stops.length - 1) return [landed];
    const [nextX, nextY] = stops[index + 1];
    const above = `translate(${(x + nextX) / 2}px, ${(y + nextY) / 2 - to.height * 0.3}px) scale(1.15)`;
    return [landed, { transform: above, zIndex: 3, easing: "ease-in" }];
  });
  item.animate(frames, Math.min(HOP_MS * stops.length, RUN_MS));
}

/**
 * A piece that is hit stands until the other has arrived.
 * @param {HTMLElement} item
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function sendBack(item, from, to) {
  const [dx, dy] = offset(from, to);
  const transform = [`translate(${dx}px, ${dy}px) rotate(-1turn)`, "translate(0, 0) rotate(0)"];
  item.animate({ transform }, { ...TRAVEL, delay: RUN_MS - HOP_MS, fill: "backwards" });
}

/** @param {HTMLElement} die */
function roll(die) {
  const transform = [
    "translate(-90%, -30%) rotate(-450deg) scale(.6)",
    "translate(-20%, 8%) rotate(-225deg) scale(1.1)",
    "translate(0, 0) rotate(0) scale(1)",
  ];
  die.animate({ transform }, ROLL);
}

/** @param {HTMLElement} item */
function splash(item) {
  const ripple = { boxShadow: ["0 0 0 0 #fff", `0 0 0 ${item.offsetWidth}px #fff0`], borderRadius: ["50%", "50%"] };
  item.animate({ transform: ["scale(.2)", "scale(1.35)", "none"], ...ripple }, ROLL);
}

/**
 * What was taken lingers for a moment above the scene, where nothing takes it for a part of the game.
 * @param {Place} place
 * @param {HTMLElement} root
 */
function leave({ item, box }, root) {
  const [dx, dy] = offset(box, (root.parentElement ?? root).getBoundingClientRect());
  const trace = h("span", { class: "item leaving", "aria-hidden": "true", "--size": `${box.height}px` });
  trace.append(...item.childNodes);
  const there = `translate(${dx}px, ${dy}px)`;
  root.after(trace);
  const away = item.closest(".heaps") ? "translateY(-70%) rotate(20deg)" : "scale(.6)";
  const fading = trace.animate({ opacity: [1, 0], transform: [there, `${there} ${away}`] }, LEAVE);
  fading.onfinish = fading.oncancel = () => trace.remove();
}

/**
 * How far the centre of `from` is from that of `to`.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export const offset = (from, to) => [
  from.x + from.width / 2 - to.x - to.width / 2,
  from.y + from.height / 2 - to.y - to.height / 2,
];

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
  const [dx, dy] = offset(from, to);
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
