// The hall as a whole: announcing, invitations, moderators and health.

/** @import { Health, PersonRef } from "protocol" */
/** @import { Panel, Post } from "./page.js" */

import { register } from "../account/credentials.js";
import { t as account } from "../account/messages.js";
import { logOut } from "../account/profile.js";
import { lang, t } from "../i18n.js";
import { attemptForm } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { failureInWords } from "../wording.js";
import { secretForm } from "./entrance.js";
import { invitationsPanel } from "./invitations.js";
import { personButton, when } from "./parts.js";
import { liveList } from "./rows.js";
import { words } from "./words.js";

const LONGEST_ANNOUNCEMENT = 400;
const MIB = 2 ** 20;

/**
 * @param {Post} post
 * @returns {Panel}
 */
export function hallPanel(post) {
  const invitations = invitationsPanel(post);
  const moderators = liveList(
    (/** @type {PersonRef} */ { id }) => id,
    (person) => personButton(post, person, ""),
  );
  const [health, role] = [h("dl", { class: "sheet health" }), h("div", { class: "panel" })];
  const titled = (/** @type {string} */ title, /** @type {HTMLElement} */ content) =>
    h("div", { class: "panel" }, h("h2", {}, title), content);
  const element = h(
    "section",
    { class: "panel parts" },
    titled(words("announcement"), announcing(post)),
    invitations.element,
    titled(words("moderators"), moderators.element),
    titled(words("health"), health),
    role,
  );
  return {
    element,
    update(overview) {
      invitations.update(overview);
      moderators.show(overview.moderators, words("noModerators"));
      const facts = factsOf(overview.health);
      redraw(health, facts, () => facts.flatMap(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]));
      redraw(role, [overview.operator, post.me().account], () => drawRole(overview.operator, post));
    },
  };
}

/** @param {Post} post */
function announcing(post) {
  const attributes = { required: true, pattern: ".*\\S.*", maxlength: LONGEST_ANNOUNCEMENT, autocomplete: "off" };
  const field = h("input", { ...attributes, "aria-label": words("announcement"), placeholder: words("toEveryone") });
  const announce = async () => {
    const failure = failureInWords(await post.order(`/announce ${field.value}`));
    if (!failure) field.value = "";
    return failure;
  };
  const row = h("div", { class: "field-row" }, field, h("button", { class: "primary" }, t("send")));
  return attemptForm("renaming", announce, (problem) => [row, problem]);
}

/** @param {Health} health */
const factsOf = ({ fault, version, started_at, people, connections, tables, events, memory_bytes }) => [
  [words("database"), fault ?? words("inOrder")],
  [words("people"), String(people)],
  [words("connections"), String(connections)],
  [t("tables"), String(tables)],
  [words("events"), String(events)],
  ...(memory_bytes ? [[words("memory"), `${Math.round(memory_bytes / MIB).toLocaleString(lang)} MiB`]] : []),
  [words("started"), when(started_at)],
  [words("version"), version],
];

/**
 * @param {boolean} isOperator
 * @param {Post} post
 */
function drawRole(isOperator, post) {
  const giveSecret = () => openDialog(words("forOperator"), secretForm(post));
  const signUp = () => register({ name: post.me().name, request: post.order });
  const ways = isOperator
    ? [
        !post.me().account && button({ onclick: signUp }, account("register")),
        button({ onclick: () => location.reload() }, words("lock")),
      ]
    : [
        button({ onclick: giveSecret }, words("giveSecret")),
        button({ onclick: () => logOut(post) }, account("logOut")),
      ];
  return [h("h2", {}, words(isOperator ? "youAreOperator" : "youAreModerator")), h("div", { class: "buttons" }, ways)];
}
