// Artwork by sprite name. A new set of sprites is a module, and an entry in `PAINTERS`.

import { lang } from "../i18n.js";
import { drawing } from "../ui/dom.js";
import { cardBack } from "./card.js";
import { CHESSMEN } from "./chess.js";
import { frenchCard } from "./french.js";
import { hungarianCard } from "./hungarian.js";
import { PIECES } from "./pieces.js";
import { PROPS } from "./props.js";
import { RIVER } from "./river.js";
import { SEA } from "./sea.js";
import { SIGNS } from "./signs.js";

/** @typedef {(sprite: string) => Element | undefined} Painter */

/**
 * @param {Record<string, string>} sprites shapes in a square of 100 by 100
 * @returns {Painter}
 */
const squares = (sprites) => (sprite) =>
  Object.hasOwn(sprites, sprite) ? drawing("0 0 100 100", sprites[sprite]) : undefined;

/** @type {Painter[]} */
const PAINTERS = [...[PIECES, CHESSMEN, SEA, SIGNS, RIVER].map(squares), ...PROPS, cardBack, hungarianCard, frenchCard];

/** @type {Map<string, Element | undefined>} */
const painted = new Map();

/** @param {string} sprite */
export function artwork(sprite) {
  // Cards are lettered in the reader's language.
  const key = `${lang} ${sprite}`;
  if (!painted.has(key)) painted.set(key, PAINTERS.map((paint) => paint(sprite)).find(Boolean));
  return painted.get(key)?.cloneNode(true);
}
