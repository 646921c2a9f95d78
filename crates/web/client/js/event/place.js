// A person's own part: joining, and then their place and what comes next.

/** @import { EventPlace } from "protocol" */
/** @import { Event } from "./live.js" */
/** @import { Hall } from "./page.js" */

import { lang, t } from "../i18n.js";
import { recall, remember } from "../preferences.js";
import { attemptForm } from "../ui/attempt.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { failureOf } from "../wording.js";
import { figure, timer } from "./live.js";
import { words } from "./words.js";

const LONGEST_NAME = 24;

export class Place {
  element = h("section", { class: "sheet own-part" });
  /** It outlasts a redraw. */
  #field = nameField(recall("entrant") ?? "");
  #hall;

  /** @param {Hall} hall */
  constructor(hall) {
    this.#hall = hall;
  }

  /** @param {Event} event */
  show(event) {
    const { you, phase, joinable, nicknames, host_key, format, next_in } = event;
    const isQuizRunning = format === "quiz" && phase === "running";
    this.element.classList.toggle("joining", !you);
    redraw(this.element, [lang, you, phase, joinable, nicknames, host_key, you && next_in === null], () => {
      if (you)
        return !isQuizRunning && (phase === "waiting" ? this.#waiting(you, nicknames) : this.#standing(you, event));
      if (host_key || phase === "over") return null;
      return joinable ? joinForm(this.#hall, nicknames ? undefined : this.#field) : h("p", {}, words("onlyWatching"));
    });
  }

  /**
   * @param {EventPlace} you
   * @param {boolean} nicknames
   */
  #waiting({ name }, nicknames) {
    const rename = () => openDialog(words("changeName"), joinForm(this.#hall, nameField(name), t("save")));
    const ways = [!nicknames && button({ class: "quiet", onclick: rename }, words("changeName")), this.#leaveButton()];
    return [
      h("h2", {}, words("youAreIn", { name })),
      h("p", {}, words("waitForHost")),
      h("div", { class: "buttons" }, ways),
    ];
  }

  /**
   * @param {EventPlace} you
   * @param {Event} event
   */
  #standing(you, { phase, format, next_in }) {
    const { name, rank, points, table } = you;
    const score = (/** @type {string} */ label, /** @type {string} */ value) =>
      h("p", {}, h("small", {}, label), h("strong", {}, value));
    const scores = h(
      "div",
      { class: "scores" },
      score(words("place"), `${rank}.`),
      score(words("points"), figure(points)),
    );
    if (phase === "over") return [h("h2", {}, words("thanks", { name })), scores];
    return [
      h("h2", {}, name),
      scores,
      h("p", { role: "status" }, whatComes(you, format === "arena")),
      next_in !== null && h("p", { class: "next-in" }, `${words("nextRoundIn")} `, timer("next")),
      table && button({ class: "primary", onclick: () => this.#hall.send(`/join ${table}`) }, words("toGame")),
      !you.out && this.#leaveButton(),
    ];
  }

  #leaveButton() {
    const onclick = () => askFirst(words("confirmLeave"), words("leave"), () => this.#hall.send("/event leave"));
    return button({ class: "quiet", onclick }, words("leave"));
  }
}

/**
 * @param {EventPlace} you
 * @param {boolean} isArena
 */
function whatComes({ table, opponent, bye, out }, isArena) {
  if (opponent) return words(table ? "playingNow" : "nextOpponent", { name: opponent });
  if (out || bye) return words(out ? "out" : "bye");
  return words(isArena ? "waitForOpponent" : "waitForOthers");
}

/** @param {string} value */
export const nameField = (value) => h("input", { value, required: true, maxlength: LONGEST_NAME, autocomplete: "off" });

/**
 * @param {Hall} hall
 * @param {HTMLInputElement} [field] none if names are made up
 */
export function joinForm({ code, request }, field, label = words("join")) {
  async function join() {
    const name = field?.value.trim() ?? "";
    const failure = failureOf(await request(`/event join ${code} ${name}`));
    if (name && !failure) remember("entrant", name);
    return failure;
  }
  const asked = field ? h("label", {}, words("yourName"), field) : h("p", {}, words("getsNickname"));
  return attemptForm("join", join, (problem) => [asked, problem, h("button", { class: "primary" }, label)]);
}
