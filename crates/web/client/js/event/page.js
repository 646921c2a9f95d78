// What an entrant, a host or a watcher sees of an event, away from its tables.

/** @import { Catalogue } from "../api.js" */
/** @import { Request, Send } from "../connection.js" */
/** @import { Event, Question } from "./live.js" */

import { base } from "../address.js";
import { lang, t } from "../i18n.js";
import { button, dotted, fill, h, redraw } from "../ui/dom.js";
import { chime } from "../ui/sound.js";
import { Answering } from "./answering.js";
import { hostBar, hostPanel, manageEntrant } from "./hosting.js";
import { kindOf, progressOf, Timers, timer, withQuestion } from "./live.js";
import { Place } from "./place.js";
import { bracket, gameList, podium, ranking, roster } from "./standings.js";
import { words } from "./words.js";

/**
 * @typedef {object} Hall
 * @property {string} code
 * @property {() => Catalogue} catalogue
 * @property {Send} send
 * @property {Request} request
 */

export class EventPage {
  #hall;
  /** @type {Event | undefined} */
  #event;
  #progress = h("p", { class: "progress" });
  #hosting = h("section", { class: "sheet" });
  #podium = h("section");
  #bracket = h("section", { class: "sheet" });
  #games = h("section", { class: "sheet" });
  #standings = h("section", { class: "sheet" });
  #bar = h("div", { class: "host-bar" });
  #answering;
  #place;
  element = h("div", { class: "event-page" });
  #timers = new Timers(this.element);

  /** @param {Hall} hall */
  constructor(hall) {
    this.#hall = hall;
    this.#answering = new Answering(hall.send);
    this.#place = new Place(hall);
  }

  get title() {
    return this.#event ? (this.#event.title ?? kindOf(this.#event, this.#hall.catalogue())) : this.#hall.code;
  }

  get ownTable() {
    return this.#event?.you?.table;
  }

  /**
   * @param {Event} event
   * @param {boolean} isBack whether the connection is new, so that an answer on its way may have been lost
   */
  update(event, isBack = false) {
    const [wasAt, isAt] = [this.#event, event].map((it) =>
      dotted(it?.phase, it?.question?.text, it?.question?.result && "✓"),
    );
    if (isBack) this.#answering.forgetUnconfirmed();
    this.#event = event;
    this.#timers.set(event);
    this.render();
    if (wasAt !== isAt && this.element.isConnected) scrollTo(0, 0);
  }

  /** @param {Question} question */
  ask(question) {
    if (!this.#event || this.#event.question?.number === question.number) return;
    this.update(withQuestion(this.#event, question));
    if (question.ask) chime();
  }

  /** @param {number} number */
  confirmAnswer(number) {
    this.#answering.confirm(number);
    this.render();
  }

  /**
   * @param {string} why
   * @param {() => void} retry
   */
  shutOut(why, retry) {
    this.#event = undefined;
    const home = button({ onclick: () => location.assign(base) }, t("toLobby"));
    const ways = h("div", { class: "buttons" }, button({ class: "primary", onclick: retry }, words("openAgain")), home);
    fill(this.element, h("section", { class: "sheet outside" }, h("p", { role: "alert" }, why), ways));
  }

  close() {}

  render() {
    const event = this.#event;
    if (!event) return;
    if (this.#progress.parentNode !== this.element) {
      const own = [this.#progress, this.#podium, this.#answering.element, this.#place.element, this.#hosting];
      fill(this.element, own, this.#bracket, this.#games, this.#standings, this.#bar);
    }
    const { phase, format, standings, games, you, host_key, question, paused } = event;
    const { send, catalogue } = this.#hall;
    const isAsking = phase === "running" && Boolean(question) && !question?.result;
    const manage = host_key ? (/** @type {string} */ name) => manageEntrant(name, this.#hall) : undefined;
    Object.assign(this.element.dataset, { phase, role: host_key ? "host" : you ? "entrant" : "watcher" });
    if (this.element.isConnected) document.title = `${this.title} · liget`;

    const progress = dotted(event.title && kindOf(event, catalogue()), progressOf(event));
    const hasEnd = phase === "running" && event.ends_in !== null;
    redraw(this.#progress, [progress, hasEnd], () => [h("span", {}, progress), hasEnd && timer("end")]);
    redraw(this.#podium, [lang, phase === "over" && standings], () => phase === "over" && podium(standings));
    this.#answering.show(event);
    this.#place.show(event);
    redraw(this.#hosting, [lang, host_key, phase, Boolean(you)], () => host_key && hostPanel(event, this.#hall));
    redraw(
      this.#bracket,
      [lang, event.bracket],
      () => event.bracket && [h("h2", {}, words("bracket")), bracket(event)],
    );
    const shownGames = phase === "running" ? games : [];
    const watch = (/** @type {string} */ table) => send(`/watch ${table}`);
    redraw(
      this.#games,
      [lang, shownGames],
      () => shownGames.length > 0 && [h("h2", {}, words("games")), gameList(games, watch)],
    );
    redraw(this.#standings, [lang, phase, standings, event.entrants, you?.name, host_key, isAsking], () => {
      const hint = manage && standings.length > 0 && h("small", {}, words("tapToManage"));
      if (phase === "waiting") return [roster(event, manage), hint];
      return (
        (!isAsking || Boolean(manage)) && [h("h2", {}, words("standings")), ranking(standings, you?.name, manage), hint]
      );
    });
    const stage = [phase, format, paused, event.round, isAsking, event.next_in === null];
    redraw(this.#bar, [lang, host_key, stage], () => host_key && hostBar(() => this.#event ?? event, this.#hall));
    this.#timers.draw();
  }
}
