// The row of small buttons at a table.

/** @import { State } from "protocol" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Table } from "./page.js" */

import { t } from "../i18n.js";
import { showNotifications } from "../lazy.js";
import { askFirst, openDialog, prose } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { guardAgainstDoubleTap } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { pickNextGame } from "./next-game.js";
import { mayDraw, mayUndo } from "./offer.js";
import { isToMove } from "./status.js";

/**
 * @param {State} state
 * @param {Table} table
 * @param {HTMLElement} chat the button that opens the journal
 * @param {boolean} closed
 */
export function tools(state, table, chat, closed) {
  const { code, game, hall, send, goHome, leave, replay, inEvent } = table;
  const rules = tool("book", t("rules"), () => openDialog(game.name, prose(game.page_rules)));
  const review = state.result && !state.result.called_off && tool("play", t("replay"), () => replay(code));
  if (inEvent && (closed || state.result || !state.seat))
    return [rules, chat, button({ class: "primary", "data-key": "door", onclick: goHome }, t("toEvent"))];
  if (closed)
    return [rules, chat, review, button({ class: "primary", "data-key": "door", onclick: goHome }, t("toLobby"))];
  if (!state.seat) return [rules, chat, review, tool("door", t("lobby"), goHome)];
  switch (state.phase) {
    case "waiting":
      return [rules, chat, tool("door", t("leave"), leave)];
    case "playing":
      return [
        rules,
        chat,
        state.slow && !isToMove(state)
          ? tool("bell", t("notify"), () => showNotifications(hall))
          : !state.rated && !state.event && tool("bulb", t("hint"), () => send("/hint"), !isToMove(state)),
        mayUndo(state) && tool("undo", t("undo"), () => send("/undo"), state.seq === 0 || Boolean(state.offer)),
        mayDraw(state) && tool("equal", t("draw"), () => send("/draw"), Boolean(state.offer)),
        tool("flag", t("resign"), () => askFirst(t("confirmResign"), t("resign"), () => send("/resign"))),
      ];
    case "over": {
      const asked = state.players[state.seat - 1]?.rematch;
      const ask = (/** @type {string} */ line) => send(line) && guardAgainstDoubleTap();
      const rematch = {
        class: !asked && !state.next_game && "primary",
        "data-key": "rematch",
        onclick: () => ask(asked ? "/cancel" : "újra"),
      };
      return [
        chat,
        review,
        // In a slow game, the answer may take days.
        tool("door", t("lobby"), state.slow && asked ? goHome : leave),
        tool("plus", t("anotherGameShort"), () => pickNextGame(state, table)),
        button(rematch, t(asked ? "withdrawRematch" : "rematch")),
      ];
    }
  }
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(picture, label, onclick, disabled = false) {
  return button({ class: "quiet", "data-key": picture, disabled, onclick }, icon(picture), label);
}
