// Players round an oval felt, with the shared cards and the pots in the middle.

/** @import { CardTable, Item, Place } from "protocol" */

import { artwork } from "../../art/index.js";
import { h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** By the number of places: where each is, clockwise from the viewer's. */
const COMPASS = ["", "s", "s n", "s nw ne", "s w n e", "s w nw ne e", "s sw nw n ne se", "s sw w nw ne e se"];
const FULL_COMPASS = "s sw w nw n ne e se";

/**
 * The styles show its bold face instead wherever it is too small for its pips.
 * @param {Item} item
 */
function drawCard(item) {
  const card = drawItem(item);
  const bold = artwork(`bold-${item.sprite}`);
  if (bold) card.append(bold);
  return card;
}

/**
 * @param {Place} place
 * @param {string} at a point of the compass
 * @param {boolean} hasEnded
 */
function drawPlace({ seat, name, cards, token, stake, caption, idle }, at, hasEnded) {
  const isOpen = cards.some(({ sprite }) => sprite !== "card-back");
  const looks = ["spot", idle && "idle", isOpen && "open", hasEnded && stake > 0 && "winner"];
  return h(
    "div",
    { class: looks.filter(Boolean).join(" "), "data-at": at, role: "group", "aria-label": name },
    h("ul", { class: "chair", "data-seat": seat }),
    token && h("span", { class: "token" }, drawItem(token)),
    h("div", { class: "pocket" }, cards.map(drawCard)),
    stake > 0 && h("span", { class: "stake" }, hasEnded ? `+${stake}` : String(stake)),
    h("p", { class: "doing" }, caption),
  );
}

/** @param {CardTable} table */
export function drawCardTable({ title, progress, places, board, board_size, pots, footnote }) {
  const points = (COMPASS[places.length] ?? FULL_COMPASS).split(" ");
  const hasEnded = progress !== "playing";
  const gaps = Array.from({ length: board_size - board.length }, () => h("i", {}));
  const isMarked = board.some(({ mark }) => mark);
  return h(
    "div",
    { class: isMarked ? "card-table decided" : "card-table", "data-progress": progress, "data-places": places.length },
    places.map((place, index) => drawPlace(place, points[index], hasEnded)),
    h(
      "ul",
      { class: "pots" },
      pots.map((pot) => h("li", {}, pot)),
    ),
    h("div", { class: "shared" }, board.map(drawCard), gaps),
    h("p", { class: "small-print" }, h("strong", {}, title), h("span", {}, footnote)),
  );
}
