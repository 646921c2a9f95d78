// The buttons under the river.

/** @import { Kind } from "./puzzle.js" */

import { picture } from "../scene/item.js";
import { button, drawing, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { crowd, KINDS } from "./puzzle.js";
import { say } from "./words.js";

/** @typedef {"start" | "cross" | "undo" | "hint" | "giveUp" | "rules" | "scores" | "music"} Action */
/** @typedef {Record<Action, () => unknown> & { board: (kind: Kind) => void }} Actions */
/** @typedef {{ playing: boolean, ended: boolean, onRight: boolean, moved: boolean, music: boolean }} Situation */

function noteIcon() {
  const note = drawing("0 0 24 24", '<path d="M9 18a2.5 2.5 0 1 1 0-.1V6l11-2v12a2.5 2.5 0 1 1 0-.1M9 10l11-2"/>');
  note.classList.add("icon");
  return note;
}

/**
 * @param {Situation} situation
 * @param {Actions} actions
 */
export function controls({ playing, ended, onRight, moved, music }, actions) {
  const [missionary, cannibal] = KINDS.map((kind) => {
    const label = say("boardOne", { who: say(kind) });
    const attributes = { "data-key": kind, "aria-label": label, title: label, disabled: !playing };
    return button({ ...attributes, onclick: () => actions.board(kind) }, "+", crowd(kind, 1).map(picture));
  });
  const arrow = h("span", { "aria-hidden": "true" }, onRight ? "←" : "→");
  const cross = onRight ? [arrow, say("cross")] : [say("cross"), arrow];
  const main = playing
    ? button({ class: "accent", "data-key": "main", onclick: actions.cross }, cross)
    : button({ class: "primary", "data-key": "main", onclick: actions.start }, say(ended ? "again" : "start"));

  /**
   * @param {Action} name
   * @param {Element} picture
   */
  const tool = (name, picture, attributes = {}) =>
    button({ class: "quiet", "data-key": name, onclick: actions[name], ...attributes }, picture, say(name));
  const tools = [
    tool("undo", icon("back"), { disabled: !playing || !moved }),
    tool("hint", icon("bulb"), { disabled: !playing }),
    tool("giveUp", icon("flag"), { disabled: !playing }),
    tool("scores", icon("crown")),
    tool("rules", icon("book")),
    tool("music", noteIcon(), { "aria-pressed": String(music) }),
  ];
  return [h("div", { class: "helm" }, missionary, main, cannibal), h("div", { class: "river-tools" }, tools)];
}
