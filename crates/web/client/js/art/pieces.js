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

/**
 * A turned wooden counter.
 * @param {string} face
 * @param {string} rim
 * @param {string} groove
 */
const stone = (face, rim, groove) => `
  <circle cx="51" cy="54" r="44" fill="#0004"/>
  <circle cx="50" cy="50" r="43" fill="${face}" stroke="${rim}" stroke-width="3"/>
  <g fill="none" stroke="${groove}" stroke-width="3"><circle cx="50" cy="50" r="31"/><circle cx="50" cy="50" r="17"/></g>`;

/** The sides' pawns differ in the shape of the head too. */
const PAWNS = {
  yellow: ["#ffd04d", "#33281e", `<circle cx="50" cy="23" r="17"/>`],
  red: ["#c93a22", "#fff", `<path d="m50 3 19 19-19 20-19-20z"/>`],
  blue: ["#2a62b8", "#fff", `<rect x="34" y="7" width="32" height="31" rx="4"/>`],
  green: ["#257a45", "#fff", `<path d="M50 3l22 35H28z"/>`],
};

const pawns = Object.entries(PAWNS).flatMap(([side, [paint, ink, head]]) => {
  const pawn = `<ellipse cx="52" cy="88" rx="34" ry="10" fill="#0004"/>
    <g fill="${paint}" stroke="#33281e" stroke-width="3.5" stroke-linejoin="round"><path d="M41 34h18l21 49q-30 20-60 0z"/>${head}</g>`;
  const numbered = [1, 2, 3, 4].map((number) => [
    `pawn-${side}-${number}`,
    `${pawn}<text x="50" y="83" fill="${ink}" font-family="system-ui,sans-serif" font-size="38" font-weight="800" text-anchor="middle">${number}</text>`,
  ]);
  return [[`pawn-${side}`, pawn], ...numbered];
});

/** Places on a face of three by three, from 0 at the top left. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

const CUBE = `<rect x="5" y="8" width="90" height="90" rx="18" fill="#b9ab8e"/><rect x="5" y="3" width="90" height="90" rx="18" fill="#fffdf5"/>`;

/** Seen from a corner, so that it shows no roll yet. */
const DIE_TO_ROLL = `
  <g stroke="#33281e" stroke-width="3" stroke-linejoin="round">
    <path d="M50 4 92 26 50 48 8 26z" fill="#fffdf5"/><path d="M8 26 50 48v48L8 74z" fill="#efe4c9"/><path d="M92 26 50 48v48l42-22z" fill="#d9cba9"/>
  </g>
  <g fill="#33281e">
    <ellipse cx="50" cy="26" rx="9" ry="5"/>
    <ellipse cx="19" cy="45" rx="4.5" ry="6"/><ellipse cx="39" cy="77" rx="4.5" ry="6"/>
    <ellipse cx="61" cy="77" rx="4.5" ry="6"/><ellipse cx="71" cy="61" rx="4.5" ry="6"/><ellipse cx="81" cy="45" rx="4.5" ry="6"/>
  </g>`;

const dice = PIPS.map((places, index) => {
  const pips = [...places]
    .map(Number)
    .map((place) => `<circle cx="${28 + (place % 3) * 22}" cy="${26 + Math.floor(place / 3) * 22}" r="8"/>`);
  return [`die-${index + 1}`, `${CUBE}<g fill="#33281e">${pips.join("")}</g>`];
});

const RAILS = [
  "M50 0a50 50 0 0 0 50 50",
  "M100 50a50 50 0 0 0-50 50",
  "M50 100A50 50 0 0 0 0 50",
  "M0 50A50 50 0 0 0 50 0",
  "M50 0v100",
  "M0 50h100",
];

/** The first seat lays single track and the second double. `--lamps` and `--tile` light a finished route. */
const tiles = RAILS.flatMap((rail, index) => {
  const line = (/** @type {string} */ paint, /** @type {number} */ width, more = "") =>
    `<path d="${rail}" fill="none" stroke="${paint}" stroke-width="${width}" ${more}/>`;
  const face = "var(--tile, #f6eedb)";
  const plate = `<rect x="1" y="1" width="98" height="98" rx="7" fill="${face}"/>`;
  const lamps = line(
    "var(--lamps, none)",
    13,
    `pathLength="6" stroke-dasharray="0 2" stroke-dashoffset="1" stroke-linecap="round"`,
  );
  return [
    [`tile-${index + 1}-1`, plate + line("#cf4128", 26) + lamps],
    [`tile-${index + 1}-2`, plate + line("#235ea8", 34) + line(face, 10) + lamps],
  ];
});

/** @type {Record<string, string>} */
export const PIECES = {
  ...Object.fromEntries([...pawns, ...dice, ...tiles]),
  die: DIE_TO_ROLL,
  "stone-light": stone("#fffaf0", "#7d6744", "#dccba6"),
  "stone-dark": stone("#3b302a", "#17120f", "#8c7a6c"),
  match: `
    <path d="M49 16h7v81h-7z" fill="#0004"/><path d="M46.5 14h7v81h-7z" fill="#f3d9a4"/><path d="M51.5 14h2v81h-2z" fill="#cfa968"/>
    <path d="M50 3c9 0 8 15 4 19h-8c-4-4-5-19 4-19z" fill="#e04a2e"/><path d="M47.5 8v5" stroke="#ffb09c" stroke-width="2" stroke-linecap="round"/>`,
  pebble: `
    <path d="M8 55C6 32 30 15 56 17s39 18 37 37-20 31-45 30S9 72 8 55z" fill="currentColor" stroke="#1d2622" stroke-width="2"/>
    <path d="M10 62c20 16 62 14 82-6-2 18-20 28-44 27-20-1-34-8-38-21z" fill="#0002"/>
    <path d="M24 43q7-14 26-16" fill="none" stroke="#fff8" stroke-width="5" stroke-linecap="round"/>`,
  cross: pen("var(--brick)", "M25 23q24 24 51 54M76 24Q48 48 24 77"),
  nought: pen("var(--sky)", "M55 21C36 18 21 33 21 51s13 29 29 29 29-13 29-30c0-14-9-26-26-28"),
  "disc-light": disc("#ffd65c", "#d9a021", "M41 50a9 9 0 1 0 18 0 9 9 0 1 0-18 0"),
  "disc-dark": disc("#d2432c", "#962617", "m50 33 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z"),
};
