// The host's controls.

/** @import { Event } from "./live.js" */
/** @import { Hall } from "./page.js" */

import { eventPath } from "../address.js";
import { asPerson } from "../api.js";
import { t } from "../i18n.js";
import { checkbox } from "../lobby/options.js";
import { withInvitation } from "../own-invitations.js";
import { remember } from "../preferences.js";
import { attemptForm } from "../ui/attempt.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { guardAgainstDoubleTap } from "../ui/double-tap.js";
import { saveFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { linkField, secretQrCode } from "../ui/sharing.js";
import { failureOf, quoted } from "../wording.js";
import { invitation, linkTo } from "./invitation.js";
import { nextStep } from "./live.js";
import { joinForm, nameField } from "./place.js";
import { words } from "./words.js";

/**
 * The invitation before the start, and the results after the end.
 * @param {Event} event
 * @param {Hall} hall
 */
export function hostPanel(event, hall) {
  if (event.phase === "running") return null;
  if (event.phase === "over") return [h("h2", {}, words("results")), downloads(event)];
  const ways = h("div", { class: "buttons" }, projectorLink(event, hall), !event.you && playAlong(event, hall));
  return [invitation(event.code, hall.catalogue().hall), ways];
}

/**
 * @param {() => Event} current
 * @param {Hall} hall
 */
export function hostBar(current, hall) {
  const event = current();
  const order = (/** @type {string} */ line) => () => hall.send(line) && guardAgainstDoubleTap();
  const step = nextStep(event);
  const pause = { class: "quiet", "data-key": "pause", onclick: order("/event pause") };
  return [
    button(
      { class: "quiet", "data-key": "more", onclick: () => openSettings(current(), hall) },
      icon("more"),
      words("settings"),
    ),
    event.phase === "running" && !event.paused && button(pause, icon("pause"), words("pause")),
    step && button({ class: "primary", "data-key": "next", onclick: order(step.line) }, step.label),
    !step && event.phase === "running" && h("p", {}, words("roundRuns")),
  ];
}

/**
 * @param {Event} event
 * @param {Hall} hall
 */
function projectorLink({ code, host_key }, { catalogue }) {
  // So that a projector's page in this browser can start and go on too.
  const onclick = () => remember("hosting", `${code} ${host_key}`);
  const href = withInvitation(`${eventPath(code)}/screen`, catalogue().hall);
  const attributes = { class: "button", href, target: "_blank", onclick };
  return h("a", attributes, icon("screen"), words("projector"));
}

/**
 * @param {Event} event
 * @param {Hall} hall
 */
function playAlong({ nicknames }, hall) {
  const onclick = () => openDialog(words("playAlong"), joinForm(hall, nicknames ? undefined : nameField("")));
  return button({ onclick }, icon("person"), words("playAlong"));
}

/** @param {Event} event */
function downloads({ code, format }) {
  /** @type {(label: string, extension: string, sheet?: string) => HTMLElement} */
  const download = (label, extension, sheet) => {
    const onclick = () =>
      asPerson(`api/events/${code}/results.${extension}`, sheet ? { sheet } : {})
        .then((response) => response.blob())
        .then((file) => saveFile(file, `${["liget", code, sheet].filter(Boolean).join("-")}.${extension}`))
        .catch((error) => toast(error.message, "error"));
    return button({ class: !sheet && "primary", onclick }, icon("download"), label);
  };
  const details =
    format === "quiz" ? download(words("csvAnswers"), "csv", "answers") : download(words("csvGames"), "csv", "games");
  return h(
    "div",
    { class: "buttons" },
    download(words("workbook"), "xlsx"),
    download(words("csvStandings"), "csv", "standings"),
    details,
  );
}

/**
 * @param {Event} event
 * @param {Hall} hall
 */
function openSettings(event, hall) {
  const { code, phase, format, host_key, you, joinable } = event;
  /** @type {(order: string, label: string, isOn: boolean) => HTMLElement} */
  const toggle = (order, label, isOn) => {
    const option = checkbox(order, label, undefined, isOn);
    option.addEventListener("change", async ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const failure = failureOf(await hall.request(`/event ${order} ${target.checked ? "on" : "off"}`));
      if (failure) target.checked = !target.checked;
    });
    return option;
  };
  /** @type {(question: string, label: string, line: string) => HTMLElement} */
  const grave = (question, label, line) => {
    const proceed = () => hall.send(line) && dialog.close();
    return button({ class: "danger", onclick: () => askFirst(question, label, proceed) }, label);
  };
  const { hall: info } = hall.catalogue();
  const hostLink = `${linkTo(code, info)}#host=${host_key}`;
  const qrCode = secretQrCode(hostLink);
  const fold = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...content) =>
    h("details", { class: "fold" }, h("summary", {}, title), content);
  const dialog = openDialog(
    words("settings"),
    phase !== "over" && [
      toggle("lock", words("locked"), event.locked),
      format !== "quiz" && info.chat && toggle("chat", words("chatOn"), event.chat),
      toggle("nicknames", words("nicknames"), event.nicknames),
      fold(words("invite"), invitation(code, info), linkField(withInvitation(linkTo(code, info), info), t("link"))),
    ],
    fold(words("showHostLink"), h("small", {}, words("hostLinkMeans")), qrCode, linkField(hostLink, words("hostLink"))),
    phase === "running" && fold(words("results"), downloads(event)),
    h("div", { class: "buttons" }, projectorLink(event, hall), !you && joinable && playAlong(event, hall)),
    h(
      "div",
      { class: "buttons" },
      phase === "running" && grave(words("confirmStop"), words("stop"), "/event stop"),
      grave(words("confirmDelete"), words("delete"), "/event delete"),
    ),
  );
}

/**
 * @param {string} name
 * @param {Hall} hall
 */
export function manageEntrant(name, { request }) {
  const field = Object.assign(nameField(name), { ariaLabel: words("name") });
  /** @param {SubmitEvent} event */
  const act = async ({ submitter }) => {
    const order = submitter?.dataset.order ?? "rename";
    const names = order === "rename" ? `${name} ${quoted(field.value.trim())}` : name;
    return failureOf(await request(`/event ${order} ${names}`));
  };
  const danger = (/** @type {"remove" | "ban"} */ order) =>
    h("button", { class: "danger", formnovalidate: true, "data-order": order }, words(order));
  const form = attemptForm("join", act, (problem) => [
    h("div", { class: "field-row" }, field, h("button", { class: "primary" }, words("rename"))),
    problem,
    h("div", { class: "buttons" }, danger("remove"), danger("ban")),
    h("small", {}, words("removeMeans")),
  ]);
  openDialog(name, form);
}
