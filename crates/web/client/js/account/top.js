// The best players of each game.

/** @import { Standing } from "protocol" */
/** @import { Visitor } from "./visitor.js" */

import { t as common } from "../i18n.js";
import { choice } from "../lobby/options.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { failureOf } from "../wording.js";
import { t } from "./messages.js";
import { figure } from "./visitor.js";

/** @param {Visitor} visitor */
export function openTop({ games, name, request }) {
  const contested = games.filter(({ seats }) => seats[0] > 1).map(({ id, name }) => ({ value: id, label: name }));
  const picker = choice("game", t("game"), contested, contested[0].value);
  const list = h("div", { class: "standings", "aria-live": "polite" });
  const show = async (/** @type {string} */ game) => {
    const reply = await request(`/top ${game}`);
    const standings = reply?.find((message) => message.type === "top")?.standings ?? [];
    if (standings.length === 0) return fill(list, h("p", { class: "nothing" }, failureOf(reply) ?? t("noStandings")));
    const isUnsure = standings.some(({ rating }) => rating.provisional);
    fill(list, table(standings, name), isUnsure && h("small", {}, t("provisional")));
  };
  picker.addEventListener("change", ({ target }) => show(/** @type {HTMLSelectElement} */ (target).value));
  openDialog(common("topLists"), picker, list);
  show(contested[0].value);
}

/**
 * @param {Standing[]} standings
 * @param {string} reader
 */
function table(standings, reader) {
  const head = [t("place"), t("player"), t("rating"), t("games")].map((title) => h("th", {}, title));
  const rows = standings.map(({ name, rating }, index) => {
    const cells = [`${index + 1}.`, name, figure(rating), String(rating.games)].map((text) => h("td", {}, text));
    return h("tr", { "aria-current": name === reader && "true" }, cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
