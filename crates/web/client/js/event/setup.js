// The dialogs that open a tournament or a quiz, and say how long it will take.

/** @import { GameListing } from "protocol" */
/** @import { Catalogue } from "../api.js" */
/** @import { Open } from "../lobby/setup.js" */
/** @import { Child } from "../ui/dom.js" */

import { lang, t } from "../i18n.js";
import { listPicker } from "../lists/picker.js";
import { checkbox, labelled, optionControl, optionWords, withLabels } from "../lobby/options.js";
import { isForExperts } from "../lobby/setup.js";
import { attemptForm } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { quoted } from "../wording.js";
import { FORMATS, planTournament, quizMinutes } from "./duration.js";
import { words } from "./words.js";

/** A lesson of 45 minutes, less settling down and joining. */
const USUAL_MINUTES = 35;
const USUAL_CLASS = 28;
const USUAL_QUESTIONS = 15;
const USUAL_SECONDS = 20;
const LONGEST_TITLE = 80;

/** @type {(name: string, label: string, value: number, min: number, max: number) => HTMLElement} */
const number = (name, label, value, min, max) =>
  optionControl({ kind: "number", name, label, default: value, min, max });

/** @type {(name: string, label: string, choices: string[][]) => HTMLElement} */
const select = (name, label, choices) =>
  labelled(
    label,
    h(
      "select",
      { name },
      choices.map(([value, text]) => h("option", { value }, text)),
    ),
  );

/**
 * @param {Catalogue} catalogue
 * @param {Open} open
 */
export function openTournament({ games, hall }, open) {
  const forTwo = games.filter(({ seats, cooperative }) => seats.includes(2) && !cooperative);
  const chosen = (/** @type {FormData} */ values) => forTwo.find(({ id }) => id === values.get("game")) ?? forTwo[0];
  const optionsOf = (/** @type {GameListing} */ game) =>
    game.options.filter((it) => it.name !== "players" && !isForExperts(it));
  const formatOf = (/** @type {FormData} */ values) => FORMATS.find((it) => it === values.get("format")) ?? FORMATS[0];
  const plan = (/** @type {FormData} */ values) =>
    planTournament(formatOf(values), Number(values.get("event-people")), Number(values.get("event-minutes")));
  const [meaning, ofGame] = [h("small"), h("div", { class: "setup" })];
  const people = number("event-people", words("people"), USUAL_CLASS, 2, 2048);
  const bots = checkbox("event-bots", words("bots"));
  openSetup(t("tournament"), open, {
    main: [
      select(
        "game",
        words("game"),
        forTwo.map(({ id, name }) => [id, name]),
      ),
      select(
        "format",
        words("format"),
        FORMATS.map((format) => [format, words(format)]),
      ),
      meaning,
      number("event-minutes", words("minutesThere"), USUAL_MINUTES, 1, 1440),
      people,
    ],
    more: [ofGame, bots, ...(hall.chat ? [checkbox("event-chat", words("chatOn"), undefined, true)] : [])],
    describe(values) {
      const [game, format, { rounds, clock, minutes }] = [chosen(values), formatOf(values), plan(values)];
      if (ofGame.dataset.game !== game.id)
        fill(ofGame, optionsOf(game).map(optionControl), game.list && listPicker(game.list));
      ofGame.dataset.game = game.id;
      fill(meaning, words(`${format}Means`));
      [people.hidden, bots.hidden] = [format === "arena", format === "knockout"];
      const takes = words(format === "arena" ? "arenaTakes" : "roundsTake", {
        rounds,
        minutes,
        clock: clock.toLocaleString(lang),
      });
      return minutes > Number(values.get("event-minutes")) ? `${takes} ${words("cutShort")}` : takes;
    },
    command(values, common) {
      const [game, format, { rounds, clock }] = [chosen(values), formatOf(values), plan(values)];
      return [
        [format, ...common, `--minutes ${values.get("event-minutes")}`, format === "swiss" && `--rounds ${rounds}`],
        [values.has("event-bots") && "--bots", !values.has("event-chat") && "--no-chat"],
        [game.id, ...optionWords(optionsOf(game), values), `--clock ${clock}+0`, listWords(values)],
      ].flat();
    },
    explain: (failure, values) => withLabels(failure, chosen(values).options),
  });
}

/**
 * @param {Catalogue} _catalogue
 * @param {Open} open
 */
export function openQuiz(_catalogue, open) {
  const picker = listPicker("questions");
  const count = number("questions", words("questionCount"), USUAL_QUESTIONS, 1, 150);
  const nearest = checkbox("nearest", words("nearest"));
  openSetup(t("groupQuiz"), open, {
    main: [picker, count, number("seconds", words("seconds"), USUAL_SECONDS, 5, 600)],
    more: [checkbox("speed", words("speed"), undefined, true), nearest],
    describe(values) {
      const listed = picker.querySelector("select")?.selectedOptions[0]?.dataset.count;
      [count.hidden, nearest.hidden] = [Boolean(listed), !listed];
      const questions = Number(listed ?? values.get("questions"));
      return words("quizTakes", { count: questions, minutes: quizMinutes(questions, Number(values.get("seconds"))) });
    },
    command: (values, common) => [
      ...[
        "quiz",
        ...common,
        `--seconds ${values.get("seconds")}`,
        listWords(values) || `--questions ${values.get("questions")}`,
      ],
      ...[!values.has("speed") && "--no-speed", values.has("nearest") && "--nearest"],
    ],
    explain: (failure) => failure,
  });
}

/** @param {FormData} values */
const listWords = (values) => Boolean(values.get("list")) && `--list ${values.get("list")}`;

/**
 * @typedef {object} Kind
 * @property {Child[]} main
 * @property {Child[]} more
 * @property {(values: FormData) => string} describe Adapts the form to its values, and says how long that will take.
 * @property {(values: FormData, common: string[]) => (string | false)[]} command The words after `/event new`.
 * @property {(failure: string, values: FormData) => string} explain
 */

/**
 * @param {string} title
 * @param {Open} open
 * @param {Kind} kind
 */
function openSetup(title, open, { main, more, describe, command, explain }) {
  const duration = h("p", { class: "caution", role: "status" });
  const named = labelled(words("title"), h("input", { name: "event-title", maxlength: LONGEST_TITLE }));
  const setup = attemptForm("setup", start, (problem) => [
    main,
    h(
      "details",
      {},
      h("summary", {}, words("moreOptions")),
      named,
      more,
      checkbox("event-nicknames", words("nicknames")),
    ),
    problem,
    h("div", { class: "buttons" }, duration, h("button", { class: "primary" }, words("open"))),
  ]);

  async function start() {
    const values = new FormData(setup);
    const name = String(values.get("event-title")).trim();
    const common = [name && `--title ${quoted(name)}`, values.has("event-nicknames") ? "--nicknames" : ""];
    const failure = await open(`/event new ${command(values, common).filter(Boolean).join(" ")}`);
    return failure && explain(failure, values);
  }

  const update = () => fill(duration, describe(new FormData(setup)));
  setup.addEventListener("input", update);
  update();
  openDialog(title, setup);
}
