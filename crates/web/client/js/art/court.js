// The people on the court cards: one bust, in different hats.

import { INK } from "./card.js";

const GOLD = "#eab63f";
const MOUSTACHE = `<path d="M0 5q-6-3-11 1 6 5 11 1 5 4 11-1-5-4-11-1z" fill="#6b4226" stroke="none"/>`;
const SMILE = `<path d="M-3.5 7q3.5 3 7 0" fill="none"/>`;

/** What lies behind the head, and what lies over it. @type {Record<string, (coat: string) => [string, string]>} */
const LOOKS = {
  king: () => [
    `<path d="M-14-8q-7 14-2 22h32q5-8-2-22z" fill="#e8e2d4"/>`,
    `<path d="M-12 4q1 19 12 22Q11 23 12 4 0 12-12 4z" fill="#e8e2d4"/>${MOUSTACHE}
     <path d="m-14-9-4-20 10 8 8-13 8 13 10-8-4 20z" fill="${GOLD}"/><circle cy="-15" r="2.5" fill="#c8372a"/>`,
  ],
  queen: () => [
    `<path d="M-12-10q-12 16-8 32h40q4-16-8-32z" fill="#a8622d"/>`,
    `${SMILE}<path d="m-12-10-3-14 9 6 6-10 6 10 9-6-3 14z" fill="${GOLD}"/>`,
  ],
  officer: (coat) => [
    "",
    `${MOUSTACHE}<path d="M4-26q3-13 15-12-1 11-15 12z" fill="#fffaf0"/>
     <path d="m-13-9-2-19h30l-2 19z" fill="${coat}"/><path d="M-14-13h28v5h-28z" fill="${GOLD}"/>`,
  ],
  lad: (coat) => [
    `<path d="M-13-8q-5 10-1 17h28q4-7-1-17z" fill="#c98a3c"/>`,
    `${SMILE}<path d="M-13-10q2-15 13-15t13 15z" fill="${coat}"/><path d="M-21-8q21-9 42 0-21 3-42 0z" fill="#6b4226"/>`,
  ],
};

/**
 * The head is at the origin, and the bust ends 48 below it.
 * @param {string} who a key of `LOOKS`
 * @param {string} coat
 */
export function bust(who, coat) {
  const [behind, over] = LOOKS[who](coat);
  return `<g stroke="${INK}" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">${behind}
    <path d="M-30 48q-1-28 22-33H8q23 5 22 33z" fill="${coat}"/><path d="m-10 15 10 10 10-10-5-4H-5z" fill="#fffaf0"/>
    <path d="M-9 31H9M-8 37H8M-7 43H7" stroke="${GOLD}" stroke-width="2.5"/>
    <ellipse rx="12.5" ry="14.5" fill="#f6cfa8"/><path d="M-5-2v1M5-2v1" stroke-width="2.4"/>${over}</g>`;
}
