// People and their boat.

const INK = "#33281e";
const FACE = `<g fill="${INK}"><circle cx="41" cy="47" r="2.8"/><circle cx="59" cy="47" r="2.8"/></g>`;

/** @param {string} colour */
const disc = (colour) => `<circle cx="50" cy="50" r="47" fill="${colour}" stroke="${INK}" stroke-width="3"/>`;

/** @type {Record<string, string>} */
export const RIVER = {
  missionary: `${disc("#fffaf0")}<g stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
    <path d="M21 87q3-22 29-22t29 22a47 47 0 0 1-58 0z" fill="#35507a"/>
    <circle cx="50" cy="47" r="22" fill="#edc39a"/>
    <path d="M33 31q1-19 17-19t17 19z" fill="#35507a"/><path d="M20 33q30-9 60 0-30 7-60 0z" fill="#35507a"/>
    <path d="M44 57q6 5 12 0" fill="none"/></g>${FACE}
    <path d="M50 75v16m-6-11h12" stroke="#f2c14e" stroke-width="3.5" stroke-linecap="round"/>`,
  // Known by the napkin and the cutlery.
  cannibal: `${disc("#d9492f")}<g stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
    <path d="M31 64h38L50 93z" fill="#fffaf0"/><circle cx="50" cy="47" r="22" fill="#edc39a"/>
    <path d="m28 42-2-15 9 2 2-12 9 6 6-11 5 11 9-5 1 11 8-1-3 14q-6-9-22-9t-22 9z" fill="#7a3f1d"/>
    <path d="M39 55h22q-2 10-11 10t-11-10z" fill="#fff"/><path d="m36 40 9 3m19-3-9 3" fill="none"/></g>${FACE}
    <g fill="none" stroke="#fffaf0" stroke-width="2.6" stroke-linecap="round">
    <path d="M17 40v30m-5-30v8q5 6 10 0v-8M82 70V39q7 7 4 17h-4"/></g>`,
  // It has a bow at each end, so it never needs to turn.
  boat: `<path d="M50 20 41-16M50 80l-9 36" stroke="#6b4423" stroke-width="5" stroke-linecap="round"/>
    <path d="m42.5-10-3-12m3 132-3 12" stroke="#d9ab6e" stroke-width="11" stroke-linecap="round"/>
    <path d="M0 50C7 4 22 1 50 1s43 3 50 49C93 96 78 99 50 99S7 96 0 50z" fill="#96602f" stroke="${INK}" stroke-width="2"/>
    <path d="M5 50C11 11 24 8 50 8s39 3 45 42C89 89 76 92 50 92S11 89 5 50z" fill="#d9ab6e" stroke="#6b4423"/>
    <path d="M13 30h74M6 50h88M13 70h74" stroke="#b98a50" stroke-width="1.5"/>`,
};

/** The water between its shores, to be stretched over the whole scene. The stylesheet colours it. */
export const SCENERY = `
  <path class="stream" d="M27-5q3 15 0 30t0 28 .5 27-.5 25h46q-3-14 0-28t0-29-.5-26 .5-27z"/>
  <path class="deep" d="M38-5q4 15 0 30t0 28 1 27-1 25h24q-4-14 0-28t0-29-1-26 1-27z"/>
  <path class="ripples" d="${[
    [34, 9],
    [56, 16],
    [42, 25],
    [60, 36],
    [33, 66],
    [55, 73],
    [38, 83],
    [58, 92],
  ]
    .map(([x, y]) => `M${x} ${y}q2-1.4 4 0t4 0`)
    .join("")}"/>`;
