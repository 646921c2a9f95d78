// The recovery code, which is shown once.

import { base } from "../address.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { saveFile } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { linkField } from "../ui/sharing.js";
import { t } from "./messages.js";

/**
 * @param {string} code
 * @param {boolean} isFirst
 */
export function showRecoveryCode(code, isFirst) {
  const file = new Blob([t("codeFile", { hall: base, code })], { type: "text/plain;charset=utf-8" });
  const dialog = openDialog(
    t("keepCode"),
    h("p", {}, t("keepCodeWhy"), !isFirst && ` ${t("earlierCodeEnded")}`),
    linkField(code, t("recoveryCode"), t("codeCopied")),
    h(
      "div",
      { class: "buttons" },
      button({ onclick: () => saveFile(file, "liget-recovery.txt") }, icon("download"), t("saveCode")),
      button({ onclick: () => dialog.close() }, t("codeKept")),
    ),
  );
  dialog.classList.add("recovery", "firm");
}
