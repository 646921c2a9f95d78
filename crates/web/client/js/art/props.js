// What stands on a stage or in a row. css/props.css sets the parts with a class in motion.

import { coin } from "./coin.js";
import { gallows } from "./gallows.js";
import { suitSign } from "./hungarian.js";
import { peg, pin } from "./pegs.js";
import { chips, pocket, wheel } from "./roulette.js";
import { slip } from "./slip.js";

/** @type {import("./index.js").Painter[]} */
export const PROPS = [coin, gallows, peg, pin, wheel, pocket, chips, slip, suitSign];

/**
 * How long css/props.css keeps the outcome that a sprite shows in doubt.
 * @param {string} sprite
 */
export function suspenseMs(sprite) {
  if (sprite.startsWith("wheel-")) return 2000;
  return sprite === "coin-heads" || sprite === "coin-tails" ? 1040 : 0;
}
