// Offers of a draw or of a stand-in, and requests to take a move back.

/** @import { State } from "protocol" */
/** @import { Send } from "../connection.js" */

import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";

/** @param {State} state */
export const mayDraw = ({ proposals }) => Boolean(proposals?.includes("draw"));

/** @param {State} state */
export const mayUndo = ({ proposals }) => Boolean(proposals?.includes("undo"));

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
    h("p", {}, t(`${kind}Offered`, { name })),
    button({ "data-key": "decline", onclick: () => send("/decline") }, t("decline")),
    button({ class: "primary", "data-key": "accept", onclick: () => send(`/${kind}`) }, t("accept")),
  ];
}

/**
 * @param {State} state
 * @param {Send} send
 */
export function standInOffer({ replaceable, seat, to_move, players }, send) {
  if (!replaceable || !seat || to_move.includes(seat)) return null;
  const names = replaceable.map((seat) => players[seat - 1]?.name).join(", ");
  return [
    h("p", {}, t("stillAway", { names })),
    button({ "data-key": "stand-in", onclick: () => send("/bot") }, t("standIn")),
  ];
}
