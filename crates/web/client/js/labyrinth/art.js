// The labyrinth's small pictures.

import { drawing } from "../ui/dom.js";

const INK = `stroke="#33281e" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"`;
const line = (/** @type {string} */ path) =>
  `<path d="${path}" fill="none" stroke="currentColor" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/>`;

const PICTURES = {
  gold: `<g ${INK}><circle cx="12" cy="12" r="9.5" fill="#f2c14e"/><path d="m12 6.5 1.6 3.9 3.9 1.6-3.9 1.6-1.6 3.9-1.6-3.9L6.5 12l3.9-1.6z" fill="#fff3c4" stroke="#b98416"/></g>`,
  chest: `<g ${INK}><path d="M2 21V10c0-4 2-6 6-6h8c4 0 6 2 6 6v11z" fill="#b8733a"/><path d="M2 12h20M6 5v16M18 5v16" fill="none"/><path d="M10 10h4v6h-4z" fill="#f2c14e"/></g>`,
  creature: `<g ${INK}><path d="M4 22V11a8 8 0 0 1 16 0v11l-4-3-4 3-4-3z" fill="#d9c6f2"/><path d="M9 10v2m6-2v2" stroke-width="2.2"/></g>`,
  walker: `<g ${INK}><path d="M5 23c0-6 3-9 7-9s7 3 7 9z" fill="#d1553a"/><circle cx="12" cy="10.5" r="4.6" fill="#f7d9b5"/><path d="M5 8h14l-3-1.5L13 1 8 6.5z" fill="#3f8a5c"/><path d="M10.3 10.7v.4m3.4-.4v.4"/></g>`,
  fel: line("M12 16V4m-6 6 6-6 6 6M6 20h12"),
  le: line("M12 8v12m-6-6 6 6 6-6M6 4h12"),
  plus: line("M12 5v14M5 12h14"),
  minus: line("M5 12h14"),
  fit: line("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"),
  pencil: line("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4"),
  undo: line("M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4"),
  cup: line("M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8"),
};

/** @typedef {keyof typeof PICTURES} PictureName */

/** @param {PictureName} name */
export function picture(name) {
  const element = drawing("0 0 24 24", PICTURES[name]);
  element.classList.add("picture");
  return element;
}

/** What stands between the rooms, by the kind of floor. Each is drawn round its foot. */
export const SCENERY = {
  ground: [
    `<path d="M0 10V-2" stroke="#8a5a33" stroke-width="4"/><path d="M-8 3a8 8 0 0 1-2-14 10 10 0 0 1 20 0A8 8 0 0 1 8 3z" fill="#5da06c"/>`,
    `<path d="M0 12V4" stroke="#8a5a33" stroke-width="4"/><path d="M-12 7l6-10h-3l9-15 9 15H6l6 10z" fill="#3f8a5c"/>`,
    `<path d="M-6 9V0M6 9V-4" stroke="#5da06c" stroke-width="2"/><circle cx="-6" r="4" fill="#e07a5a"/><circle cx="6" cy="-5" r="4" fill="#f2c14e"/>`,
  ],
  below: [
    `<path d="M-13 8l4-12 9-3 6 7 6 2 2 6z" fill="#a2957f"/>`,
    `<path d="M0 9V0" stroke="#f5ead2" stroke-width="6"/><path d="M-11 1a11 11 0 0 1 22 0z" fill="#d1553a"/><path d="M-4-3h0m7-3h0" stroke="#fff" stroke-width="3" stroke-linecap="round"/>`,
  ],
  above: [`<path d="M-10 6a6 6 0 0 1 0-12 9 9 0 0 1 17-1 6.5 6.5 0 0 1 3 13z" fill="#fff" opacity=".8"/>`],
};
