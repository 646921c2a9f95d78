// Who sits at the table, what they play as, and how they stand.

/** @import { State } from "protocol" */

import { t } from "../i18n.js";
import { picture } from "../scene/item.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {State} state */
export const playerList = (state) => state.players.map((_, index) => seat(state, index));

/**
 * @param {State} state
 * @param {number} index
 */
function seat(state, index) {
  const player = state.players[index];
  if (!player)
    return h(
      "li",
      { class: "player free" },
      h("span", { class: "avatar" }),
      h("span", { class: "who" }, t("freeSeat")),
    );

  const number = index + 1;
  const toMove = state.to_move.includes(number);
  const won = state.result?.winners.includes(number);
  const side = state.scene?.sides[index];
  const score = state.scores?.[index];
  const notes = [
    number === state.seat && t("you"),
    !player.present && t("away"),
    toMove && t("toMove"),
    won && t("winner"),
    player.rematch && !player.bot && t("wantsRematch"),
    player.wins > 0 && t("wins", { count: player.wins }),
  ];
  return h(
    "li",
    { class: ["player", toMove && "to-move", won && "won", !player.present && "away"].filter(Boolean).join(" ") },
    h("span", { class: "avatar" }, side ? picture(side) : icon(player.bot ? "bot" : "person"), won && icon("crown")),
    h("span", { class: "who" }, h("strong", {}, player.name), h("small", {}, notes.filter(Boolean).join(" · "))),
    score !== undefined && h("span", { class: "score", title: t("score", { count: score }) }, String(score)),
  );
}
