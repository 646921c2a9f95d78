// How others find an event.

/** @import { HallInfo } from "protocol" */

import { baseForOthers, eventPath } from "../address.js";
import { h } from "../ui/dom.js";
import { followInvitations, invitationCode, invitingQrCode, reachCautions } from "../ui/sharing.js";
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
  return followInvitations(h("div", { class: "way-in" }), hall, () => [
    invitingQrCode(link, hall),
    h(
      "p",
      {},
      h("small", {}, words("scanToJoin")),
      h("span", {}, address),
      h("strong", { class: "code" }, code),
      invitationCode(hall),
    ),
    reachCautions(hall),
  ]);
}
