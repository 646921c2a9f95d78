// The puzzle's page: shows the game that the server sends, and turns the buttons into lines.

/** @import { GameListing, ScoreTable, State } from "protocol" */
/** @import { Send } from "../connection.js" */
/** @import { Actions } from "./controls.js" */
/** @import { Setting, View } from "./puzzle.js" */

import { t } from "../i18n.js";
import { askFirst, openDialog, prose } from "../ui/dialog.js";
import { fill, h, refill } from "../ui/dom.js";
import { controls } from "./controls.js";
import { Ferry } from "./ferry.js";
import { CrossingList } from "./history.js";
import { Music } from "./music.js";
import { GAME, isSolvable, opening } from "./puzzle.js";
import { Settings } from "./settings.js";
import { say } from "./words.js";

/** @param {State | undefined} state */
const viewOf = (state) => /** @type {View | undefined} */ (state?.view);

/** @param {State | undefined} state */
const riverOf = (state) => state?.scene?.widgets.find((widget) => widget.kind === "river");

/**
 * @typedef {object} Hall
 * @property {Send} send
 * @property {(line: string) => void} open starts a game
 * @property {(line: string, label: string) => void} askForHelp
 * @property {() => void} showScores
 */

export class RiverPage {
  #hall;
  /** @type {Actions} */
  #actions;
  #ferry = new Ferry(
    (refusal) => (refusal ? this.tell(refusal, "refusal") : this.#advise()),
    () => this.tell(t("tapAgain"), "advice"),
  );
  #crossings = new CrossingList();
  #music = new Music();
  #message = h("p", { class: "river-message", role: "status" });
  #controls = h("div", { class: "river-controls" });
  /** @type {State | undefined} */
  #state;
  /** A crossing has been sent, or is being rowed. */
  #busy = false;
  #hint = "";
  /** Who gets back into the boat when the game is shown. @type {string[]} */
  #boarding = [];

  /**
   * @param {GameListing} game
   * @param {ScoreTable[]} tables
   * @param {Hall} hall
   */
  constructor(game, tables, hall) {
    this.#hall = hall;
    this.settings = new Settings(game, tables, () => this.reset());
    this.#actions = {
      start: () => {
        const { people, boat } = this.settings.value;
        hall.open(`/new ${GAME} --people ${people} --boat ${boat} --private`);
      },
      board: (kind) => this.#busy || this.#ferry.board(kind),
      cross: () => this.#cross(),
      undo: () => this.#busy || hall.askForHelp("/undo", say("undo")),
      hint: () => this.#busy || hall.askForHelp("/hint", say("hint")),
      giveUp: () => askFirst(say("confirmGiveUp"), say("giveUp"), () => hall.send("/resign")),
      rules: () => openDialog(game.name, prose(game.page_rules)),
      scores: hall.showScores,
      music: () => {
        this.#music.toggle();
        this.#drawControls();
      },
    };
    const stage = h("div", { class: "river-stage" }, this.#ferry.element, this.#message, this.#controls);
    this.element = h("main", { class: "river-page" }, stage, this.settings.element, this.#crossings.element);
    this.reset();
  }

  get #playing() {
    return this.#state?.phase === "playing";
  }

  /** What has been chosen and not yet sent. @type {{ setting: Setting, aboard: string[] }} */
  get picks() {
    return { setting: this.settings.value, aboard: this.#ferry.aboard };
  }

  set picks({ setting, aboard }) {
    this.settings.set(setting);
    this.reset();
    this.#boarding = aboard;
  }

  /** Shows the chosen setting, with no game. */
  reset() {
    this.#state = undefined;
    this.#ferry.show(opening(this.settings.value), 0);
    this.#settle();
  }

  /**
   * Resolves once the boat has landed.
   * @param {State} state
   */
  async show(state) {
    const [before, view, river] = [viewOf(this.#state), viewOf(state), riverOf(state)];
    if (!view || !river) return;
    const sameGame = state.table === this.#state?.table;
    // A state comes again when the player is renamed or returns; that must not empty the boat.
    if (sameGame && state.seq === this.#state?.seq && state.phase === this.#state.phase) return;
    if (sameGame && before && view.crossings === before.crossings + 1) await this.#ferry.cross();
    const hadFocus = this.#ferry.element.contains(document.activeElement);
    this.#state = state;
    this.settings.set(view);
    this.#ferry.show(river, view.boat);
    this.#ferry.aboard = this.#boarding.splice(0);
    this.#settle();
    if (hadFocus) this.#ferry.focus();
    if (!sameGame) scrollTo(0, 0);
  }

  /** @param {string} move two counts; where there is no way across, the word for giving up */
  hint(move) {
    const [missionaries, cannibals] = move.split(",").map(Number);
    if (cannibals === undefined) return this.tell(say("impossible"), "refusal");
    this.#ferry.hint({ missionaries, cannibals });
    this.#hint = say("hinted", { party: say("party", { missionaries, cannibals }) });
    this.#advise();
  }

  /** Takes input again, after a refusal or a lost connection. */
  reopen() {
    this.#setBusy(false);
  }

  /**
   * @param {string} text
   * @param {"advice" | "refusal" | "result"} kind
   */
  tell(text, kind) {
    fill(this.#message, h("span", { class: kind }, text));
  }

  #cross() {
    if (!this.#busy) this.#setBusy(this.#hall.send(this.#ferry.line, this.#state?.ask));
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    this.element.ariaBusy = String(busy);
    this.#ferry.setOpen(this.#playing && !busy);
  }

  #settle() {
    this.#hint = "";
    this.element.dataset.phase = this.#state?.phase ?? "choosing";
    this.settings.setLocked(this.#playing);
    this.#crossings.show(viewOf(this.#state) ?? { crossings: 0, history: [] });
    this.#setBusy(false);
    this.#drawControls();
    this.#advise();
  }

  #advise() {
    if (!isSolvable(this.settings.value)) this.tell(say("impossible"), "result");
    else this.tell(this.#hint || say(this.#playing ? "board" : "choose"), "advice");
  }

  #drawControls() {
    const situation = {
      playing: this.#playing,
      ended: this.#state?.phase === "over",
      onRight: riverOf(this.#state)?.boat_on_right ?? false,
      moved: Boolean(viewOf(this.#state)?.crossings),
      music: this.#music.playing,
    };
    refill(this.#controls, controls(situation, this.#actions));
  }
}
