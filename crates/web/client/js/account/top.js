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
  const lists = [
    { value: "", label: t("people") },
    { value: "--bots", label: t("programs") },
  ];
  const among = choice("among", t("among"), lists, "");
  const chosen = { game: contested[0].value, among: "" };
  const show = async () => {
    const reply = await request(`/top ${chosen.game} ${chosen.among}`.trim());
    const standings = reply?.find((message) => message.type === "top")?.standings ?? [];
    if (standings.length === 0) return fill(list, h("p", { class: "nothing" }, failureOf(reply) ?? t("noStandings")));
    const isUnsure = standings.some(({ rating }) => rating.provisional);
    fill(list, table(standings, name), isUnsure && h("small", {}, t("provisional")));
  };
  picker.addEventListener("change", ({ target }) => {
    chosen.game = /** @type {HTMLSelectElement} */ (target).value;
    show();
  });
  among.addEventListener("change", ({ target }) => {
    chosen.among = /** @type {HTMLInputElement} */ (target).value;
    show();
  });
  openDialog(common("topLists"), picker, among, list);
  show();
}

/**
 * @param {Standing[]} standings
 * @param {string} reader
 */
function table(standings, reader) {
  const head = [t("place"), t("player"), t("rating"), t("games")].map((title) => h("th", {}, title));
  const rows = standings.map(({ name, anchor, rating }, index) => {
    const games = anchor ? t("builtIn") : String(rating.games);
    const cells = [`${index + 1}.`, name, figure(rating), games].map((text) => h("td", {}, text));
    return h("tr", { "aria-current": name === reader && !anchor && "true" }, cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
