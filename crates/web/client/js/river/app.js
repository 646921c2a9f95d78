// The puzzle's dealings with the hall: a private table for each game, which is found again after a reload.

/** @import { GameListing, ScoreTable, ServerMessage, State } from "protocol" */
/** @import { Send } from "../connection.js" */

import { base, noteVisit, takeHandedTable, visitNote } from "../address.js";
import { Connection } from "../connection.js";
import { lang, setLang } from "../i18n.js";
import { recall, remember } from "../preferences.js";
import { askFirst, dropQuestions } from "../ui/dialog.js";
import { Header } from "../ui/header.js";
import { chime } from "../ui/sound.js";
import { refusalText } from "../wording.js";
import { RiverPage } from "./page.js";
import { askName, showScores } from "./scores.js";
import { say } from "./words.js";

export class RiverApp {
  #connection;
  #header;
  #page;
  /** The table of the unfinished game, or empty. */
  #code = "";
  /** What has been asked of the hall and has no answer yet. @type {"opening" | "resuming" | undefined} */
  #awaited;
  #player = { name: "", account: false };
  /** What was told since the last state. After giving up, that is whether there was a way. */
  #events = "";
  /** States wait for the boat to land. */
  #shown = Promise.resolve();

  /**
   * @param {GameListing} game
   * @param {ScoreTable[]} tables
   */
  constructor(game, tables) {
    this.#setCode(takeHandedTable() ?? recall("river") ?? "");
    this.#page = new RiverPage(game, tables, {
      send: this.#send,
      open: (line) => {
        if (!this.#awaited && this.#send(line)) this.#awaited = "opening";
      },
      askForHelp: (line, label) => this.#askForHelp(line, label),
      showScores: this.#showScores,
    });
    if (visitNote("picks")) this.#page.picks = visitNote("picks");
    noteVisit("picks", undefined);
    this.#connection = new Connection(
      {
        greeted: () => this.#resume(),
        received: (message) => this.#receive(message),
      },
      ["scene", "view"],
    );
    const { request } = this.#connection;
    this.#header = new Header({
      request,
      goHome: () => location.assign(base),
      switchLanguage: () => this.#switchLanguage(),
    });
    this.#header.setTitle(game.name);
    document.title = `${game.name} · liget`;
    document.body.prepend(this.#header.element, this.#page.element);
  }

  /** @type {Send} */
  #send = (line, ask) => this.#connection.command(line, ask);

  #showScores = () => showScores(this.#page.settings.category, this.#player.name);

  /** @param {string} code */
  #setCode(code) {
    this.#code = code;
    remember("river", code);
  }

  #resume() {
    this.#page.reopen();
    this.#awaited = this.#code && this.#send(`/join ${this.#code}`) ? "resuming" : undefined;
  }

  /**
   * @param {string} line
   * @param {string} label
   */
  #askForHelp(line, label) {
    const code = this.#code;
    const proceed = () => this.#send(line) && remember("river-helped", code);
    if (recall("river-helped") === code) proceed();
    else askFirst(say("unscored"), label, proceed);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        this.#player = { name: message.name, account: message.account ?? false };
        return this.#header.setName(message.name);
      case "state":
        return this.#takeState(message);
      case "hint":
        return this.#page.hint(message.move);
      case "message":
        if (message.kind === "event") this.#events += ` ${message.text}`;
        return;
      case "lobby":
        return this.#code && !this.#awaited && this.#abandon();
      case "error":
        return this.#awaited === "resuming" ? this.#abandon() : this.#refused(refusalText(message));
    }
  }

  /** @param {string} why */
  #refused(why) {
    this.#awaited = undefined;
    this.#page.reopen();
    this.#page.tell(why, "refusal");
  }

  #abandon() {
    dropQuestions();
    this.#awaited = undefined;
    this.#setCode("");
    this.#page.reset();
    this.#page.tell(say("gone"), "result");
  }

  /** @param {State} state */
  #takeState(state) {
    if (this.#awaited === "opening" && state.phase !== "over") this.#setCode(state.table);
    if (state.table !== this.#code) return;
    const told = this.#events;
    [this.#awaited, this.#events] = [undefined, ""];
    this.#shown = this.#shown.then(() => this.#page.show(state));
    if (!state.result) return;
    const { winners, reason } = state.result;
    dropQuestions();
    this.#setCode("");
    this.#send("/leave");
    this.#shown = this.#shown.then(() => {
      if (winners.length === 0) this.#page.tell(say("gaveUp") + told, "result");
      else if (recall("river-helped") === state.table) this.#page.tell(`${reason} ${say("assisted")}`, "result");
      else this.#celebrate(reason);
    });
  }

  /** @param {string} result */
  #celebrate(result) {
    this.#page.tell(result, "result");
    chime();
    const { name, account } = this.#player;
    if (account) this.#showScores();
    else askName({ name, result, request: this.#connection.request, closed: this.#showScores });
  }

  /** The game is on the server, so only the picks have to be carried over the reload. */
  #switchLanguage() {
    setLang(lang === "hu" ? "en" : "hu");
    noteVisit("picks", this.#page.picks);
    location.reload();
  }
}
