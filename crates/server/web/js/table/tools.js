// The row of small buttons at a table.

/** @import { State } from "protocol" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Table } from "./page.js" */

import { t } from "../i18n.js";
import { askFirst, openDialog, prose } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isToMove } from "./status.js";

/**
 * @param {State} state
 * @param {Table} table
 * @param {HTMLElement} chat the button that opens the journal
 * @param {boolean} closed
 */
export function tools(state, { game, send, goHome, leave }, chat, closed) {
  const rules = tool("book", t("rules"), () => openDialog(game.name, prose(game.rules)));
  if (closed) return [rules, chat, button({ class: "primary", "data-key": "door", onclick: goHome }, t("toLobby"))];
  if (!state.seat) return [rules, chat, tool("door", t("lobby"), goHome)];
  switch (state.phase) {
    case "waiting":
      return [rules, chat, tool("door", t("leave"), leave)];
    case "playing":
      return [
        rules,
        chat,
        tool("bulb", t("hint"), () => send("/hint"), !isToMove(state)),
        tool("flag", t("resign"), () => askFirst(t("confirmResign"), t("resign"), () => send("/resign"))),
      ];
    case "over": {
      const asked = state.players[state.seat - 1]?.rematch;
      const rematch = { class: "primary", "data-key": "rematch", disabled: asked, onclick: () => send("újra") };
      return [rules, chat, tool("door", t("lobby"), leave), button(rematch, t(asked ? "rematchAsked" : "rematch"))];
    }
  }
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(picture, label, onclick, disabled = false) {
  return button({ class: "quiet", "data-key": picture, disabled, onclick }, icon(picture), label);
}
