// What the page knows about the puzzle itself. The server referees it.

/** @import { Item, River, ScoreTable } from "protocol" */

import { asPerson } from "../api.js";
import { say } from "./words.js";

/** @typedef {{ people: number, boat: number }} Setting */
/** @typedef {{ missionaries: number, cannibals: number }} Party */
/** @typedef {Setting & { crossings: number, history: Party[] }} View */
/** @typedef {"missionary" | "cannibal"} Kind */

export const GAME = "folyo";

/** @type {Kind[]} */
export const KINDS = ["missionary", "cannibal"];

/** With this many seats, a pair can ferry any number across. */
const ROOMY_BOAT = 4;

/**
 * A smaller boat takes across up to 3 pairs with two seats, 5 with three, and none with one.
 * @param {Setting} setting
 */
export const isSolvable = ({ people, boat }) => boat >= ROOMY_BOAT || (boat > 1 && people < 2 * boat);

/**
 * @param {ScoreTable} table
 * @returns {Setting}
 */
export function settingOf({ options }) {
  const [people, boat] = (options.match(/\d+/g) ?? []).map(Number);
  return { people, boat };
}

/**
 * @param {Setting} setting
 * @param {ScoreTable[]} tables
 */
export function categoryOf({ people, boat }, tables) {
  const exact = tables.find((table) => settingOf(table).people === people && settingOf(table).boat === boat);
  return exact?.category ?? (boat === ROOMY_BOAT ? "easy" : "custom");
}

/** @returns {Promise<ScoreTable[]>} */
export const fetchScores = () => asPerson(`api/scores/${GAME}`).then((response) => response.json());

/**
 * @param {Kind} kind
 * @param {number} count
 * @returns {Item[]}
 */
export const crowd = (kind, count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `${kind}-${index + 1}`,
    sprite: kind,
    glyph: "",
    label: say(kind),
    tone: "plain",
  }));

/**
 * How a game with this setting would begin.
 * @param {Setting} setting
 * @returns {River}
 */
export const opening = ({ people, boat }) => ({
  left: KINDS.flatMap((kind) => crowd(kind, people)),
  right: [],
  boat: { id: "boat", sprite: "boat", glyph: "__".repeat(boat), label: `${say("boat")}: ${boat}`, tone: "plain" },
  boat_on_right: false,
});
