// What a waiting table shows: the link that fills its seats.

/** @import { HallInfo, State } from "protocol" */
/** @import { Table } from "./page.js" */

import { baseForOthers, isLocal, tablePath } from "../address.js";
import { fetchHall } from "../api.js";
import { t } from "../i18n.js";
import { showNotifications } from "../lazy.js";
import { botStrength } from "../lobby/strength.js";
import { withInvitation } from "../own-invitations.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { followInvitations, invitationCode, invitingQrCode, linkField, reachCautions } from "../ui/sharing.js";

/**
 * @param {Table} table
 * @param {State} state
 */
export function invitation(table, state) {
  let { hall } = table;
  const draw = () => contents({ ...table, hall }, state);
  const sheet = followInvitations(h("div", { class: "invitation sheet" }), hall, draw);
  /** @param {HallInfo} fresh */
  const update = (fresh) => {
    if (fresh.url === hall.url) return;
    hall = fresh;
    fill(sheet, draw());
  };
  // A laptop may have joined a network since the page was loaded.
  if (isLocal) fetchHall().then(update, () => {});
  return sheet;
}

/**
 * @param {Table} table
 * @param {State} state
 */
function contents({ code, game, hall, seeking, rated, send }, { awaits_start, slow }) {
  const link = baseForOthers(hall) + tablePath(code);
  const isProxied = hall.loopback && !isLocal;
  return [
    h("h2", { class: seeking && "seeking" }, t(seeking ? "seeking" : "invitation")),
    !awaits_start && h("p", {}, t(seeking ? "whileSeeking" : slow ? "slowInvitation" : "startsWhenFull")),
    invitingQrCode(link, hall),
    h("p", {}, `${t("tableCode")}: `, h("strong", { class: "code" }, code), invitationCode(hall)),
    linkField(withInvitation(link, hall), t("link")),
    slow && button({ onclick: () => showNotifications(hall) }, icon("bell"), t("notifyMe")),
    hall.telnet_port && !isProxied ? fromTerminal(new URL(link).hostname, hall.telnet_port, code) : null,
    ...reachCautions(hall),
    !rated &&
      !awaits_start &&
      button({ onclick: () => send(`/bot ${botStrength(game.id)}`) }, icon("bot"), t("fillWithBots")),
  ];
}

/**
 * @param {string} host as in a URL, where an IPv6 address has brackets
 * @param {number} port
 * @param {string} code
 */
function fromTerminal(host, port, code) {
  return h(
    "p",
    {},
    `${t("fromTerminal")} `,
    h("code", {}, `telnet ${host.replace(/[[\]]/g, "")} ${port}`),
    `, ${t("thenType")} `,
    h("code", {}, t("joinCommand", { code })),
  );
}
