// Ships seen from above, a section to a cell, and what shots do to them.

/** @param {number} x */
const turret = (x) =>
  `<path d="M${x} 45h27M${x} 55h27" stroke-width="5"/><circle cx="${x}" cy="50" r="14" fill="#7d8a94"/>`;

/** An open outline, so that no seam shows between sections, and what stands on the deck. */
const SECTIONS = {
  whole: ["M20 26h28q32 3 47 24-15 21-47 24H20Q6 74 6 50t14-24z", turret(40)],
  stern: ["M101 18H42Q9 18 9 50t33 32h59", turret(50)],
  waist: [
    "M-1 18h102M101 82H-1",
    `<rect x="18" y="33" width="64" height="34" rx="8" fill="#f4f6f5"/><circle cx="38" cy="50" r="7" fill="#2b3842"/><circle cx="62" cy="50" r="7" fill="#2b3842"/>`,
  ],
  bow: ["M-1 18h26q45 2 70 32-25 30-70 32H-1", turret(28)],
};

const BLAST = `
  <path d="m50 8 9 22 21-12-7 23 21 8-21 10 9 22-23-9-9 21-9-22-22 10 8-23-21-9 22-8-8-22 21 10z" fill="#e8502e" stroke="#7a1d0c" stroke-width="3" stroke-linejoin="round"/>
  <path d="m50 28 6 14 15 1-10 11 3 15-14-8-14 7 4-15-11-10 15-1z" fill="#ffd65c"/>`;

const STRUCK_OUT = `<path d="m34 34 32 32m0-32L34 66" stroke="#ff8f70" stroke-width="10" stroke-linecap="round"/>`;

/**
 * @param {string} outline
 * @param {string} steel
 */
const hull = (outline, steel) =>
  `<path d="${outline.replace(/(?!^)M/, "L")}" fill="${steel}" stroke="none"/><path d="${outline}" fill="none"/>`;

/** @param {string} shapes */
const inked = (shapes) => `<g stroke="#17242e" stroke-width="4" stroke-linejoin="round">${shapes}</g>`;

/** @param {string} shapes */
const turned = (shapes) => `<g transform="rotate(90 50 50)">${shapes}</g>`;

const ships = Object.entries(SECTIONS).flatMap(([section, [outline, deck]]) => {
  const afloat = inked(hull(outline, "#c5ced3") + deck);
  const states = { ship: afloat, hit: afloat + BLAST, wreck: inked(hull(outline, "#39434c")) + STRUCK_OUT };
  return Object.entries(states).flatMap(([state, shapes]) =>
    section === "whole"
      ? [[`${state}-whole`, shapes]]
      : [
          [`${state}-${section}-h`, shapes],
          [`${state}-${section}-v`, turned(shapes)],
        ],
  );
});

const HEADING = inked(
  `${hull("M18 32h38q26 2 40 18-14 16-40 18H18Q5 68 5 50t13-18z", "#c5ced3")}<path d="M22 50h44M55 41l12 9-12 9" fill="none" stroke-linecap="round"/>`,
);

/** @type {Record<string, string>} */
export const SEA = {
  ...Object.fromEntries(ships),
  hit: BLAST,
  splash: `<g fill="none" stroke="#fff"><circle cx="50" cy="50" r="29" stroke-opacity=".4" stroke-width="4"/><circle cx="50" cy="50" r="13" stroke-width="8"/></g>`,
  "heading-h": HEADING,
  "heading-v": turned(HEADING),
};
