// Downloading and erasing all that the hall has stored of a person.

/** @import { Visitor } from "./visitor.js" */

import { asPerson } from "../api.js";
import { t as common } from "../i18n.js";
import { showFarewell } from "../lazy.js";
import { forgetPerson } from "../preferences.js";
import { dropPushes } from "../push/subscription.js";
import { attemptForm } from "../ui/attempt.js";
import { leadOn, openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { saveFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { t } from "./messages.js";

/** @param {Error} error */
const inWords = (error) => error.message;

/** @param {Visitor} visitor */
export function openData({ name }) {
  const downloading = attemptForm(
    "credentials",
    () => download().catch(inWords),
    (problem) => [
      h("p", {}, t("downloadMeans")),
      problem,
      h("button", { class: "primary" }, icon("download"), t("download")),
    ],
  );
  openDialog(
    t("myData"),
    downloading,
    h("p", {}, t("eraseMeans")),
    leadOn({}, () => confirmErasing(name), t("erase")),
  );
}

/** @returns {Promise<undefined>} */
async function download() {
  saveFile(await (await asPerson("api/me")).blob(), "liget.json");
}

/** @param {string} name */
function confirmErasing(name) {
  const no = button({ autofocus: true, onclick: () => dialog.close() }, common("cancel"));
  const erasing = attemptForm(
    "credentials",
    () => erase().catch(inWords),
    (problem) => [
      h("p", {}, t("eraseLoses")),
      h("p", {}, t("eraseKeeps")),
      h("strong", {}, t("eraseIsFinal")),
      problem,
      h("div", { class: "buttons" }, no, h("button", { class: "danger" }, t("eraseForGood"))),
    ],
  );
  const dialog = openDialog(t("eraseWho", { name }), erasing);
}

/**
 * The hall sends every tab away by itself.
 * @returns {Promise<undefined>}
 */
async function erase() {
  await asPerson("api/me", {}, { method: "DELETE" });
  forgetPerson();
  await dropPushes().catch(() => {});
  showFarewell();
}
