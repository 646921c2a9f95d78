// An event for the back of a room.

/** @import { QuizQuestion, QuizResult, ServerMessage } from "protocol" */
/** @import { Catalogue } from "../../api.js" */
/** @import { Event } from "../live.js" */

import { addressedEvent } from "../../address.js";
import { Connection } from "../../connection.js";
import { lang } from "../../i18n.js";
import { recall } from "../../preferences.js";
import { button, dotted, fill, h, redraw } from "../../ui/dom.js";
import { guardAgainstDoubleTap } from "../../ui/double-tap.js";
import { toast } from "../../ui/notices.js";
import { refusalText } from "../../wording.js";
import { invitation } from "../invitation.js";
import { kindOf, nextStep, progressOf, Timers, timer, withQuestion } from "../live.js";
import { choiceList, pauseSign, spreadOf, wording } from "../quiz.js";
import { bracket, podium, ranking, roster } from "../standings.js";
import { words } from "../words.js";
import { Boards } from "./boards.js";

/** What fits, in letters that can be read from afar. */
const [MOST_NAMES, MOST_RANKS, MOST_RANKS_BESIDE, MOST_RANKS_IN_QUIZ] = [64, 36, 12, 8];
/** In a round of a bracket. */
const MOST_PLACES = 16;
/** What does not fit is set at these parts of its size, one after another. */
const SHRINKS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
/** A presenter's remote sends the last. */
const NEXT_KEYS = ["ArrowRight", "PageDown"];

export class Projector {
  #code = addressedEvent();
  #catalogue;
  #connection;
  /** @type {Event | undefined} */
  #event;
  #heading = h("div", { class: "titles" });
  #corner = h("div", { class: "corner" });
  #stage = h("section", { class: "centre" });
  #side = h("section", { class: "side" });
  #count = h("p", { class: "count-in" });
  #control = h("div", { class: "control" });
  #boards = new Boards();
  #root = h("main", { class: "projector" });
  #timers = new Timers(this.#root);

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    document.documentElement.lang = lang;
    document.body.prepend(this.#root);
    this.#connection = new Connection({
      projector: words("projector"),
      greeted: () => this.#follow(),
      received: (message) => this.#receive(message),
    });
    new ResizeObserver(() => this.#fit()).observe(this.#root);
    addEventListener(
      "keydown",
      ({ key, repeat }) => NEXT_KEYS.includes(key) && !repeat && this.#control.querySelector("button")?.click(),
    );
  }

  #follow() {
    this.#event = undefined;
    this.#connection.send(`/event watch ${this.#code}`);
    const [code, key] = recall("hosting")?.split(" ") ?? [];
    if (code === this.#code) this.#connection.send(`/event host ${key}`);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "event") this.#show(message);
    if (message.type === "question" && this.#event && this.#event.question?.number !== message.number)
      this.#show(withQuestion(this.#event, message));
    if (message.type === "error" && this.#event) toast(refusalText(message), "error");
    else if (message.type === "error" || message.type === "event_left") {
      this.#event = undefined;
      const again = button({ onclick: () => this.#follow() }, words("openAgain"));
      fill(
        this.#root,
        h("div", { class: "gone" }, h("p", {}, words(message.type === "error" ? "noSuchEvent" : "closedHere")), again),
      );
    }
  }

  /** @param {Event} event */
  #show(event) {
    this.#event = event;
    this.#timers.set(event);
    if (!this.#stage.isConnected) {
      const header = h("header", {}, this.#heading, this.#control, this.#corner);
      fill(this.#root, header, h("div", { class: "body" }, this.#side, this.#stage, this.#boards.element));
    }
    const { phase, title, joinable, question, games, standings, ends_in, next_in } = event;
    const kind = kindOf(event, this.#catalogue);
    const view = viewOf(event);
    this.#root.dataset.view = view;
    document.title = `${title ?? kind} · liget`;

    const progress = dotted(title && kind, phase !== "waiting" && progressOf(event));
    const clocks = [phase === "running" && ends_in !== null, !question && next_in !== null];
    redraw(this.#heading, [title, kind, progress, clocks], () => [
      h("h1", {}, title ?? kind),
      h(
        "p",
        {},
        progress && h("span", {}, progress),
        clocks[0] && h("span", {}, `${words("timeLeft")} `, timer("end")),
        clocks[1] && h("span", {}, `${words("nextRoundIn")} `, timer("next")),
      ),
    ]);
    redraw(
      this.#corner,
      [phase, joinable],
      () => phase === "running" && joinable && invitation(this.#code, this.#catalogue.hall),
    );
    const step = event.host_key ? nextStep(event) : undefined;
    const onclick = () => step && this.#connection.command(step.line) && guardAgainstDoubleTap();
    redraw(
      this.#control,
      step ?? null,
      () => step && button({ class: "primary", "data-key": "next", onclick }, step.label),
    );
    redraw(this.#stage, [view, question, event.paused, phase === "over" && standings], () => this.#drawStage(event));
    redraw(this.#side, [view, standings, event.entrants, event.bracket], () => drawSide(event, view));
    fill(this.#count, words("answered", { count: event.answered ?? 0, of: event.entrants }));
    this.#boards.show(view === "boards" ? games : []);
    this.#fit();
    this.#timers.draw();
  }

  #fit() {
    for (const part of [this.#stage, this.#side]) {
      SHRINKS.find((shrink) => {
        part.style.setProperty("--shrink", String(shrink));
        return part.scrollHeight <= part.clientHeight + 1 && part.scrollWidth <= part.clientWidth + 1;
      });
    }
  }

  /** @param {Event} event */
  #drawStage({ phase, paused, question, standings }) {
    if (phase !== "running") return phase === "over" ? podium(standings) : invitation(this.#code, this.#catalogue.hall);
    if (!question) return null;
    if (question.result) return [wording(question), spreadOf(question, fitForAll(question, question.result))];
    if (paused) return [wording(question), pauseSign()];
    const how = h("p", { class: "how" }, words(question.kind === "nearest" ? "guessOnPhone" : "typeOnPhone"));
    return [wording(question), question.choices ? choiceList(question.choices) : how, this.#count];
  }
}

/** @param {Event} event */
function viewOf({ phase, format, games, question }) {
  if (phase !== "running") return phase;
  if (format === "arena" || games.some(({ winners }) => !winners)) return "boards";
  if (!question) return "pause";
  return question.result ? "answer" : "question";
}

/**
 * @param {Event} event
 * @param {string} view
 */
function drawSide(event, view) {
  const { standings, bracket: rounds } = event;
  if (view === "waiting" || view === "question") return view === "waiting" && roster(event, undefined, MOST_NAMES);
  if (rounds && view !== "over") {
    const from = rounds.findIndex(({ length }) => length <= MOST_PLACES);
    // Beside the boards, there is room for this round and the next.
    if (from >= 0) return view === "boards" ? bracket(event, rounds.length - 1, 2) : bracket(event, from);
  }
  const most = { pause: MOST_RANKS, answer: MOST_RANKS_IN_QUIZ }[view] ?? MOST_RANKS_BESIDE;
  return ranking(standings.slice(0, most));
}

/**
 * No one entrant can put words of their own on the wall.
 * @param {QuizQuestion} question
 * @param {QuizResult} result
 */
const fitForAll = ({ kind }, { answers, spread }) => ({
  answers,
  spread: spread.filter(({ right, count }) => kind !== "text" || right || count > 1),
});
