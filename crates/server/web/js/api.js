// The hall's HTTP API.

/** @import { GameListing, HallInfo, MatchRecord } from "protocol" */

/** @param {string} path */
async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** @typedef {{ games: GameListing[], hall: HallInfo }} Catalogue */

/**
 * @param {string} lang
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(lang) {
  const [games, hall] = await Promise.all([get(`api/games?lang=${lang}`), get("api/hall")]);
  return { games, hall };
}

/**
 * The last game of a table, if it finished one.
 * @param {string} code
 * @param {string} lang
 * @returns {Promise<MatchRecord | undefined>}
 */
export const fetchRecord = (code, lang) =>
  get(`api/matches/${encodeURIComponent(code)}?lang=${lang}`).catch(() => undefined);

/** @param {string} game */
export const pictureUrl = (game) => `api/games/${game}/picture.svg`;

/** @param {string} text */
export const qrUrl = (text) => `api/qr.svg?text=${encodeURIComponent(text)}`;
