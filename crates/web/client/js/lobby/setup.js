// The dialog that opens a table.

/** @import { GameListing, OptionListing } from "protocol" */

import { pictureUrl } from "../api.js";
import { pace } from "../deadline.js";
import { t } from "../i18n.js";
import { attemptForm } from "../ui/attempt.js";
import { openDialog, prose } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { checkbox, choice, optionControl, optionWords, withLabels } from "./options.js";
import { botStrength, rememberStrength, strengthChoice } from "./strength.js";

/** Minutes each, and seconds a move. */
const CLOCKS = [
  [1, 0],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
  [30, 0],
];

/** For a move of a slow game. */
const DAYS = [1, 3, 7, 14, 0];
const ANY_NUMBER = "any";

/** @typedef {(command: string) => Promise<string | undefined>} Open Opens a table, or says why it could not. */

/**
 * @param {GameListing} game
 * @param {Open} open
 */
export async function openSetup(game, open) {
  const list = game.list && (await import("../lists/picker.js").catch(() => undefined))?.listPicker(game.list);
  const level = strengthChoice(game);
  const rated = checkbox("rated", t("rated"), t("ratedMeans"));
  const listed = checkbox("listed", t("listed"), t("listedMeans"));
  /** @type {HTMLDetailsElement} */
  const terms = h(
    "details",
    { ontoggle: () => terms.open && terms.scrollIntoView({ block: "start" }) },
    h("summary", {}, t("terms")),
    clockChoice(),
    rated,
    listed,
    checkbox("private", t("private"), t("privateMeans")),
    game.options.filter(isForExperts).map(optionControl),
  );
  const alone = button({ type: "submit", class: "primary" }, t("play"));
  const bots = button({ type: "submit", class: "primary" }, icon("bot"), t("playComputer"));
  const friend = button({ type: "submit", class: "accent" }, icon("link"), t("invite"));
  const stranger = button({ type: "submit" }, icon("people"), t("playStranger"));
  const buttons = h("div", { class: "buttons" }, alone, bots, friend, stranger);
  const setup = attemptForm("setup", start, (problem) => [
    game.options.filter((option) => !isForExperts(option)).map((option) => optionControl(withAnyNumber(option, game))),
    list,
    level,
    terms,
    problem,
    buttons,
  ]);
  const isAnyNumber = () => new FormData(setup).get("players") === ANY_NUMBER;
  const seats = () => Number(new FormData(setup).get("players")) || game.seats[0];

  /** @param {SubmitEvent} event */
  async function start({ submitter }) {
    const values = new FormData(setup);
    const players = isAnyNumber() && submitter === friend ? ANY_NUMBER : seats();
    values.delete("players");
    const words = [submitter === stranger ? "/quick" : "/new", game.id, ...optionWords(game.options, values)];
    // Even the usual number, as another option could imply a different one.
    if (game.seats.length > 1) words.push(`--players ${players}`);
    rememberStrength(game, values);
    if (submitter === bots) words.push(`--bots ${seats() - 1} --level ${botStrength(game.id)} --best-seat`);
    if (values.get("list")) words.push(`--list ${values.get("list")}`);
    if (values.get("clock"))
      words.push(isDays(values.get("clock")) ? "--days" : "--clock", String(values.get("clock")));
    if (values.has("rated") && submitter !== alone) words.push("--rated");
    if (values.has("private") || (submitter === friend && !values.has("listed"))) words.push("--private");
    const failure = await open(words.join(" "));
    return failure && withLabels(failure, game.options);
  }

  function offerOpponents() {
    const values = new FormData(setup);
    const isSolo = seats() === 1;
    for (const part of [level, rated, listed, bots, friend, stranger]) part.hidden = isSolo;
    // Enter in a field presses the first button, even a hidden one.
    if (isSolo) buttons.prepend(alone);
    else alone.remove();
    bots.disabled = values.has("rated");
    stranger.disabled = values.has("private") || Boolean(values.get("list")) || isDays(values.get("clock"));
  }

  setup.addEventListener("input", offerOpponents);
  offerOpponents();
  (alone.parentNode ? alone : bots).autofocus = true;
  openDialog(
    game.name,
    h("div", { class: "about" }, h("img", { src: pictureUrl(game.id), alt: "" }), h("p", {}, game.summary)),
    h("details", {}, h("summary", {}, t("rules")), prose(game.page_rules)),
    setup,
  );
}

/**
 * An empty field would only puzzle most players.
 * @param {OptionListing} option
 */
export const isForExperts = (option) => option.kind === "text" && option.default === "";

/**
 * Where more than two can play, an invitation need not say how many will.
 * @param {OptionListing} option
 * @param {GameListing} game
 * @returns {OptionListing}
 */
function withAnyNumber(option, { seats }) {
  if (option.name !== "players" || option.kind !== "choice" || Math.max(...seats) <= 2) return option;
  return {
    ...option,
    familiar: ANY_NUMBER,
    choices: [{ value: ANY_NUMBER, label: t("anyNumberOf") }, ...option.choices],
  };
}

/** @param {FormDataEntryValue | null} time a clock such as `5+3`, a number of days, or nothing */
const isDays = (time) => /^\d+$/.test(String(time));

function clockChoice() {
  const clocks = CLOCKS.map(([minutes, seconds]) => ({
    value: `${minutes}+${seconds}`,
    label: t(seconds ? "minutesAndSeconds" : "minutes", { minutes, seconds }),
  }));
  const slow = DAYS.map((days) => ({ value: String(days), label: pace(days) }));
  return choice("clock", t("timeEach"), [{ value: "", label: t("noClock") }, ...clocks, ...slow], "");
}
