// Rock, paper and scissors, and the two states of a secret choice.

const OUTLINE = `stroke="#3d3226" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"`;

/** @param {string} flip */
const blade = (flip) => `<g transform="${flip}">
  <path d="M41 62 46 44 72 9q3 20-17 45l-9 12z" fill="#dfe5ea" ${OUTLINE}/>
  <circle cx="33" cy="75" r="11.5" fill="none" stroke="#3d3226" stroke-width="11"/>
  <circle cx="33" cy="75" r="11.5" fill="none" stroke="#d9573b" stroke-width="6"/></g>`;

export const SIGNS = {
  rock: `
    <path d="m11 60 11-28 26-14 27 9 15 29-8 21-30 7-31-6z" fill="#9a9c9b"/>
    <path d="m22 32 26-14 27 9-14 17-26 4z" fill="#c3c5c1"/><path d="m61 44 14-17 15 29-8 21-30 7 15-21z" fill="#777b7d"/>
    <path d="m11 60 11-28 26-14 27 9 15 29-8 21-30 7-31-6zM26 62l7 5 8-1" fill="none" ${OUTLINE}/>`,
  paper: `<g transform="rotate(7 50 50)">
    <path d="M22 12h40l17 17v59H22z" fill="#fffdf5" ${OUTLINE}/><path d="M62 12v17h17z" fill="#e6dcc3" ${OUTLINE}/>
    <path d="M32 32h19M32 45h37M32 58h37M32 71h24" stroke="#7fa6d3" stroke-width="3" stroke-linecap="round"/></g>`,
  scissors: `${blade("")}${blade("matrix(-1 0 0 1 100 0)")}<circle cx="50" cy="49" r="2.5" fill="#3d3226"/>`,
  thinking: `
    <path d="M28 66a17 17 0 0 1-5-33 19 19 0 0 1 32-11 17 17 0 0 1 26 14 16 16 0 0 1-9 30q-10 9-22 2-12 7-22-2z" fill="#fffdf5" ${OUTLINE}/>
    <circle cx="27" cy="79" r="5.5" fill="#fffdf5" ${OUTLINE}/><circle cx="16" cy="88" r="3" fill="#fffdf5" ${OUTLINE}/>
    <g class="pondering" fill="#7a6a55"><circle cx="35" cy="46" r="4.5"/><circle cx="51" cy="46" r="4.5"/><circle cx="67" cy="46" r="4.5"/></g>`,
  ready: `
    <rect x="11" y="23" width="78" height="55" rx="5" fill="#f7e7c1" ${OUTLINE}/>
    <path d="m13 76 27-26m47 26L60 50" fill="none" stroke="#c9b283" stroke-width="2"/>
    <path d="m13 25 37 32 37-32" fill="none" ${OUTLINE}/><circle cx="50" cy="55" r="13" fill="#2f7350" ${OUTLINE}/>
    <path d="m44 55 4.5 5 8-9" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`,
};
