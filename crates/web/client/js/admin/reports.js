// The open reports, gathered by whom they are about.

/** @import { PersonRef, Report, SanctionKind } from "protocol" */
/** @import { Panel, Post } from "./page.js" */

import { askFirst } from "../ui/dialog.js";
import { button, dotted, h } from "../ui/dom.js";
import { give, isReader, personButton, tag, when } from "./parts.js";
import { liveList } from "./rows.js";
import { impose } from "./sanctioning.js";
import { words } from "./words.js";

/** @typedef {{ about: PersonRef, reports: Report[], inForce: SanctionKind[] }} Case */

/**
 * @param {Post} post
 * @returns {Panel}
 */
export function reportsPanel(post) {
  const list = liveList(
    (/** @type {Case} */ { about }) => about.id,
    (item) => drawCase(item, post),
  );
  return {
    element: h("section", { class: "panel" }, h("h2", {}, words("reports")), list.element),
    update({ reports, sanctions }) {
      const cases = [...new Map(reports.map(({ about }) => [about.id, about])).values()].map((about) => ({
        about,
        reports: reports.filter((report) => report.about.id === about.id),
        inForce: sanctions.filter(({ person }) => person.id === about.id).map(({ kind }) => kind),
      }));
      list.show(cases, words("noReports"));
    },
  };
}

/**
 * @param {Case} item
 * @param {Post} post
 */
function drawCase({ about, reports, inForce }, post) {
  /** @type {(order: "mute" | "ban" | "dismiss", onclick: () => unknown) => HTMLElement} */
  const action = (order, onclick) => button({ "data-key": `${order} ${about.id}`, onclick }, words(order));
  const isOther = !isReader(about.id, post);
  const dismiss = () => give(post, `/dismiss ${about.id}`);
  const means = h("p", { class: "plain-text" }, words("dismissMeans", { name: about.name }));
  return [
    personButton(post, about, words("reportCount", { count: reports.length }), ...inForce.map(tag)),
    reports.map(drawReport),
    h(
      "div",
      { class: "buttons" },
      isOther && action("mute", () => impose("mute", about, post)),
      isOther && action("ban", () => impose("ban", about, post)),
      action("dismiss", () => askFirst(words("confirmDismiss"), words("dismiss"), dismiss, means)),
    ),
  ];
}

/** @param {Report} report */
const drawReport = ({ by, reason, said, made_at }) =>
  h(
    "div",
    { class: "report" },
    h("small", {}, dotted(words("reportedBy", { name: by.name }), when(made_at))),
    reason && h("p", {}, reason),
    h("small", {}, words(said.length > 0 ? "said" : "saidNothing")),
    said.map((line) => h("blockquote", {}, line)),
  );
