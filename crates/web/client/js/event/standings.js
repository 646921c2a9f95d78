// Who takes part and how they stand, for phones and for the projector.

/** @import { EventGame, EventStanding } from "protocol" */
/** @import { Event } from "./live.js" */

import { t } from "../i18n.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { figure } from "./live.js";
import { words } from "./words.js";

/** @typedef {((name: string) => void) | undefined} Manage What a tap on a name does, for a host. */

const PODIUM = 3;
/** More who share a step than this are only counted. */
const MOST_ON_A_STEP = 4;

/**
 * @param {string} name
 * @param {Manage} manage
 */
function nameOf(name, manage) {
  const attributes = { class: "name", "data-key": `name ${name}`, "aria-label": words("manage", { name }) };
  return manage ? button({ ...attributes, onclick: () => manage(name) }, name) : h("span", { class: "name" }, name);
}

/**
 * Those who have joined, before the start.
 * @param {Event} event
 * @param {Manage} [manage]
 */
export function roster({ standings, entrants }, manage, most = standings.length) {
  const shown = standings.slice(0, most);
  const names = shown.map(({ name, away }) => h("li", { class: away && "away" }, nameOf(name, manage)));
  const rest = entrants > shown.length && h("li", {}, words("andMore", { count: entrants - shown.length }));
  return [
    h("h2", {}, words("joined", { count: entrants })),
    entrants > 0 ? h("ul", { class: "entrant-list" }, names, rest) : h("p", { class: "hush" }, words("nobodyYet")),
  ];
}

/**
 * @param {EventStanding[]} standings
 * @param {string} [own] the reader's name
 * @param {Manage} [manage]
 */
export function ranking(standings, own, manage) {
  const rows = standings.map(({ rank, name, points, away }) =>
    h(
      "li",
      { "aria-current": name === own && "true", class: away && "away" },
      h("span", { class: "rank" }, `${rank}.`),
      nameOf(name, manage),
      away && h("small", {}, words("away")),
      h("strong", { class: "points" }, figure(points)),
    ),
  );
  return h("ol", { class: "ranking", "aria-label": words("standings") }, rows);
}

/** @param {EventStanding[]} standings */
export function podium(standings) {
  const steps = Array.from({ length: PODIUM }, (_, index) => standings.filter(({ rank }) => rank === index + 1));
  const step = (/** @type {EventStanding[]} */ level) => {
    const [{ rank, points, reached }, rest] = [level[0], level.length - MOST_ON_A_STEP];
    const names = level.slice(0, MOST_ON_A_STEP).map(({ name }) => h("strong", {}, name));
    const block = h("div", {}, h("b", {}, `${rank}.`), !reached && figure(points));
    const more = rest > 0 && h("small", {}, words("andMore", { count: rest }));
    return h("li", { "data-rank": rank }, rank === 1 && icon("crown"), names, more, block);
  };
  return h("ol", { class: "podium" }, steps.filter((level) => level.length > 0).map(step));
}

/**
 * @param {Event} event a knockout
 * @param {number} [from] the first round to draw, from 0
 * @param {number} [most] how many
 */
export function bracket({ bracket = [] }, from = 0, most) {
  const rounds = bracket.slice(from);
  // The rounds to come are drawn empty.
  for (let places = (rounds.at(-1)?.length ?? 0) / 2; places >= 1; places /= 2) rounds.push(Array(places).fill(null));
  const columns = rounds.slice(0, most).map((places, index) => {
    const later = bracket[from + index + 1];
    const place = (/** @type {string | null} */ name) =>
      h("li", { class: later && !later.includes(name) && "beaten" }, name);
    const ties = places.flatMap((_, at) => (at % 2 ? [] : h("ul", {}, places.slice(at, at + 2).map(place))));
    return h("div", {}, ties);
  });
  return h("div", { class: "bracket", role: "group", "aria-label": words("bracket"), tabindex: 0 }, columns);
}

/** @param {EventGame} game */
function resultOf({ table, winners, forfeited }) {
  if (!table) return words("byeTag");
  if (!winners) return "–";
  return winners.length === 0 && !forfeited ? "½–½" : [1, 2].map((seat) => Number(winners.includes(seat))).join("–");
}

/**
 * @param {EventGame[]} games
 * @param {(table: string) => void} [watch]
 */
export function gameList(games, watch) {
  const row = (/** @type {EventGame} */ game) => {
    const { table, players, winners } = game;
    const attributes = { class: "quiet", "data-key": table, "aria-label": `${t("watch")}: ${players.join(", ")}` };
    const middle =
      watch && table && !winners
        ? button({ ...attributes, onclick: () => watch(table) }, icon("eye"), t("watch"))
        : h("b", {}, resultOf(game));
    return h("li", {}, h("span", {}, players[0]), middle, h("span", {}, players.at(1)));
  };
  return h("ul", { class: "pairings" }, games.map(row));
}
