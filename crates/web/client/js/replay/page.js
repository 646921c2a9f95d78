// A finished game, move by move.

/** @import { GameListing, MatchRecord, State } from "protocol" */

import { exportUrl, fetchPosition } from "../api.js";
import { t as common, lang } from "../i18n.js";
import { botStrength } from "../lobby/strength.js";
import { SceneView } from "../scene/view.js";
import { playerList, seatPlayers } from "../table/players.js";
import { statusOf } from "../table/status.js";
import { tool } from "../table/tools.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { withoutCommands } from "../wording.js";
import { t } from "./messages.js";
import { finalState, keepsake } from "./record.js";
import { ReviewPanel } from "./review.js";
import { Transport } from "./transport.js";

const GONE = 410;

/**
 * @typedef {object} Replay
 * @property {MatchRecord} record
 * @property {GameListing} game
 * @property {string} reader Who sees their own seat's view first, if they played.
 * @property {() => void} goHome
 * @property {(() => void) | undefined} toTable
 * @property {(code: string, number: number) => void} replay
 * @property {(command: string) => Promise<string | undefined>} open Asks for a new table, and gives any failure.
 */

export class ReplayPage {
  #game;
  #transport;
  #review;
  #export;
  #seat;
  /** What was told at each step. */
  #narration;
  #entries;
  #scene = new SceneView();
  #players = h("ol", { class: "players", "aria-label": common("players") });
  #tabletop = h("section", { class: "tabletop", "aria-label": common("board") });
  #status = h("div", { class: "status", role: "status", tabindex: 0 });
  #isLoading = false;
  #hasPositions = true;

  /** @param {Replay} replay */
  constructor(replay) {
    const { record, game, reader } = replay;
    this.record = record;
    this.#game = game;
    this.#narration = narration(record);
    this.#transport = new Transport(record.moves.length, () => this.#show());
    this.#review = new ReviewPanel(record, record.players.indexOf(reader) + 1, {
      seek: (step) => this.#transport.seek(step),
      changed: () => this.#show(),
      playOn: async (steps) => {
        const failure = await replay.open(`/playon ${record.table} #${record.number} ${steps} ${botStrength(game.id)}`);
        if (failure) toast(failure, "error");
      },
    });
    const file = record.export?.toUpperCase();
    this.#export = file ? h("a", { class: "export", download: true }, icon("download"), file) : undefined;
    this.#entries = this.#narration.map((text, step) => {
      const onclick = () => this.#transport.seek(step);
      return button({ tabindex: -1, onclick }, h("small", {}, String(step)), text);
    });
    this.#seat = String(record.players.indexOf(reader) + 1 || "");
    const viewers = [t("spectator"), ...record.players].map((name, seat) => [String(seat || ""), name]);
    const view = picker(t("view"), viewers, this.#seat, (seat) => {
      this.#seat = seat;
      this.#show();
    });
    const moves = h("div", { class: "lines", role: "group", "aria-label": t("moves"), tabindex: 0 }, this.#entries);
    this.element = h(
      "div",
      { class: "table replay" },
      this.#players,
      this.#tabletop,
      this.#status,
      h(
        "div",
        { class: "deck" },
        this.#review.element,
        this.#transport.element,
        h("div", { class: "pickers" }, view, gamePicker(replay)),
      ),
      h(
        "div",
        { class: "tools" },
        tool("info", t("details"), () => openDetails(record)),
        record.reviewable && tool("bulb", t("review"), () => this.#review.toggle()),
        this.#export,
        button(
          { class: "primary", onclick: replay.toTable ?? replay.goHome },
          replay.toTable ? t("toTable") : common("toLobby"),
        ),
      ),
      h("aside", { class: "journal" }, h("h2", {}, t("moves")), moves),
    );
    document.title = `${common("replay")} · ${game.name} · liget`;
    requestAnimationFrame(() => this.#show());
  }

  close() {
    this.#transport.close();
    this.#review.close();
  }

  #show() {
    const { step } = this.#transport;
    for (const [index, entry] of this.#entries.entries()) {
      entry.ariaCurrent = index === step ? "step" : null;
      entry.classList.toggle("mistake", Boolean(this.#review.mistakeAt(index)));
    }
    this.#export?.setAttribute("href", exportUrl(this.record, lang) + (this.#review.isReady ? "&marks=true" : ""));
    const words = this.#review.show(step) ?? (step < this.record.moves.length && this.#narration[step]);
    fill(this.#status, words ? h("p", { class: "prompt" }, words) : statusOf(finalState(this.record)));
    // Last, as the list has only the room that the review and the status leave.
    this.#entries[step].scrollIntoView({ block: "nearest" });
    this.#load();
  }

  /** One position at a time, so that a dragged slider skips those that it has passed. */
  async #load() {
    if (this.#isLoading || !this.#hasPositions) return;
    const [step, seat, corrected] = [this.#transport.step, this.#seat, this.#review.corrected];
    this.#isLoading = true;
    await fetchPosition(this.record, corrected ? step - 1 : step, seat, lang, corrected?.better).then(
      (state) => this.#draw(state, step),
      (error) => this.#explain(error),
    );
    this.#isLoading = false;
    if (step !== this.#transport.step || seat !== this.#seat || corrected !== this.#review.corrected) this.#load();
  }

  /**
   * @param {State} state
   * @param {number} step
   */
  #draw(state, step) {
    const players = state.players.map((player) => player && { ...player, present: true, rematch: false, wins: 0 });
    fill(this.#players, playerList({ ...state, players, seat: null }));
    if (!this.#scene.element.isConnected) fill(this.#tabletop, this.#scene.element);
    if (state.scene) this.#scene.show(state.scene, { seat: state.seat, lookBack: true });
    seatPlayers(this.#players, this.#tabletop);
    this.element.dataset.seq = String(step);
  }

  /** @param {Error} error */
  #explain({ cause }) {
    if (cause !== GONE) return toast(t("notLoaded"), "error");
    this.#hasPositions = false;
    fill(this.#players, playerList(finalState(this.record)));
    fill(this.#tabletop, keepsake(this.#game, t("otherRules")));
  }
}

/** @param {MatchRecord} record */
function narration({ opening, moves, players, result }) {
  const told = moves.map(({ events, move, seat }, index) => {
    const text = events.join("\n");
    const untold = index === moves.length - 1 ? result.reason : `${players[seat - 1]}: ${move}`;
    return (move.startsWith("/") ? withoutCommands(text) : text) || untold;
  });
  return [opening.join("\n") || t("start"), ...told];
}

/**
 * @param {string} label
 * @param {string[][]} choices each a value and its name
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function picker(label, choices, chosen, choose) {
  const options = choices.map(([value, name]) => h("option", { value, selected: value === chosen }, name));
  return h(
    "label",
    {},
    h("small", {}, label),
    h("select", { onchange: ({ target }) => choose(target.value) }, options),
  );
}

/** @param {Replay} replay */
function gamePicker({ record: { table, number, games: count }, replay }) {
  const games = Array.from({ length: count }, (_, at) => [String(at + 1), t("gameNumber", { number: at + 1, count })]);
  return count > 1 && picker(t("game"), games, String(number), (chosen) => replay(table, Number(chosen)));
}

/** @param {MatchRecord} record */
function openDetails({ table, seed, seed_hash }) {
  const facts = [
    [common("tableCode"), table],
    [t("seed"), seed],
    [t("seedHash"), seed_hash],
  ].flatMap(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]);
  openDialog(t("details"), h("dl", { class: "facts" }, facts), h("small", {}, t("fairness")));
}
