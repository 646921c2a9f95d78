// Whose turn it is; in the end, the result and the rematch.

/** @import { State } from "protocol" */
/** @import { Table } from "./page.js" */

import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {State} state */
export const isToMove = ({ seat, to_move }) => typeof seat === "number" && to_move.includes(seat);

/**
 * @param {State} state
 * @param {Table} table
 */
export function statusOf({ result, seat, players, prompt }, { send, goHome }) {
  if (!result) {
    return [
      !seat && h("small", { class: "watching" }, icon("eye"), t("spectating")),
      h("p", { class: "prompt" }, prompt),
    ];
  }
  const asked = seat && players[seat - 1]?.rematch;
  const rematch = { class: "primary", "data-key": "rematch", disabled: Boolean(asked), onclick: () => send("újra") };
  return [
    h("div", { class: "result" }, h("h2", {}, result.verdict), h("p", {}, result.reason)),
    h(
      "div",
      { class: "buttons" },
      seat ? button(rematch, icon("again"), t(asked ? "rematchAsked" : "rematch")) : null,
      button({ "data-key": "lobby", onclick: seat ? () => send("/leave") : goHome }, t("lobby")),
    ),
  ];
}
