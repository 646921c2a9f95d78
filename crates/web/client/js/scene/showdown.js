// A state arrives with the next hand already dealt. This plays out the end of the one before it.

/** @import { CardTable, Item, Scene } from "protocol" */

import { dotted } from "../ui/dom.js";

const UNCONTESTED_MS = 1400;
const EACH_LATE_CARD_MS = 1000;
const SHOWDOWN_MS = 2500;
const EACH_SHOWN_HAND_MS = 750;

/**
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {number[]} scores
 * @property {string} winnings Who has won what, once that is known.
 * @property {number} holdMs
 * @property {number[]} seats Those who were in the deal to its end, and so must not miss it.
 */

/** @param {Scene} scene */
const tablesOf = ({ widgets }) => widgets.filter((widget) => widget.kind === "card_table");

/**
 * A scene has room for one card table: the present one, or for those who `lookBack` the one that has just ended.
 * @param {Scene} scene
 * @param {boolean} lookBack
 */
export function withOneTable(scene, lookBack) {
  const tables = tablesOf(scene);
  const kept = tables.at(lookBack ? 0 : -1);
  return scene.widgets.filter((widget) => widget.kind !== "card_table" || widget === kept);
}

/** @param {Item} card */
const unmarked = (card) => ({ ...card, mark: undefined });

/**
 * An ended deal as it was with `count` shared cards, with the hands face up and nothing won yet.
 * @param {CardTable} table
 * @param {number} count
 * @returns {CardTable}
 */
function rewound(table, count) {
  const places = table.places.map((place) => ({
    ...place,
    chips: place.chips - place.stake,
    stake: 0,
    cards: place.cards.map(unmarked),
    caption: place.idle ? place.caption : null,
  }));
  return { ...table, progress: "playing", places, board: table.board.slice(0, count).map(unmarked) };
}

/**
 * @param {CardTable} table which has ended
 * @param {number} seen how many of its shared cards were on show before
 * @returns {[CardTable, number][]} each stage, and how long it stays
 */
function stagesOf(table, seen) {
  const hands = table.places.filter(({ idle }) => !idle).length;
  if (hands < 2) return [[table, UNCONTESTED_MS]];
  const counts = [...table.board.keys()].filter(
    (count) => count === seen || count >= Math.max(seen, table.first_batch),
  );
  const runOut = counts.map((count) => /** @type {[CardTable, number]} */ ([rewound(table, count), EACH_LATE_CARD_MS]));
  return [...runOut, [table, SHOWDOWN_MS + EACH_SHOWN_HAND_MS * hands]];
}

/** @param {CardTable} table which has ended */
const winningsAt = ({ places }) =>
  places.flatMap(({ name, stake, caption }) => (stake > 0 ? dotted(`${name} +${stake}`, caption) : [])).join("; ");

/**
 * What to show between two scenes, of the deals that have ended in between.
 * @param {Scene} before
 * @param {Scene} after
 * @returns {Moment[]}
 */
export function endings(before, after) {
  return tablesOf(after).flatMap((table) => {
    const earlier = tablesOf(before).find(({ title }) => title === table.title);
    if (table.progress === "playing" || (earlier && earlier.progress !== "playing")) return [];
    const stages = stagesOf(table, earlier?.board.length ?? 0);
    // The game's last deal stays on show by itself.
    return stages.slice(0, table.progress === "past" ? undefined : -1).map(([stage, holdMs]) => ({
      scene: { ...after, widgets: [{ ...stage, kind: "card_table" }], forms: [] },
      scores: [...stage.places].sort((one, other) => one.seat - other.seat).map(({ chips }) => chips),
      winnings: stage.progress === "playing" ? "" : winningsAt(stage),
      holdMs,
      seats: table.places.filter(({ idle }) => !idle).map(({ seat }) => seat),
    }));
  });
}
