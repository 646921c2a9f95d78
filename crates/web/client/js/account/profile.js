// The nickname, and the ways into and out of an account.

/** @import { Visitor } from "./visitor.js" */

import { t as common } from "../i18n.js";
import { showPrivacy } from "../lazy.js";
import { forget } from "../preferences.js";
import { leadOn, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { openRenaming } from "../ui/header.js";
import { toast } from "../ui/notices.js";
import { failureOf } from "../wording.js";
import { openBlocked } from "./conduct.js";
import { changePassword, logIn, register } from "./credentials.js";
import { openData } from "./data.js";
import { t } from "./messages.js";

/** @param {Visitor} visitor */
export function openProfile(visitor) {
  /** @type {(label: string, act: (visitor: Visitor) => unknown, looks?: string) => HTMLElement} */
  const way = (label, act, looks) => leadOn({ class: looks }, () => act(visitor), label);
  const ways = visitor.account
    ? [way(t("changePassword"), changePassword), way(t("logOut"), logOut)]
    : [way(t("register"), register), way(t("logIn"), logIn)];
  const panel = h(
    "div",
    { class: "membership" },
    h("p", {}, t(visitor.account ? "member" : "guest")),
    h("div", { class: "buttons" }, ways),
  );
  const more = h(
    "div",
    { class: "side-links" },
    way(t("blocked"), openBlocked, "link"),
    way(t("myData"), openData, "link"),
    way(common("privacy"), showPrivacy, "link"),
  );
  if (visitor.account) openDialog(visitor.name, panel, more);
  else openRenaming(visitor.name, visitor.request, panel, more);
}

/** @param {Pick<Visitor, "request">} visitor */
export async function logOut({ request }) {
  const failure = failureOf(await request("/logout"));
  if (failure) return toast(failure, "error");
  // A projector's page in this browser may have been made a host.
  forget("hosting");
  forget("projector");
  // The next person at this computer must not pass them on.
  forget("own-invitations");
}
