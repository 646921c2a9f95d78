// What stands beside the admin's map: the selected room, or else the whole world.

/** @import { Direction, MapRoom } from "labyrinth" */
/** @import { Editor } from "./editor.js" */

import { t } from "../../i18n.js";
import { askFirst } from "../../ui/dialog.js";
import { button, form, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { picture } from "../art.js";
import { DIRECTIONS, exitOf } from "../atlas.js";
import { words as common } from "../words.js";
import { askCreature, askDescription, labelled } from "./forms.js";
import { onPick } from "./picker.js";
import { words } from "./words.js";

const NEW_ROOM = "new";

/** @param {Editor} editor */
export function overviewPanel(editor) {
  const { rooms, total } = editor.atlas;
  const number = h("input", {
    type: "number",
    required: true,
    placeholder: words("find"),
    "aria-label": words("find"),
    "data-key": "find",
  });
  const addCreature = () => askCreature((line) => editor.orders.give(line).then(toast));
  return [
    h("h2", {}, words("overview")),
    h("p", {}, words("pick")),
    h(
      "div",
      { class: "buttons" },
      button(
        { class: "primary", "data-key": "room", onclick: () => editor.addRoom() },
        picture("plus"),
        words("newRoom"),
      ),
      button({ "data-key": "creature", onclick: addCreature }, picture("creature"), words("newCreature")),
    ),
    form("field-row", () => editor.find(number.valueAsNumber), number, h("button", {}, words("findIt"))),
    h("small", {}, words("shown", { count: rooms.size, total })),
  ];
}

/**
 * @param {Editor} editor
 * @param {MapRoom} room
 */
export function roomPanel(editor, room) {
  const { id } = room;
  const title = words("room", { id });
  const describe = () =>
    askDescription(title, room.source ?? "", (source) =>
      editor.orders.giveWithText(`describe ${id}`, source).then(toast),
    );
  const remove = () =>
    askFirst(words("confirmDelete", { id }), words("delete"), () => editor.order(`delete-room ${id}`));
  const bothWays = h("input", { type: "checkbox", checked: editor.bothWays, "data-key": "both" });
  bothWays.addEventListener("change", () => {
    editor.bothWays = bothWays.checked;
  });
  return [
    h(
      "div",
      { class: "heading" },
      h("h2", {}, title),
      button({ class: "quiet", "aria-label": t("close"), onclick: () => editor.select(undefined) }, icon("close")),
    ),
    h("p", {}, room.title),
    button({ class: "primary", "data-key": "describe", onclick: describe }, picture("pencil"), words("describe")),
    h(
      "div",
      { class: "heading" },
      h("h3", {}, words("exits")),
      h("label", { class: "tick" }, bothWays, words("bothWays")),
    ),
    h(
      "div",
      { class: "exits" },
      DIRECTIONS.map((direction) => labelled(common(direction), exitPicker(editor, room, direction))),
    ),
    button({ class: "delete", "data-key": "delete", onclick: remove }, words("deleteRoom")),
  ];
}

/**
 * @param {Editor} editor
 * @param {MapRoom} room
 * @param {Direction} direction
 */
function exitPicker(editor, room, direction) {
  const { rooms } = editor.atlas;
  const to = exitOf(room, direction);
  const ids = [...new Set([...rooms.keys(), to ?? room.id])].sort((a, b) => a - b);
  const picker = h(
    "select",
    { "data-key": direction, "aria-label": common(direction) },
    h("option", { value: "" }, words("noExit")),
    h("option", { value: NEW_ROOM }, words("aNewRoom")),
    ids.map((id) => h("option", { value: id, selected: id === to }, `${id} · ${rooms.get(id)?.title ?? "…"}`)),
  );
  onPick(picker, (value) => {
    if (value !== NEW_ROOM) return editor.setExit(room.id, direction, value ? Number(value) : undefined);
    picker.value = String(to ?? "");
    editor.addRoom({ from: room.id, direction });
  });
  return picker;
}

/**
 * The players and the creatures of one room, or of all.
 * @param {Editor} editor
 * @param {number | undefined} only
 */
export function inhabitants(editor, only) {
  const places = [...editor.contents.values()].filter(({ id }) => id === (only ?? id));
  const kinds = /** @type {const} */ ([
    [
      "players",
      "walker",
      "kick",
      (/** @type {string} */ name) =>
        askFirst(words("kick", { name }), words("sendOut"), () => editor.order(`kick ${name}`)),
    ],
    [
      "creatures",
      "creature",
      "deleteCreature",
      (/** @type {string} */ name) => editor.order(`delete-creature ${name}`),
    ],
  ]);
  return kinds.flatMap(([kind, image, removal, remove]) => {
    const found = places.flatMap((place) => place[kind].map((name) => ({ name, id: place.id })));
    const rows = found
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, id }) =>
        h(
          "li",
          {},
          button(
            { class: "quiet who", "data-key": `find ${name}`, onclick: () => editor.select(id) },
            picture(image),
            h("span", {}, name),
            h("small", {}, words("room", { id })),
          ),
          button(
            {
              class: "quiet",
              "data-key": `remove ${name}`,
              "aria-label": words(removal, { name }),
              onclick: () => remove(name),
            },
            icon("close"),
          ),
        ),
      );
    return rows.length > 0 ? [h("h3", {}, words(kind)), h("ul", { class: "inhabitants" }, rows)] : [];
  });
}
