// Offers of a draw, and requests to take a move back.

/** @import { State, Widget } from "protocol" */
/** @import { Send } from "../connection.js" */

import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";

/** @param {State} state */
export const mayDraw = ({ players }) => players.length > 1 && players.every((player) => !player?.bot);

/**
 * The server allows it only without chance or secrets. An open board is the sign of such a game.
 * @param {State} state
 */
export const mayUndo = ({ rated, scene }) => !rated && Boolean(scene?.widgets.some(isOpenBoard));

/** @param {Widget} widget */
const isOpenBoard = (widget) =>
  widget.kind === "grid" ? !["sea", "felt"].includes(widget.skin) : ["graph", "heaps", "river"].includes(widget.kind);

/**
 * @param {State} state
 * @param {Send} send
 */
export function offerOf({ offer, seat, players, phase }, send) {
  if (!offer || !seat || phase !== "playing") return null;
  const { kind, agreed } = offer;
  if (agreed.includes(seat)) return h("p", {}, t(`${kind}Asked`), h("small", {}, t("awaitingAnswer")));
  const name = players[agreed[0] - 1]?.name ?? "";
  return [
    h("p", {}, t(`${kind}Offered`, { name }), h("small", {}, t("moveDeclines"))),
    button({ class: "primary", "data-key": "accept", onclick: () => send(`/${kind}`) }, t("accept")),
  ];
}
