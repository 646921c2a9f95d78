// The way to a tournament or a quiz: a new one, or one's own.

/** @import { EventListing } from "protocol" */
/** @import { Catalogue } from "../api.js" */
/** @import { Open } from "./setup.js" */

import { eventPath } from "../address.js";
import { t } from "../i18n.js";
import { button, dotted, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toastUnreachable } from "../ui/notices.js";

/** @type {Record<EventListing["phase"], Parameters<typeof t>[0]>} */
const PHASES = { waiting: "waiting", running: "playing", over: "over" };
const MOST_IN_VIEW = 3;

export class Groups {
  isListed = false;
  #own = h("div", { class: "own-events" });
  #games;

  /**
   * @param {Catalogue} catalogue
   * @param {Open} open
   */
  constructor(catalogue, open) {
    this.#games = catalogue.games;
    const setUp = (/** @type {"openTournament" | "openQuiz"} */ dialog) => () =>
      import("../event/setup.js").then((setup) => setup[dialog](catalogue, open), toastUnreachable);
    this.element = h(
      "section",
      { class: "groups sheet" },
      h("div", {}, h("h2", {}, t("forGroups")), h("small", {}, t("forGroupsMeans"))),
      h(
        "div",
        { class: "buttons" },
        button({ class: "accent", onclick: setUp("openTournament") }, icon("cup"), t("tournament")),
        button({ class: "accent", onclick: setUp("openQuiz") }, icon("bulb"), t("groupQuiz")),
      ),
      this.#own,
    );
  }

  /** @param {EventListing[]} events latest first */
  show(events) {
    this.isListed = true;
    const current = events.filter(({ phase }) => phase !== "over").slice(0, MOST_IN_VIEW);
    const others = events.filter((event) => !current.includes(event));
    const list = (/** @type {EventListing[]} */ events) => events.length > 0 && h("ul", {}, events.map(this.#row));
    fill(
      this.#own,
      list(current),
      others.length > 0 && h("details", {}, h("summary", {}, t("earlierEvents")), list(others)),
    );
  }

  /** @param {EventListing} event */
  #row = ({ code, title, game, phase }) => {
    const name = title ?? this.#games.find(({ id }) => id === game)?.name ?? t("groupQuiz");
    const words = [h("strong", {}, name), h("small", {}, dotted(code, t(PHASES[phase])))];
    return h("li", {}, h("a", { href: eventPath(code) }, words, icon("forward")));
  };
}
