// Chessmen. Each is a body, and lines engraved in it.

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
const ball = (x, y, radius) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`;

/** @param {number} y */
const collar = (y) => `<rect x="35" y="${y}" width="30" height="7" rx="3.5"/>`;

const MEN = {
  pawn: [`<path d="M43 50h14q0 16 11 26H32q11-10 11-26z"/>${ball(50, 33, 13)}${collar(44)}`, ""],
  knight: [
    `<path d="M32 76c0-13 13-18 17-30-5 4-10 4-14 7-3 3-5 7-9 6-5-1-10-5-9-10 4-8 10-14 13-22 2-3 5-5 8-6l1-11 9 9c21 1 30 21 24 57z"/>`,
    "m38 32-2 2M24 50v1M55 27c10 6 13 22 11 42",
  ],
  bishop: [
    `<path d="M41 61h18q1 10 9 15H32q8-5 9-15zM50 18c12 9 19 18 19 27 0 6-4 10-8 12H39c-4-2-8-6-8-12 0-9 7-18 19-27z"/>${ball(50, 14, 5)}${collar(56)}`,
    "m57 33-8 12M41 56h18",
  ],
  rook: [`<path d="M35 38h30l3 38H32zM27 17h11v8h7v-8h10v8h7v-8h11v15l-8 7H35l-8-7z"/>`, "M38 39h24"],
  queen: [
    `<path d="m32 76-3-14-13-30 18 18-1-27 12 25 5-30 5 30 12-25-1 27 18-18-13 30-3 14z"/>${ball(15, 29, 5)}${ball(32, 19, 5)}${ball(50, 14, 5)}${ball(68, 19, 5)}${ball(85, 29, 5)}`,
    "M34 65q16-5 32 0",
  ],
  king: [
    `<path d="M47 7h6v6h6v6h-6v10h-6V19h-6v-6h6zM50 26c14 3 11 17 0 30-11-13-14-27 0-30z"/><path d="m32 76-1-11C13 54 13 36 29 35c9 0 16 6 21 15 5-9 12-15 21-15 16 1 16 19-2 30l-1 11z"/>`,
    "M34 66q16-5 32 0M50 52v10",
  ],
};

const SIDES = { white: ["#fffcf2", "#33281e"], black: ["#38322f", "#cfc5b6"] };

export const CHESSMEN = Object.fromEntries(
  Object.entries(SIDES).flatMap(([side, [wood, engraving]]) =>
    Object.entries(MEN).map(([kind, [body, lines]]) => [
      `chess-${side}-${kind}`,
      `<g fill="${wood}" stroke="#1d1712" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
        ${body}<path d="M23 89v-5q0-8 8-8h38q8 0 8 8v5z"/>
        <path d="${lines}M35 76h30" fill="none" stroke="${engraving}" stroke-width="2.6"/>
      </g>`,
    ]),
  ),
);
