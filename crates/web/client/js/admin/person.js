// A person's sheet, with all that can be done about them.

/** @import { PersonListing, PersonRef } from "protocol" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Post } from "./page.js" */

import { t } from "../i18n.js";
import { attemptForm } from "../ui/attempt.js";
import { leadOn, openDialog } from "../ui/dialog.js";
import { button, dotted, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { failureInWords } from "../wording.js";
import { showCode } from "./links.js";
import { give, isReader } from "./parts.js";
import { aliasOf, standingOf } from "./people.js";
import { impose } from "./sanctioning.js";
import { liftLine, termsOf } from "./sanctions.js";
import { words } from "./words.js";

/**
 * @param {PersonRef & Partial<PersonListing>} person
 * @param {Post} post
 * @returns {Promise<PersonRef & Partial<PersonListing>>}
 */
async function lookUp(person, post) {
  const among = (/** @type {PersonRef[] | undefined} */ people) => people?.find(({ id }) => id === person.id);
  if (person.account !== undefined) return person;
  return among(post.overview().people) ?? among(await post.search(person.name)) ?? person;
}

/**
 * @param {PersonRef} named
 * @param {Post} post
 * @param {() => unknown} changed is called after a renaming or an erasure
 */
export async function openPerson(named, post, changed) {
  const person = await lookUp(named, post);
  const { id, name, account, connections, address } = person;
  const { operator, moderators, sanctions } = post.overview();
  const isModerator = moderators.some((moderator) => moderator.id === id);
  const isOther = !isReader(id, post);
  const inForce = sanctions.filter((sanction) => sanction.person.id === id);

  /** @type {(picture: IconName, label: Parameters<typeof words>[0], act: () => unknown) => HTMLElement} */
  const action = (picture, label, act) => leadOn({ class: label }, act, icon(picture), words(label));
  /** @type {(order: "promote" | "demote" | "erase" | "reset") => () => unknown} */
  const confirmed = (order) => () =>
    confirm(words(`${order}Who`, { name }), words(`${order}Means`), order, async () => {
      const reply = await post.order(`/${order} ${id}`);
      if (order === "erase") changed();
      showCode(reply, post, name);
      return failureInWords(reply);
    });

  const actions = [
    isOther && action("chat", "mute", () => impose("mute", person, post)),
    isOther && action("ban", "ban", () => impose("ban", person, post)),
    action("edit", "rename", () => rename(person, post, changed)),
    account !== false && action("key", "reset", confirmed("reset")),
    operator && account !== false && !isModerator && action("crown", "promote", confirmed("promote")),
    operator && isModerator && action("person", "demote", confirmed("demote")),
    operator && isOther && action("close", "erase", confirmed("erase")),
  ];
  const standing = account !== undefined && standingOf({ account, connections: connections ?? 0 });
  openDialog(
    name,
    h(
      "small",
      { class: "plain-text" },
      dotted(!isOther && words("youTag"), aliasOf(person), standing, isModerator && words("moderatorTag"), address, id),
    ),
    inForce.map((sanction) =>
      h(
        "div",
        { class: "in-force" },
        h("div", {}, termsOf(sanction)),
        leadOn({}, () => give(post, liftLine(sanction)), words("lift")),
      ),
    ),
    isModerator && !operator ? h("p", {}, words("outOfReach")) : h("div", { class: "actions" }, actions),
  );
}

/**
 * @param {string} question
 * @param {string} meaning
 * @param {Parameters<typeof words>[0]} order
 * @param {() => Promise<string | undefined>} attempt
 */
function confirm(question, meaning, order, attempt) {
  const no = button({ autofocus: true, onclick: () => dialog.close() }, t("cancel"));
  const yes = h("button", { class: order === "erase" ? "danger" : "primary" }, words(order));
  const buttons = h("div", { class: "buttons" }, no, yes);
  const dialog = openDialog(
    question,
    attemptForm("credentials", attempt, (problem) => [h("p", {}, meaning), problem, buttons]),
  );
}

/**
 * @param {PersonRef} person
 * @param {Post} post
 * @param {() => unknown} changed
 */
function rename({ id, name }, post, changed) {
  const field = h("input", { value: name, required: true, pattern: ".*\\S.*", autofocus: true, autocomplete: "off" });
  const attempt = async () => {
    const reply = await post.order(`/rename ${id} ${field.value.trim()}`);
    changed();
    return failureInWords(reply);
  };
  const renaming = attemptForm("credentials", attempt, (problem) => [
    h("label", {}, words("newName"), field),
    h("small", {}, words("renameMeans")),
    problem,
    h("button", { class: "primary" }, words("rename")),
  ]);
  openDialog(words("renameWho", { name }), renaming);
  field.select();
}
