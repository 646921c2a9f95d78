// The list of crossings.

/** @import { View } from "./puzzle.js" */

import { picture } from "../scene/item.js";
import { fill, h } from "../ui/dom.js";
import { crowd } from "./puzzle.js";
import { say } from "./words.js";

export class CrossingList {
  #count = h("span", { class: "count" });
  #list = h("ol", { tabindex: 0, "aria-label": say("history"), "data-empty": say("noHistory") });
  element = h(
    "section",
    { class: "sheet river-history" },
    h("div", { class: "heading" }, h("h2", {}, say("history")), this.#count),
    this.#list,
  );

  /** @param {Pick<View, "crossings" | "history">} view */
  show({ crossings, history }) {
    const rows = history.map((party, index) => {
      const rightwards = index % 2 === 0;
      const label = `${say("party", party)}, ${say(rightwards ? "rightwards" : "leftwards")}`;
      const people = [...crowd("missionary", party.missionaries), ...crowd("cannibal", party.cannibals)].map(picture);
      return h(
        "li",
        {},
        h("small", {}, `${crossings - history.length + index + 1}.`),
        h("span", { role: "img", "aria-label": label }, !rightwards && "←", people, rightwards && "→"),
      );
    });
    fill(this.#count, String(crossings));
    fill(this.#list, rows);
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
