import { drawing } from "./dom.js";

const PATHS = {
  back: "m14 5-7 7 7 7",
  bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zm5 3.5h4",
  book: "M12 6C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1zv13",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zm5 0V4M9 13v2m6-2v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 18 3 7l5 4 4-7 4 7 5-4-2 11z",
  door: "M13 4H5v16h8m-2-8h10m-4-4 4 4-4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm7.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c1-8 15-8 16 0",
  again: "M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  equal: "M5 9h14M5 15h14",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  people: "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0m0-15c3 1 3 5 0 6m2 4c2 .5 3.5 2 4 5",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  forward: "m10 5 7 7-7 7",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  info: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-1v6m0-9.5v.1",
  check: "m5 13 4.5 4.5L19 7",
  screen: "M3 5h18v11H3zm9 11v4m-4 0h8",
  more: "M4 7h16M4 17h16M9 4v6m6 4v6",
  edit: "M4 20l1-4L16 5l3 3L8 19z",
  plus: "M12 5v14M5 12h14",
  ban: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m2.6-6.4 12.8 12.8",
  key: "M3 16a4 4 0 1 0 8 0 4 4 0 1 0-8 0m7-3 10-9m-3 3 3 3",
  warning: "M12 3 2 20h20zm0 6.5v5m0 2.6v.1",
  search: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m10.5 4.5L20 20",
  send: "M4 12h15m-6-7 7 7-7 7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const element = drawing("0 0 24 24", `<path d="${PATHS[name]}"/>`);
  element.classList.add("icon");
  return element;
}
