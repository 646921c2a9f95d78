// The links that a moderator passes on: an invitation, and the one that sets a password.

/** @import { ServerMessage } from "protocol" */
/** @import { Post } from "./page.js" */

import { baseForOthers } from "../address.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkField, loopbackCaution, secretQrCode } from "../ui/sharing.js";
import { when } from "./parts.js";
import { words } from "./words.js";

/**
 * @param {{ kind: "reset" | "invitation", code: string, ends_at?: number | null }} pass
 * @param {Post} post
 * @param {string} [name] whose password it sets
 */
export function showLink({ kind, code, ends_at }, post, name = "") {
  const { hall } = post.catalogue();
  const whose = name && `name=${encodeURIComponent(name)}&`;
  const url = `${baseForOthers(hall)}#${whose}${kind}=${code}`;
  // It fails if the person thinks better of it.
  const share = () => navigator.share({ url }).catch(() => {});
  openDialog(
    words(`${kind}Link`, { name }),
    secretQrCode(url),
    kind === "invitation" && h("strong", { class: "large-code" }, code),
    h("small", {}, words(`${kind}LinkMeans`), ends_at ? ` ${words("validUntil", { date: when(ends_at) })}` : ""),
    linkField(url, words("link")),
    "share" in navigator && button({ onclick: share }, icon("send"), words("share")),
    loopbackCaution(hall),
  );
}

/**
 * Shows the link that an order has brought, if it has.
 * @param {ServerMessage[] | undefined} reply
 * @param {Post} post
 * @param {string} [name]
 */
export function showCode(reply, post, name) {
  const pass = reply?.find((message) => message.type === "code");
  if (!pass || pass.kind === "recovery") return;
  const { kind } = pass;
  // The order's form closes first, or it would take the focus back.
  setTimeout(() => showLink({ ...pass, kind }, post, name));
}
