// The games and the hall's other places, in groups.

/** @import { GameListing, Shelf } from "protocol" */
/** @import { Open } from "./setup.js" */

import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";
import { openSetup } from "./setup.js";

const SHELVES = /** @type {const} */ ([
  ["boards", "shelfBoards"],
  ["cards", "shelfCards"],
  ["puzzles", "shelfPuzzles"],
  ["words", "shelfWords"],
  ["luck", "shelfLuck"],
]);

const PLACES = /** @type {const} */ ([
  ["labirintus", "labyrinth", "labyrinthSummary"],
  ["chat", "chatRooms", "chatSummary"],
]);

/**
 * @param {GameListing[]} games
 * @param {string[]} pages
 * @param {Open} open
 */
export function shelves(games, pages, open) {
  /** @type {{ shelf: Shelf, tile: HTMLElement }[]} */
  const tiles = [];
  for (const game of games) {
    const content = face(pictureUrl(game.id), game.name, game.summary, seatCount(game.seats));
    const attributes = { class: "game", "data-game": game.id };
    const tile = pages.includes(game.id)
      ? h("a", { ...attributes, href: game.id }, content)
      : button({ ...attributes, onclick: () => openSetup(game, open) }, content);
    tiles.push({ shelf: game.shelf, tile });
  }
  for (const [id, name, summary] of PLACES.filter(([id]) => pages.includes(id))) {
    const content = face(`assets/places/${id}.svg`, t(name), t(summary), t("anyNumber"));
    tiles.push({ shelf: "words", tile: h("a", { class: "game", href: id }, content) });
  }
  const groups = SHELVES.map(([name, title]) => {
    const items = tiles.filter(({ shelf }) => shelf === name).map(({ tile }) => h("li", {}, tile));
    return h("li", {}, h("h2", {}, t(title)), h("ul", { class: "games" }, items));
  });
  return h("ul", { class: "shelves", "aria-label": t("games") }, groups);
}

/**
 * @param {string} src
 * @param {string} name
 * @param {string} summary
 * @param {string} seats
 */
const face = (src, name, summary, seats) => [
  h("img", { loading: "lazy", src, alt: "", width: 160, height: 120 }),
  h("strong", {}, name),
  h("span", {}, summary),
  h("small", {}, seats),
];

/** @param {number[]} seats */
function seatCount(seats) {
  if (seats.at(-1) === 1) return t("solo");
  return t("seats", { count: seats.length > 2 ? `${seats[0]}–${seats.at(-1)}` : seats.join(" / ") });
}
