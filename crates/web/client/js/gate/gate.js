// What stands in place of any page while the hall does not let its person in.

/** @import { Request } from "../connection.js" */
/** @import { Child } from "../ui/dom.js" */

import { logIn } from "../account/credentials.js";
import { base } from "../address.js";
import { noteDestination } from "../destination.js";
import { lang, setLang, t } from "../i18n.js";
import { showPrivacy } from "../lazy.js";
import { recall, remember } from "../preferences.js";
import { attemptForm } from "../ui/attempt.js";
import { closeDialogs } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { clearToast } from "../ui/notices.js";
import { failureInWords, withoutCommands } from "../wording.js";
import { requestAsStranger } from "./other-account.js";
import { words } from "./words.js";

/**
 * What is left to try for someone who is not admitted.
 * @typedef {object} WayIn
 * @property {Request} request
 * @property {boolean} needs_invitation
 * @property {boolean} isProjector
 * @property {string} [problem] Why the invitation that they came with did not work.
 */

const element = h("main", { class: "gate" });
let hasSaidFarewell = false;

/**
 * @param {string} why
 * @param {WayIn} [wayIn] none for someone who was sent away
 */
export function show(why, wayIn) {
  if (hasSaidFarewell) return;
  const enter = button({ onclick: () => logIn(wayIn ?? { request: requestAsStranger }, false) }, words("logIn"));
  const sideLink = wayIn && h("a", { href: "admin" }, t("forModerators"));
  if (wayIn?.needs_invitation) {
    const means = h("p", {}, words(wayIn.isProjector ? "projectorNeeds" : "byInvitationMeans"));
    const which = h("small", {}, words("notTheTablesCode"));
    noteDestination();
    return cover(words("byInvitation"), [means, which, invitationForm(wayIn), enter], sideLink);
  }
  if (!wayIn) closeDialogs();
  // A moderator's reason may have a slash in it.
  const reason = h("p", { class: "plain-text", role: "alert" }, wayIn ? withoutCommands(why) : why);
  const retry = button({ class: "primary", onclick: () => location.reload() }, t("tryAgain"));
  cover(words("outside"), [reason, retry, enter], sideLink);
}

/** After erasing, which no later news replaces. */
export function sayFarewell() {
  hasSaidFarewell = true;
  closeDialogs();
  const anew = button({ onclick: () => location.replace(base) }, words("startAnew"));
  cover(words("erased"), [h("p", { role: "alert" }, words("erasedMeans")), anew]);
}

export function hide() {
  if (hasSaidFarewell) return;
  element.remove();
  document.body.classList.remove("gated");
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {Child} [sideLink]
 */
function cover(title, content, sideLink) {
  const other = lang === "hu" ? "en" : "hu";
  const translate = () => {
    setLang(other);
    location.reload();
  };
  const foot = h(
    "div",
    { class: "side-links" },
    button({ class: "link", onclick: showPrivacy }, t("privacy")),
    sideLink,
    // Loading the page anew would make a new guest.
    !hasSaidFarewell && button({ class: "link", lang: other, onclick: translate }, t("otherLanguage")),
  );
  const heading = [h("img", { src: "assets/icon.svg", alt: "" }), h("h1", {}, title)];
  fill(element, h("div", { class: "sheet" }, heading, content, foot));
  clearToast();
  document.documentElement.lang = lang;
  document.body.classList.add("gated");
  document.body.prepend(element);
}

/** @param {WayIn} wayIn */
function invitationForm({ request, problem: earlier }) {
  const attributes = { required: true, pattern: ".*\\S.*", autocomplete: "off", autocapitalize: "characters" };
  const field = h("input", {
    ...attributes,
    value: recall("invitation"),
    "aria-label": words("code"),
    placeholder: words("code"),
  });
  const enter = async () => {
    // A whole link may have been pasted.
    const code = field.value.replace(/^.*#invitation=/i, "").trim();
    const failure = failureInWords(await request(`/invitation ${code}`));
    if (!failure) remember("invitation", code);
    return failure;
  };
  return attemptForm("renaming", enter, (problem) => {
    fill(problem, earlier && withoutCommands(earlier));
    return [h("div", { class: "field-row" }, field, h("button", { class: "primary" }, words("enter"))), problem];
  });
}
