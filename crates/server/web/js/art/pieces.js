// Pieces for boards.

/**
 * @param {string} ink
 * @param {string} stroke
 */
const pen = (ink, stroke) =>
  `<path d="${stroke}" fill="none" stroke="${ink}" stroke-width="11" stroke-linecap="round"/>`;

/**
 * @param {string} face
 * @param {string} rim
 * @param {string} emblem so that the sides differ without their colours
 */
const disc = (face, rim, emblem) => `
  <circle cx="50" cy="50" r="44" fill="${rim}"/><circle cx="50" cy="48.5" r="41" fill="${face}"/>
  <circle cx="50" cy="50" r="29" fill="none" stroke="${rim}" stroke-width="3.5"/>
  <path d="${emblem}" fill="${rim}"/>
  <path d="M20 35a33 33 0 0 1 22-18" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="4" stroke-linecap="round"/>`;

export const PIECES = {
  cross: pen("var(--brick)", "M25 23q24 24 51 54M76 24Q48 48 24 77"),
  nought: pen("var(--sky)", "M55 21C36 18 21 33 21 51s13 29 29 29 29-13 29-30c0-14-9-26-26-28"),
  "disc-light": disc("#ffd65c", "#d9a021", "M41 50a9 9 0 1 0 18 0 9 9 0 1 0-18 0"),
  "disc-dark": disc("#d2432c", "#962617", "m50 33 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z"),
};
