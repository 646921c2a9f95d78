// Who sits at the table, what they play as, and how they stand.

/** @import { Item, Player, State } from "protocol" */

import { t } from "../i18n.js";
import { picture } from "../scene/item.js";
import { offset } from "../scene/motion.js";
import { all, button, dotted, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isBuiltIn } from "./kinds.js";

/**
 * @param {State} state
 * @param {HTMLElement[]} [clocks] one for each seat, in a timed game
 * @param {(name: string) => unknown} [pick] is called when another person is tapped
 */
export const playerList = (state, clocks = [], pick = undefined) =>
  state.players.map((_, index) => seat(state, index, clocks[index], pick));

/**
 * Moves those who have cards on the table from a new list to their chairs. The rest stay, with whoever moves in view.
 * @param {HTMLElement} list
 * @param {HTMLElement} tabletop
 */
export function seatPlayers(list, tabletop) {
  const players = all(list, ".player");
  for (const chair of all(tabletop, ".chair")) fill(chair, players[Number(chair.dataset.seat) - 1]);
  // Of four, those who play a colour keep their pieces beside their names.
  const fewest = list.querySelector(".avatar.piece") ? 5 : 4;
  list.classList.toggle("crowded", list.childElementCount >= fewest && list.childElementCount <= 8);
  const mover = all(list, ".to-move").at(0);
  // A list that scrolls must be in the keyboard's reach.
  if (list.scrollWidth > list.clientWidth || list.scrollHeight > list.clientHeight) list.tabIndex = 0;
  else list.removeAttribute("tabindex");
  if (!mover) return;
  const [dx, dy] = offset(mover.getBoundingClientRect(), list.getBoundingClientRect());
  list.scrollBy(dx, dy);
}

/**
 * @param {State} state
 * @param {number} index
 * @param {HTMLElement | undefined} clock
 * @param {((name: string) => unknown) | undefined} pick
 */
function seat(state, index, clock, pick) {
  const player = state.players[index];
  if (!player)
    return h(
      "li",
      { class: "player free" },
      h("span", { class: "avatar" }),
      h("span", { class: "who" }, t("freeSeat")),
    );

  const number = index + 1;
  const toMove = state.to_move.includes(number);
  const won = state.result?.winners.includes(number);
  const side = state.scene?.sides[index];
  const score = state.scores?.[index];
  const own = number === state.seat;
  const standing = [
    !player.present && t("away"),
    toMove && t("toMove"),
    player.rematch && !isBuiltIn(player) && !own && t(state.next_game ? "wantsNextGame" : "wantsRematch"),
    won && t("winner"),
    !side?.sprite && side?.label,
  ].find(Boolean);
  const note = own && toMove ? t("youToMove") : dotted(own ? t("you") : player.program && t("program"), standing);
  const wins = t("wins", { count: player.wins });
  const label = t("reportOrBlock", { name: player.name });
  const picker = { class: "pick", "data-key": `seat ${number}`, title: label, "aria-label": label };
  const isPickable = pick && !own && !isBuiltIn(player);
  return h(
    "li",
    {
      class: ["player", isPickable && "pickable", toMove && "to-move", won && "won", !player.present && "away"]
        .filter(Boolean)
        .join(" "),
    },
    avatar(player, side),
    h(
      "span",
      { class: note ? "who" : "who alone" },
      h("strong", {}, player.name),
      player.wins > 0 &&
        h("span", { class: "wins", role: "img", title: wins, "aria-label": wins }, icon("crown"), String(player.wins)),
    ),
    note !== "" && h("small", {}, note),
    score !== undefined && h("span", { class: "score", title: t("score", { count: score }) }, String(score)),
    clock,
    isPickable && button({ ...picker, onclick: () => pick(player.name) }),
  );
}

/**
 * A side without a sprite is no piece but a standing or a team: it lends the figure its colour.
 * @param {Player} player
 * @param {Item | undefined} side
 */
function avatar(player, side) {
  if (side?.sprite) return h("span", { class: "avatar piece" }, picture(side));
  return h("span", { class: "avatar", "data-tone": side?.tone }, icon(player.bot ? "bot" : "person"));
}
