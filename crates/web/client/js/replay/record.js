// What a record can show where its positions cannot be had.

/** @import { GameListing, MatchRecord, State } from "protocol" */

import { pictureUrl } from "../api.js";
import { h } from "../ui/dom.js";
import { t } from "./messages.js";

/**
 * What a spectator would have seen last, but for the board.
 * @param {MatchRecord} record
 * @returns {State}
 */
export function finalState({ table, game, players, moves, scores, result }) {
  const seated = players.map((name) => ({ name, bot: false, present: true, rematch: false, wins: 0 }));
  return {
    table,
    game,
    scores,
    result,
    players: seated,
    rated: false,
    phase: "over",
    seq: moves.length,
    seat: null,
    ask: null,
    to_move: [],
  };
}

/**
 * Stands in for the board.
 * @param {GameListing} game
 * @param {string} why
 */
export function keepsake(game, why) {
  return h(
    "div",
    { class: "keepsake sheet" },
    h("img", { src: pictureUrl(game.id), alt: "", width: 160, height: 120 }),
    h("h2", {}, t("noBoard")),
    h("p", {}, why),
  );
}
