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
 */
export function tools(state, { game, send }) {
  const playing = state.phase === "playing" && state.seat !== null;
  return [
    tool("book", t("rules"), () => openDialog(game.name, prose(game.rules))),
    playing && tool("bulb", t("hint"), () => send("/hint"), !isToMove(state)),
    playing
      ? tool("flag", t("resign"), () => askFirst(t("confirmResign"), t("resign"), () => send("/resign")))
      : tool("door", t("leave"), () => send("/leave")),
  ];
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(picture, label, onclick, disabled = false) {
  return button({ class: "quiet", "data-key": picture, disabled, onclick }, icon(picture), label);
}
