// The dialog that opens a table.

/** @import { GameListing } from "protocol" */
/** @import { Send } from "../connection.js" */

import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { recall, remember } from "../preferences.js";
import { openDialog, prose } from "../ui/dialog.js";
import { fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { checkbox, choice, optionControl, optionWords } from "./options.js";

export const botLevel = () => recall("level") ?? "2";

/**
 * @param {GameListing} game
 * @param {Send} send
 */
export function openSetup(game, send) {
  const levels = [t("level1"), t("level2"), t("level3")].map((label, index) => ({ value: String(index + 1), label }));
  const level = choice("level", t("level"), levels, botLevel());
  const buttons = h("div", { class: "buttons" });
  const setup = form(
    "setup",
    start,
    game.options.map(optionControl),
    level,
    checkbox("private", t("private")),
    buttons,
  );
  const seats = () => Number(new FormData(setup).get("players") ?? game.seats[0]);

  /** @param {SubmitEvent} event */
  function start({ submitter }) {
    const values = new FormData(setup);
    const words = ["/new", game.id, ...optionWords(game.options, values)];
    remember("level", String(values.get("level")));
    if (submitter?.getAttribute("value") === "bots") words.push(`--bots ${seats() - 1} --level ${botLevel()}`);
    if (values.has("private")) words.push("--private");
    dialog.close();
    send(words.join(" "));
  }

  function offerOpponents() {
    level.hidden = seats() === 1;
    if (level.hidden) return fill(buttons, h("button", { class: "primary", autofocus: true }, t("play")));
    fill(
      buttons,
      h("button", { class: "primary", value: "bots", autofocus: true }, icon("bot"), t("playComputer")),
      h("button", { class: "accent" }, icon("link"), t("invite")),
    );
  }

  setup.addEventListener("input", offerOpponents);
  offerOpponents();
  const dialog = openDialog(
    game.name,
    h("div", { class: "about" }, h("img", { src: pictureUrl(game.id), alt: "" }), h("p", {}, game.summary)),
    h("details", {}, h("summary", {}, t("rules")), prose(game.rules)),
    setup,
  );
}
