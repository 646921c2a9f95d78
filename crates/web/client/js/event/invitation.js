// How others find an event.

/** @import { HallInfo } from "protocol" */

import { baseForOthers, eventPath } from "../address.js";
import { qrUrl } from "../api.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { reachCaution } from "../ui/sharing.js";
import { words } from "./words.js";

/**
 * @param {string} code
 * @param {HallInfo} hall
 */
export const linkTo = (code, hall) => baseForOthers(hall) + eventPath(code);

/**
 * @param {string} code
 * @param {HallInfo} hall
 */
export function invitation(code, hall) {
  const link = linkTo(code, hall);
  const address = link.replace(/^http:\/\//, "").slice(0, -code.length);
  return h(
    "div",
    { class: "way-in" },
    h("img", { src: qrUrl(link), alt: t("qr") }),
    h("p", {}, h("small", {}, words("scanToJoin")), h("span", {}, address), h("strong", { class: "code" }, code)),
    reachCaution(hall),
  );
}
