// Making, showing and withdrawing invitations.

/** @import { Invitation } from "protocol" */
/** @import { Panel, Post } from "./page.js" */

import { keepInvitation } from "../own-invitations.js";
import { remember } from "../preferences.js";
import { attemptForm } from "../ui/attempt.js";
import { askFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { failureInWords } from "../wording.js";
import { showCode, showLink } from "./links.js";
import { give, spanChoice, when } from "./parts.js";
import { liveList } from "./rows.js";
import { words } from "./words.js";

const SPANS = ["1h", "1d", "7d", "30d", "365d"];

/**
 * @param {Post} post
 * @returns {Panel}
 */
export function invitationsPanel(post) {
  const list = liveList(
    (/** @type {Invitation} */ { code }) => code,
    (invitation) => drawInvitation(invitation, post),
  );
  const invite = async () => {
    const reply = await post.order(`/invite --for ${new FormData(inviting).get("for")}`);
    const { code, ends_at } = reply?.find((message) => message.type === "code") ?? {};
    if (code && ends_at) keepInvitation({ code, ends_at });
    // So that a projector in this browser gets in.
    if (code) remember("invitation", code);
    showCode(reply, post);
    return failureInWords(reply);
  };
  const inviting = attemptForm("credentials sheet", invite, (problem) => [
    !post.catalogue().hall.invitation_only && h("small", {}, words("openToAll")),
    spanChoice("for", words("validFor"), SPANS, "7d"),
    problem,
    h("button", {}, icon("plus"), words("invite")),
  ]);
  return {
    element: h("div", { class: "panel" }, h("h2", {}, words("invitations")), inviting, list.element),
    update({ invitations }) {
      list.element.hidden = invitations.length === 0;
      list.show(invitations, "");
    },
  };
}

/**
 * @param {Invitation} invitation
 * @param {Post} post
 */
function drawInvitation(invitation, post) {
  const { code, ends_at } = invitation;
  const named = (/** @type {string} */ label) => ({
    "data-key": `${label} ${code}`,
    "aria-label": `${label}: ${code}`,
  });
  const withdraw = () => askFirst(words("confirmWithdraw"), words("withdraw"), () => give(post, `/uninvite ${code}`));
  const show = () => showLink({ ...invitation, kind: "invitation" }, post);
  return h(
    "div",
    { class: "entry" },
    h("div", {}, h("strong", {}, code), h("small", {}, words("until", { date: when(ends_at) }))),
    button({ ...named(words("link")), title: words("link"), onclick: show }, icon("link")),
    button({ ...named(words("withdraw")), onclick: withdraw }, words("withdraw")),
  );
}
