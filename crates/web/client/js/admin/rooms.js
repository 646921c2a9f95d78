// The tables and the events.

/** @import { EventListing, TableListing } from "protocol" */
/** @import { Panel, Post } from "./page.js" */

import { eventPath, tablePath } from "../address.js";
import { t } from "../i18n.js";
import { askFirst } from "../ui/dialog.js";
import { button, dotted, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { give } from "./parts.js";
import { liveList } from "./rows.js";
import { words } from "./words.js";

/** @typedef {{ code: string, title: string, people?: string, note: string, href: string, question?: string, loss?: string }} Room */

/**
 * @param {Post} post
 * @returns {Panel}
 */
export function roomsPanel(post) {
  const nameOf = (/** @type {string | null | undefined} */ game) =>
    post.catalogue().games.find(({ id }) => id === game)?.name ?? game ?? t("groupQuiz");

  /** @type {(listing: TableListing) => Room} */
  const ofTable = ({ table, game, phase, players, spectators }) => ({
    code: table,
    title: nameOf(game),
    people: players.filter(Boolean).join(", "),
    note: dotted(table, t(phase), spectators > 0 && t("spectators", { count: spectators })),
    href: `${tablePath(table)}#watch`,
    question: words("closeTable"),
    loss: words("closeTableMeans"),
  });
  /** @type {(listing: EventListing) => Room} */
  const ofEvent = ({ code, title, game, phase }) => ({
    code,
    title: title ?? nameOf(game),
    note: dotted(code, title && nameOf(game), t(phase === "running" ? "playing" : phase)),
    href: eventPath(code),
    question: phase === "over" ? undefined : words("closeEvent"),
  });

  const [events, tables] = [0, 1].map(() =>
    liveList(
      (/** @type {Room} */ { code }) => code,
      (room) => drawRoom(room, post),
    ),
  );
  const parts = [h("h2", {}, words("events")), events.element, h("h2", {}, t("tables")), tables.element];
  return {
    element: h("section", { class: "panel" }, parts),
    update(overview) {
      events.show(overview.events.map(ofEvent), words("noEvents"));
      tables.show(overview.tables.map(ofTable), words("noTables"));
    },
  };
}

/**
 * @param {Room} room
 * @param {Post} post
 */
function drawRoom({ code, title, people, note, href, question, loss }, post) {
  const named = (/** @type {string} */ label) => ({
    "data-key": `${label} ${code}`,
    "aria-label": `${label}: ${code}`,
    title: label,
  });
  const close = () => {
    const which = h("p", { class: "plain-text" }, h("strong", {}, dotted(title, code)), people && `\n${people}`);
    if (question)
      askFirst(question, words("close"), () => give(post, `/close ${code}`), which, loss && h("p", {}, loss));
  };
  return h(
    "div",
    { class: "entry" },
    h("div", {}, h("strong", {}, title), people && h("span", {}, people), h("small", {}, note)),
    // In another tab, as this one would forget the secret.
    h("a", { ...named(t("watch")), class: "watch", href, target: "_blank" }, icon("eye")),
    question && button({ ...named(words("close")), onclick: close }, words("close")),
  );
}
