// Whose turn it is; in the end, the result.

/** @import { GameResult, State } from "protocol" */

import { timeLeft } from "../deadline.js";
import { t } from "../i18n.js";
import { dotted, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isBuiltIn } from "./kinds.js";

/** @param {State} state */
export const isToMove = ({ seat, to_move }) => typeof seat === "number" && to_move.includes(seat);

/** @param {State} state */
export function statusOf(state) {
  const { result, seat, prompt } = state;
  const left = timeLeft(state.slow);
  if (result)
    return h(
      "div",
      { class: "result" },
      h("h2", {}, verdict(result, state)),
      tally(state),
      h("p", {}, result.reason),
      standings(state),
    );
  return [
    !seat && h("small", { class: "watching" }, icon("eye"), t("spectating")),
    h("p", { class: "prompt" }, prompt, left && h("small", { class: "time-left" }, ` · ${left}`)),
  ];
}

/**
 * The running score of two who have had a rematch, with the player's own wins first.
 * @param {State} state
 */
function tally({ players, seat }) {
  const wins = players.map((player) => player?.wins ?? 0);
  if (!seat || wins.length !== 2 || wins[0] + wins[1] < 2) return null;
  const [own, other] = seat === 1 ? wins : wins.reverse();
  return h("span", { class: "tally", role: "img", "aria-label": t("tally", { own, other }) }, `${own}–${other}`);
}

/**
 * The same for more than two, the best first.
 * @param {State} state
 */
function standings({ players }) {
  const winners = players.flatMap((player) => (player?.wins ? player : [])).sort((a, b) => b.wins - a.wins);
  if (players.length <= 2 || winners.reduce((sum, { wins }) => sum + wins, 0) < 2) return null;
  return h(
    "p",
    { class: "evening" },
    `${t("gamesWon")} – `,
    dotted(...winners.map(({ name, wins }) => `${name}: ${wins}`)),
  );
}

/**
 * Someone who is alone against the computer is spoken to.
 * @param {GameResult} result
 * @param {State} state
 */
function verdict({ winners, verdict }, { seat, players }) {
  const others = players.filter((_, index) => index + 1 !== seat);
  const againstBots = others.length > 0 && others.every((player) => isBuiltIn(player));
  if (!seat || !againstBots || winners.length === 0 || winners.length === players.length) return verdict;
  if (winners.includes(seat)) return t("youWon");
  // Among several, not winning may be breaking even.
  return others.length === 1 ? t("youLost") : verdict;
}
