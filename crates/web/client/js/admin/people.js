// Who is on, and the search for anyone.

/** @import { Console, PersonListing } from "protocol" */
/** @import { Post } from "./page.js" */

import { button, dotted, form, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastUnreachable } from "../ui/notices.js";
import { isReader, personButton, tag } from "./parts.js";
import { liveList } from "./rows.js";
import { words } from "./words.js";

/** @typedef {{ person: PersonListing, tags: Parameters<typeof tag>[0][] }} Row */

/** @param {Pick<PersonListing, "account" | "connections">} person */
export const standingOf = ({ account, connections }) =>
  dotted(words(connections > 0 ? "isOn" : "isOff"), words(account ? "account" : "guest"));

/** @param {Partial<PersonListing>} person */
export const aliasOf = ({ name, event_name }) =>
  event_name && event_name !== name && words("inEventAs", { name: event_name });

/** @param {Post} post */
export function peoplePanel(post) {
  const field = h("input", { type: "search", "aria-label": words("search"), placeholder: words("search") });
  const heading = h("div", { class: "heading" });
  const list = liveList(
    (/** @type {Row} */ { person }) => person.id,
    ({ person, tags }) =>
      personButton(post, person, dotted(aliasOf(person), standingOf(person), person.address), ...tags.map(tag)),
  );
  /** @type {{ name: string, people: PersonListing[] } | undefined} */
  let found;

  /** @param {string} name */
  async function search(name) {
    const people = name ? await post.search(name) : [];
    if (!people) return toastUnreachable();
    found = name ? { name, people } : undefined;
    update(post.overview());
  }

  function clear() {
    field.value = "";
    search("");
  }

  /** @param {Console} overview */
  function update(overview) {
    const title = found ? words("found", { name: found.name }) : words("onNow", { count: overview.health.people });
    const back = found && button({ class: "quiet", "aria-label": words("clearSearch"), onclick: clear }, icon("close"));
    redraw(heading, title, () => [h("h2", {}, title), back]);
    const fresh = (/** @type {PersonListing} */ person) => overview.people.find(({ id }) => id === person.id) ?? person;
    const rows = (found?.people.map(fresh) ?? overview.people).map((person) => ({
      person,
      tags: tagsOf(person, overview, post),
    }));
    list.show(rows, words("nobodyFound"));
  }

  field.addEventListener("input", () => field.value || search(""));
  const submit = h("button", { "aria-label": words("find") }, icon("search"));
  const searching = form("field-row", () => search(field.value.trim()), field, submit);
  return {
    element: h("section", { class: "panel" }, searching, heading, list.element),
    update,
    /** For when someone has been renamed or erased, which no poll would show in a search's result. */
    searchAgain: () => found && search(found.name),
  };
}

/**
 * @param {PersonListing} person
 * @param {Console} overview
 * @param {Post} post
 * @returns {Row["tags"]}
 */
const tagsOf = ({ id }, { moderators, sanctions, reports }, post) => [
  ...(isReader(id, post) ? /** @type {const} */ (["you"]) : []),
  ...(moderators.some((moderator) => moderator.id === id) ? /** @type {const} */ (["moderator"]) : []),
  ...(reports.some(({ about }) => about.id === id) ? /** @type {const} */ (["reported"]) : []),
  ...sanctions.filter(({ person }) => person.id === id).map(({ kind }) => kind),
];
