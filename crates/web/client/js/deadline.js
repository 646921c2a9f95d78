// How long is left of a slow game's move.

/** @import { SlowGame } from "protocol" */

import { t } from "./i18n.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @param {SlowGame | null | undefined} slow */
export function timeLeft(slow) {
  if (!slow?.deadline) return undefined;
  const seconds = Math.min(Math.max(slow.deadline - Date.now() / 1000, MINUTE), slow.days * DAY);
  if (seconds < HOUR) return t("minutesLeft", { count: Math.floor(seconds / MINUTE) });
  if (seconds < 2 * DAY) return t("hoursLeft", { count: Math.round(seconds / HOUR) });
  return t("daysLeft", { count: Math.round(seconds / DAY) });
}

/** @param {number} days */
export const pace = (days) => t(days === 0 ? "noDeadline" : days === 1 ? "dayAMove" : "daysAMove", { days });
