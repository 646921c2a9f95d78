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
import { isBuiltIn } from "./kinds.js";
import { agreement, pickNextGame } from "./next-game.js";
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
  if (!state.seat) {
    const hasRoom = state.phase === "waiting" && state.players.includes(null);
    const sitDown =
      hasRoom && button({ class: "primary", "data-key": "sit", onclick: () => send(`/join ${code}`) }, t("join"));
    return [rules, chat, review, tool("door", t("lobby"), goHome), sitDown];
  }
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
    case "over":
      return [chat, review, ...afterResult(state, table)];
  }
}

/**
 * @param {State} state
 * @param {Table} table
 */
function afterResult(state, table) {
  const { send, goHome, leave } = table;
  const asked = state.players[(state.seat ?? 0) - 1]?.rematch;
  const ask = (/** @type {string} */ line) => send(line) && guardAgainstDoubleTap();
  const isInCompany = state.players.filter((player) => player && !isBuiltIn(player)).length > 2 || state.next_game;
  const getUp = isInCompany ? () => askFirst(t("confirmLeave"), t("leave"), leave) : leave;
  const [label, line] = asked
    ? [t("withdrawRematch"), "/cancel"]
    : state.next_game
      ? [t("joinIn"), agreement(state.next_game)]
      : [t("rematch"), "újra"];
  return [
    // In a slow game, the answer may take days.
    tool("door", t("lobby"), state.slow && asked ? goHome : getUp),
    tool("plus", t("anotherGameShort"), () => pickNextGame(state, table)),
    button({ class: !asked && "primary", "data-key": "rematch", onclick: () => ask(line) }, label),
  ];
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(picture, label, onclick, disabled = false) {
  return button({ class: "quiet", "data-key": picture, disabled, onclick }, icon(picture), label);
}
