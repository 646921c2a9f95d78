// Another game for the same people.

/** @import { GameListing, NextGame, State } from "protocol" */
/** @import { Table } from "./page.js" */

import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { checkbox, optionControl, optionWords } from "../lobby/options.js";
import { isForExperts } from "../lobby/setup.js";
import { openDialog } from "../ui/dialog.js";
import { button, dotted, form, h } from "../ui/dom.js";
import { isBuiltIn } from "./kinds.js";

/**
 * @param {State} state
 * @param {Table} table
 */
export function pickNextGame({ players, slow }, { games, hall, send }) {
  const people = players.filter((player) => player && !isBuiltIn(player) && (player.present || slow)).length;
  const fits = (/** @type {GameListing} */ { id, seats }) => !hall.pages.includes(id) && Math.max(...seats) >= people;
  const asksFirst = checkbox("options", t("optionsFirst"));
  const tile = (/** @type {GameListing} */ game) => {
    const settings = settingsOf(game, (words) => send(["/next", game.id, ...words].join(" ")) && dialog.close());
    const onclick = () => (asksFirst.querySelector("input")?.checked ? settings.open() : settings.propose());
    const picture = h("img", { loading: "lazy", src: pictureUrl(game.id), alt: "", width: 160, height: 120 });
    return h("li", {}, button({ class: "game", "data-game": game.id, onclick }, picture, h("strong", {}, game.name)));
  };
  const tiles = h("ul", { class: "games next-games" }, games.filter(fits).map(tile));
  const dialog = openPassing(t("anotherGame"), asksFirst, tiles);
}

/**
 * It is out of date once another game has begun.
 * @param {string} title
 * @param {...HTMLElement} content
 */
function openPassing(title, ...content) {
  const dialog = openDialog(title, ...content);
  dialog.classList.add("passing");
  return dialog;
}

/**
 * A game's options, from the familiar ones on.
 * @param {GameListing} game
 * @param {(words: string[]) => unknown} send
 */
function settingsOf(game, send) {
  const options = game.options.filter((option) => option.name !== "players" && !isForExperts(option));
  const propose = () => {
    const values = new FormData(settings);
    settings.closest("dialog")?.close();
    send([...optionWords(options, values), ...(values.has("seats") ? ["--players", "any"] : [])]);
  };
  const settings = form(
    "setup",
    propose,
    options.map(optionControl),
    Math.max(...game.seats) > 2 && checkbox("seats", t("seatsFirst"), t("seatsFirstMeans")),
    h("div", { class: "buttons" }, button({ type: "submit", class: "primary" }, t("propose"))),
  );
  return { propose, open: () => openPassing(game.name, settings) };
}

/**
 * With all its options, so that a tap agrees to nothing else if the proposal has changed meanwhile.
 * @param {NextGame} proposed
 */
export const agreement = ({ game, options }) =>
  ["/next", game, ...options.map((word) => (word.includes(" ") ? `"${word}"` : word))].join(" ");

/**
 * What the others are asked, or what the player waits for.
 * @param {State} state
 * @param {Table} table
 */
export function nextGameOffer({ next_game, players, seat, slow }, { games }) {
  const game = games.find(({ id }) => id === next_game?.game);
  if (!next_game || !game) return null;
  const namesOf = (/** @type {boolean} */ isIn) =>
    players
      .flatMap((it) => (it && !isBuiltIn(it) && it.rematch === isIn && (it.present || slow) ? it.name : []))
      .join(", ");
  const isIn = seat && players[seat - 1]?.rematch;
  const waiting = namesOf(false) ? t("notYetIn", { names: namesOf(false) }) : t("awaitingAnswer");
  const standing = isIn ? waiting : t("wantedBy", { names: namesOf(true) });
  return h("p", {}, t("nextGame", { game: game.name }), h("small", {}, dotted(standing, ...next_game.terms)));
}
