// How well the computer plays: at one of three levels, or at a rating where the game has them.

/** @import { GameListing } from "protocol" */

import { t } from "../i18n.js";
import { forget, recall, remember } from "../preferences.js";
import { h } from "../ui/dom.js";
import { choice } from "./options.js";

const BY_RATING = "rating";
const RATING_STEP = 100;

const level = () => recall("level") ?? "2";

/**
 * What was last chosen, as `--level` takes it.
 * @param {string} game its id
 */
export const botStrength = (game) => recall(`rating-${game}`) ?? level();

/** @param {GameListing} game */
export function strengthChoice({ id, bot_ratings }) {
  const levels = [t("level1"), t("level2"), t("level3")].map((label, index) => ({ value: String(index + 1), label }));
  if (!bot_ratings) return choice("level", t("level"), levels, level());

  const [[least, most], chosen] = [bot_ratings, recall(`rating-${id}`)];
  const ratings = Array.from({ length: (most - least) / RATING_STEP + 1 }, (_, step) => {
    const value = String(least + step * RATING_STEP);
    return { value, label: value };
  });
  const kinds = [...levels, { value: BY_RATING, label: t("byRating") }];
  const kind = choice("level", t("level"), kinds, chosen ? BY_RATING : level());
  const rating = choice(
    "bot-rating",
    t("botRating"),
    ratings,
    chosen ?? String(least + RATING_STEP * Math.floor(ratings.length / 3)),
  );
  rating.hidden = !chosen;
  kind.addEventListener("input", ({ target }) => {
    rating.hidden = /** @type {HTMLInputElement} */ (target).value !== BY_RATING;
    // On a phone it would appear behind the buttons.
    rating.scrollIntoView({ block: "center" });
  });
  return h("div", { class: "strength" }, kind, rating);
}

/**
 * @param {GameListing} game
 * @param {FormData} values of a form with its `strengthChoice`
 */
export function rememberStrength({ id }, values) {
  if (values.get("level") === BY_RATING) return remember(`rating-${id}`, String(values.get("bot-rating")));
  forget(`rating-${id}`);
  remember("level", String(values.get("level")));
}
