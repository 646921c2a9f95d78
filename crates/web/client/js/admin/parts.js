// What the console's panels share.

/** @import { Child } from "../ui/dom.js" */
/** @import { Post } from "./page.js" */

import { lang } from "../i18n.js";
import { choice } from "../lobby/options.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { failureInWords } from "../wording.js";
import { words } from "./words.js";

const HALF_A_YEAR_MS = 182 * 86_400_000;
const UNITS = /** @type {Record<string, string>} */ ({ m: "minute", h: "hour", d: "day" });

/** @param {number} date in seconds since 1970 */
export function when(date) {
  const year = Math.abs(date * 1000 - Date.now()) > HALF_A_YEAR_MS ? "numeric" : undefined;
  return new Date(date * 1000).toLocaleString(lang, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string[]} spans such as `30m`, or empty for none
 * @param {string} chosen
 * @param {string} [none] what the empty one is called
 */
export function spanChoice(name, label, spans, chosen, none = "") {
  const inWords = (/** @type {string} */ span) =>
    Number.parseInt(span, 10).toLocaleString(lang, { style: "unit", unit: UNITS[span.slice(-1)], unitDisplay: "long" });
  return choice(
    name,
    label,
    spans.map((value) => ({ value, label: value ? inWords(value) : none })),
    chosen,
  );
}

/**
 * Gives an order that has no form to show its failure in.
 * @param {Post} post
 * @param {string} line
 */
export async function give(post, line) {
  const reply = await post.order(line);
  const failure = failureInWords(reply);
  if (failure) toast(failure, "error");
  return reply;
}

/**
 * The head of a row that leads to a person's sheet.
 * @param {Post} post
 * @param {import("protocol").PersonRef} person
 * @param {string} note
 * @param {...Child} tags
 */
export const personButton = (post, person, note, ...tags) =>
  button(
    { class: "person", "data-key": person.id, onclick: () => post.openPerson(person) },
    h("span", {}, h("strong", {}, person.name), h("small", {}, note)),
    tags,
    icon("forward"),
  );

/**
 * Guests' names are not unique, and a namesake must not get out of reach: in doubt, nobody is the reader.
 * @param {string} id
 * @param {Post} post
 */
export function isReader(id, post) {
  const { name, account } = post.me();
  const alike = post.overview().people.filter((it) => it.connections > 0 && it.name === name && it.account === account);
  return alike.length === 1 && alike[0].id === id;
}

/** @param {"you" | "moderator" | "mute" | "ban" | "reported"} kind */
export const tag = (kind) => h("span", { class: `tag ${kind}` }, words(`${kind}Tag`));
