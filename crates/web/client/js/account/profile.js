// The nickname, and the ways into and out of an account.

/** @import { Visitor } from "./visitor.js" */

import { remember } from "../preferences.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { openRenaming } from "../ui/header.js";
import { toast } from "../ui/notices.js";
import { failureOf } from "../wording.js";
import { changePassword, logIn, register } from "./credentials.js";
import { t } from "./messages.js";

/** @param {Visitor} visitor */
export function openProfile(visitor) {
  /** @type {(label: string, act: (visitor: Visitor) => unknown) => HTMLElement} */
  const way = (label, act) => {
    const onclick = () => {
      dialog.close();
      act(visitor);
    };
    return button({ onclick }, label);
  };
  const ways = visitor.account
    ? [way(t("changePassword"), changePassword), way(t("logOut"), logOut)]
    : [way(t("register"), register), way(t("logIn"), logIn)];
  const panel = h(
    "div",
    { class: "membership" },
    h("p", {}, t(visitor.account ? "member" : "guest")),
    h("div", { class: "buttons" }, ways),
  );
  const dialog = visitor.account ? openDialog(visitor.name, panel) : openRenaming(visitor.name, visitor.request, panel);
}

/** @param {Visitor} visitor */
async function logOut({ request }) {
  const failure = failureOf(await request("/logout"));
  if (failure) return toast(failure, "error");
  // A projector's page in this browser may have been made a host.
  remember("hosting", "");
  remember("projector", "");
}
