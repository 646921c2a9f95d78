// The seats of a table that starts with whoever has come.

/** @import { Player, State } from "protocol" */
/** @import { Table } from "./page.js" */

import { t } from "../i18n.js";
import { botStrength } from "../lobby/strength.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isBuiltIn } from "./kinds.js";

/**
 * @param {State} state
 * @param {Table} table
 */
export function gathering(state, { game, send }) {
  if (!state.awaits_start || !state.seat) return null;
  const seats = state.players.map((player, index) => chair(player, index + 1, state, send));
  const count = state.players.filter(Boolean).length;
  const needed = game.seats.find((seats) => seats >= count) ?? count;
  const addBot = {
    "data-key": "bot",
    disabled: count === seats.length,
    onclick: () => send(`/addbot ${botStrength(game.id)}`),
  };
  const start = { class: "primary", "data-key": "start", disabled: needed > count, onclick: () => send("/start") };
  return [
    game.partners && seats.length === 4
      ? h("div", { class: "sides" }, side(1, seats[0], seats[2]), side(2, seats[1], seats[3]))
      : h(
          "ul",
          { class: "chairs" },
          seats.filter((_, index) => state.players[index]),
        ),
    h(
      "div",
      { class: "buttons" },
      !state.rated && button(addBot, icon("bot"), t("addBot")),
      button(start, t(needed > count ? "needsPlayers" : "startWith", { count: needed })),
    ),
  ];
}

/**
 * @param {number} number
 * @param {...HTMLElement} seats
 */
function side(number, ...seats) {
  const name = t("pair", { number });
  return h("div", {}, h("small", {}, name), h("ul", { class: "chairs", "aria-label": name }, seats));
}

/**
 * A tap takes someone's place, or sends a bot away.
 * @param {Player | null} player
 * @param {number} number
 * @param {State} state
 * @param {Table["send"]} send
 */
function chair(player, number, { seat }, send) {
  if (number === seat) return h("li", { class: "own" }, h("span", {}, player?.name));
  const label = player ? t("swapWith", { name: player.name }) : t("sitHere");
  const take = {
    "data-key": `seat ${number}`,
    title: label,
    "aria-label": label,
    onclick: () => send(`/seat ${number}`),
  };
  const dismiss = {
    "aria-label": t("removeBot", { name: player?.name ?? "" }),
    onclick: () => send(`/removebot ${number}`),
  };
  return h(
    "li",
    { class: !player && "free" },
    button({ class: "quiet", ...take }, h("span", {}, player?.name ?? label)),
    isBuiltIn(player) && button({ class: "quiet", ...dismiss }, icon("close")),
  );
}
