// One's own ratings and finished games.

/** @import { PlayedGame } from "protocol" */
/** @import { Visitor } from "./visitor.js" */

import { inPage, tablePath } from "../address.js";
import { pictureUrl } from "../api.js";
import { t as common, lang } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { button, dotted, fill, h } from "../ui/dom.js";
import { failureOf } from "../wording.js";
import { t } from "./messages.js";
import { figure } from "./visitor.js";

/** The server's page. A shorter one is the last. */
const FULL_PAGE = 20;

/** @param {Visitor} visitor */
export function openHistory({ games, request, replay }) {
  const nameOf = (/** @type {string} */ game) => games.find(({ id }) => id === game)?.name ?? game;
  const ratings = h("ul", { class: "ratings", "aria-label": t("rating") });
  const list = h("ol", { class: "past-games" });
  const foot = h("div", { class: "buttons" });

  /** @param {PlayedGame} played */
  function row(played) {
    const onclick = inPage(() => {
      dialog.close();
      replay(played.table, played.number);
    });
    const link = h(
      "a",
      { href: tablePath(played.table, played.number), onclick },
      summary(played, nameOf(played.game)),
    );
    return h("li", {}, link);
  }

  /** @param {number} [before] */
  async function load(before) {
    fill(foot);
    const reply = await request(`/history ${before ?? ""}`);
    const page = reply?.find((message) => message.type === "history");
    if (!page) return fill(foot, h("p", { class: "nothing" }, failureOf(reply)));
    fill(
      ratings,
      page.ratings.map((rating) =>
        h(
          "li",
          {},
          `${nameOf(rating.game)} `,
          rating.program && `(${t("asProgram")}) `,
          h("strong", {}, figure(rating)),
        ),
      ),
    );
    const rows = page.games.map(row);
    list.append(...rows);
    if (before) rows.at(0)?.querySelector("a")?.focus();
    if (rows.length >= FULL_PAGE) fill(foot, button({ onclick: () => load(page.games.at(-1)?.id) }, t("earlier")));
    if (list.childElementCount === 0) fill(foot, h("p", { class: "nothing" }, t("noGames")));
  }

  const dialog = openDialog(common("myGames"), ratings, list, foot);
  load();
}

/**
 * @param {PlayedGame} played
 * @param {string} name of the game
 */
function summary({ game, others, finished_at, verdict, rating_change }, name) {
  const day = new Date(finished_at * 1000).toLocaleDateString(lang, { dateStyle: "medium" });
  const company = [...new Set(others)].map((other) => other ?? t("computer")).join(", ");
  const change = rating_change?.toLocaleString(lang, { signDisplay: "always" });
  return [
    h("img", { src: pictureUrl(game), alt: "" }),
    h("div", {}, h("strong", {}, name), h("small", {}, dotted(company, day))),
    h("span", { class: `verdict ${verdict}` }, t(verdict), change && ` ${change}`),
  ];
}
