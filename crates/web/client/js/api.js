// The hall's HTTP API.

/** @import { GameListing, HallInfo, MatchRecord, State } from "protocol" */

import { lang as pageLang, t } from "./i18n.js";
import { recall } from "./preferences.js";

const NOT_FOUND = 404;

/** @param {string} path */
export async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`, { cause: response.status });
  return response.json();
}

/**
 * A request on behalf of the page's person. It fails with the hall's own words.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {RequestInit} [request]
 */
export async function asPerson(path, query = {}, request = {}) {
  const [search, token] = [new URLSearchParams({ ...query, lang: pageLang }), recall("token")];
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`${path}?${search}`, { ...request, headers }).catch(() => undefined);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => undefined);
  throw new Error(refusal?.text ?? t("offline"));
}

/** @param {string} code */
export const isEvent = (code) => get(`api/events/${encodeURIComponent(code)}`).then(Boolean, () => false);

/** @returns {Promise<HallInfo>} */
export const fetchHall = () => get("api/hall");

/** @typedef {{ games: GameListing[], hall: HallInfo }} Catalogue */

/**
 * @param {string} lang
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(lang) {
  const [games, hall] = await Promise.all([get(`api/games?lang=${lang}`), fetchHall()]);
  return { games, hall };
}

/**
 * @param {Catalogue} catalogue
 * @param {string} id
 */
export function gameIn({ games }, id) {
  const game = games.find((game) => game.id === id);
  if (!game) throw new Error(`the catalogue has no ${id}`);
  return game;
}

/**
 * A finished game of a table, if there is one. Fails if the hall cannot tell.
 * @param {string} code
 * @param {string} lang
 * @param {number} [number] the latest by default
 * @returns {Promise<MatchRecord | undefined>}
 */
export const fetchRecord = (code, lang, number) =>
  get(`api/matches/${encodeURIComponent(code)}?lang=${lang}${number ? `&number=${number}` : ""}`).catch((error) =>
    error.cause === NOT_FOUND ? undefined : Promise.reject(error),
  );

/**
 * @param {MatchRecord} record
 * @param {number} moves
 * @param {string} seat empty for a spectator
 * @param {string} lang
 * @param {string} [then] a move to make there
 * @returns {Promise<State>}
 */
export function fetchPosition({ table, number }, moves, seat, lang, then) {
  const query = new URLSearchParams({ number: String(number), seat, lang, ...(then && { then }) });
  return get(`api/matches/${table}/positions/${moves}?${query}`);
}

/**
 * @param {MatchRecord} record
 * @returns {Promise<import("protocol").ReviewProgress>}
 */
export const fetchReview = ({ table, number }) => get(`api/matches/${table}/review?number=${number}`);

/**
 * @param {MatchRecord} record
 * @param {string} lang
 */
export const exportUrl = ({ table, number }, lang) => `api/matches/${table}/export?number=${number}&lang=${lang}`;

/** @param {string} game */
export const pictureUrl = (game) => `api/games/${game}/picture.svg`;

/**
 * The QR code of what must be in no address, as a picture that the hall itself has drawn.
 * @param {string} secret
 */
export async function fetchQrCode(secret) {
  const markup = await (await fetch("api/qr.svg", { method: "POST", body: secret })).text();
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

/** @param {string} text */
export const qrUrl = (text) => `api/qr.svg?text=${encodeURIComponent(text)}`;
