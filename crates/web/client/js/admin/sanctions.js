// The sanctions in force.

/** @import { Sanction } from "protocol" */
/** @import { Panel, Post } from "./page.js" */

import { button, dotted, h } from "../ui/dom.js";
import { give, personButton, tag, when } from "./parts.js";
import { liveList } from "./rows.js";
import { words } from "./words.js";

/** @param {Sanction} sanction */
export const liftLine = ({ kind, person }) => `/un${kind} ${person.id}`;

/** @param {Sanction} sanction */
export const termsOf = ({ kind, reason, ends_at, address, address_ends_at }) => [
  h("p", {}, tag(kind), " ", ends_at ? words("until", { date: when(ends_at) }) : words("noEnd")),
  reason && h("p", { class: "plain-text" }, reason),
  address && address_ends_at ? h("small", {}, words("addressUntil", { address, date: when(address_ends_at) })) : null,
];

/**
 * @param {Post} post
 * @returns {Panel}
 */
export function sanctionsPanel(post) {
  const list = liveList(liftLine, (sanction) => {
    const { person, by, given_at } = sanction;
    const line = liftLine(sanction);
    const attributes = { "data-key": line, "aria-label": `${words("lift")}: ${person.name}` };
    return [
      personButton(post, person, dotted(words("givenBy", { name: by ?? words("theOperator") }), when(given_at))),
      h(
        "div",
        { class: "in-force" },
        h("div", {}, termsOf(sanction)),
        button({ ...attributes, onclick: () => give(post, line) }, words("lift")),
      ),
    ];
  });
  return {
    element: h("section", { class: "panel" }, h("h2", {}, words("sanctions")), list.element),
    update: ({ sanctions }) => list.show(sanctions, words("noSanctions")),
  };
}
