// Another game for the same people.

/** @import { GameListing, State } from "protocol" */
/** @import { Table } from "./page.js" */

import { pictureUrl } from "../api.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { button, dotted, h } from "../ui/dom.js";

/**
 * @param {State} state
 * @param {Table} table
 */
export function pickNextGame({ players, slow }, { game: present, games, hall, send }) {
  const people = players.filter((player) => player && !player.bot && (player.present || slow)).length;
  const fits = (/** @type {GameListing} */ { id, seats }) =>
    id !== present.id && !hall.pages.includes(id) && Math.max(...seats) >= people;
  const tile = (/** @type {GameListing} */ game) => {
    const onclick = () => send(["/next", game.id, ...familiarWords(game)].join(" ")) && dialog.close();
    const picture = h("img", { loading: "lazy", src: pictureUrl(game.id), alt: "", width: 160, height: 120 });
    return h("li", {}, button({ class: "game", "data-game": game.id, onclick }, picture, h("strong", {}, game.name)));
  };
  const dialog = openDialog(t("anotherGame"), h("ul", { class: "games next-games" }, games.filter(fits).map(tile)));
  // It is out of date once another game has begun.
  dialog.classList.add("passing");
}

/** @param {GameListing} game */
const familiarWords = ({ options }) =>
  options.flatMap((option) =>
    option.kind === "choice" && option.familiar ? `--${option.name} ${option.familiar}` : [],
  );

/**
 * What the others are asked, or what the player waits for.
 * @param {State} state
 * @param {Table} table
 */
export function nextGameOffer({ next_game, players, seat }, { games, send }) {
  const game = games.find(({ id }) => id === next_game?.game);
  if (!next_game || !game || !seat) return null;
  const title = t("nextGame", { game: game.name });
  const namesOf = (/** @type {boolean} */ isIn) =>
    players.flatMap((player) => (player && !player.bot && player.rematch === isIn ? player.name : [])).join(", ");
  if (players[seat - 1]?.rematch) return h("p", {}, title, h("small", {}, t("waitingFor", { names: namesOf(false) })));
  // With all its options, so that the tap agrees to nothing else if the proposal has changed meanwhile.
  const agree = () =>
    send(["/next", game.id, ...next_game.options.map((word) => (word.includes(" ") ? `"${word}"` : word))].join(" "));
  return [
    h("p", {}, title, h("small", {}, dotted(t("wantedBy", { names: namesOf(true) }), ...next_game.terms))),
    button({ class: "primary", "data-key": "accept", onclick: agree }, t("joinIn")),
  ];
}
