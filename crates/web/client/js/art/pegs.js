// Code pegs, each colour with a shape of its own, and the pins that answer them.

import { drawing } from "../ui/dom.js";
import { lettering } from "./card.js";

/** @type {Record<string, [colour: string, ink: string, shape: string] | undefined>} */
const PEGS = {
  "peg-red": ["#d9432b", "#fff", "M50 70C18 48 36 22 50 40c14-18 32 8 0 30z"],
  "peg-blue": ["#2f6cc9", "#fff", "M34 34h32v32H34z"],
  "peg-green": ["#33934a", "#fff", "m50 28 21 37H29z"],
  "peg-yellow": ["#ffd04d", "#5c4300", "m50 26 7 16 17 1-13 12 4 17-15-9-15 9 4-17-13-12 17-1z"],
  "peg-white": ["#fffdf5", "#4a4034", "m50 27 20 23-20 23-20-23z"],
  "peg-black": ["#26211c", "#fff", "M44 30h12v14h14v12H56v14H44V56H30V44h14z"],
};

/** @param {string} colour */
const dome = (colour) => `<circle cx="50" cy="54" r="44" fill="#00000059"/>
  <circle cx="50" cy="49" r="43" fill="${colour}" stroke="#00000066" stroke-width="2"/>
  <path d="M18 39a34 34 0 0 1 22-22" fill="none" stroke="#ffffff80" stroke-width="5" stroke-linecap="round"/>`;

/** @param {string} sprite */
export function peg(sprite) {
  if (sprite === "peg-hidden")
    return drawing("0 0 100 100", dome("#7a5535") + lettering("?", { x: 50, y: 69, size: 56, fill: "#fbeed3" }));
  const look = sprite.startsWith("peg-") ? PEGS[sprite] : undefined;
  return look && drawing("0 0 100 100", `${dome(look[0])}<path d="${look[2]}" fill="${look[1]}"/>`);
}

/** @type {Record<string, string | undefined>} */
const PINS = {
  "pin-black": `r="42" fill="#17130f"`,
  "pin-white": `r="38" fill="#fff" stroke="#17130f" stroke-width="9"`,
  "pin-none": `r="14" fill="#00000059"`,
};

/** @param {string} sprite */
export function pin(sprite) {
  const look = sprite.startsWith("pin-") ? PINS[sprite] : undefined;
  return look ? drawing("0 0 100 100", `<circle cx="50" cy="50" ${look}/>`) : undefined;
}
