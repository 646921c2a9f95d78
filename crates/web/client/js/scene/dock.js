// The controls below the board: palettes, fields and buttons, for whatever the draft needs next.

/** @import { Item, Slot } from "protocol" */
/** @import { Draft } from "./draft.js" */
/** @import { Cue } from "./hint.js" */

import { artwork } from "../art/index.js";
import { t } from "../i18n.js";
import { askFirst } from "../ui/dialog.js";
import { button, form, h } from "../ui/dom.js";
import { picture } from "./item.js";
import { keysOf, pressed } from "./keyboard.js";
import { slider } from "./slider.js";

/** @typedef {{ advance: (draft: Draft) => void, submit: (line: string) => void }} Actions */

/** A palette this short has room for large pictures with their names. */
const FEW_CHOICES = 4;

/**
 * @param {Draft} draft
 * @param {Cue | undefined} cue
 * @param {Actions} actions
 */
export function dockControls(draft, cue, actions) {
  const buttons = draft.buttons.map(({ label, confirm, line }) => {
    const look = [!confirm && "accent", cue?.button === label && "hinted"].filter(Boolean).join(" ");
    const send = () => line && actions.submit(line);
    const onclick = confirm ? () => askFirst(confirm, label, send) : send;
    return button({ class: look, "data-key": label, disabled: line === undefined, onclick }, label);
  });
  // The row of the way back is kept free, or a palette would move between one pick and the next.
  const begun = draft.picks.length > 0;
  const hasSteps = draft.paths.some(({ form }) => form.slots.length > 1);
  const cancel = { class: !begun && "reserved", "data-key": "cancel", onclick: () => actions.advance(draft.blank) };
  return [
    tray(draft),
    ...palettes(draft, cue, actions),
    ...fields(draft, cue, actions),
    ...buttons,
    ...sliders(draft, cue, actions),
    hasSteps && button(cancel, t("cancel")),
  ];
}

/**
 * What has been chosen or typed so far. A move that is all choices has a hole for each that is to come.
 * @param {Draft} draft
 */
function tray({ picks, paths }) {
  const picked = picks.flatMap(({ item, typed }) => (item ? picture(item) : (typed ?? [])));
  const slots = paths.length === 1 ? paths[0].form.slots : [];
  const isAllChoices = slots.length > 1 && slots.every(({ kind }) => kind === "choose");
  const holes = isAllChoices ? slots.slice(picks.length).map(() => h("i", {})) : [];
  const places = [...picked.map((pick) => h("span", {}, pick)), ...holes];
  return places.length > 0 && h("div", { class: "picked" }, places);
}

/**
 * Open slots with the same label share a palette.
 * @param {Draft} draft
 * @param {Cue | undefined} cue
 * @param {Actions} actions
 */
function palettes(draft, cue, { advance }) {
  /** @type {Map<string, Map<string, Item>>} */
  const byLabel = new Map();
  for (const slot of draft.slots) {
    if (slot.kind !== "choose") continue;
    const items = byLabel.get(slot.label) ?? new Map();
    for (const { item } of slot.choices) items.set(item.id, item);
    byLabel.set(slot.label, items);
  }
  return [...byLabel].map(([label, items]) => {
    const offered = [...items.values()];
    const keys = keysOf(label, offered);
    const few = !keys && items.size <= FEW_CHOICES;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const key = pressed(offered, event);
      if (key) advance(draft.choose(label, key));
    };
    const choices = (keys ?? offered).map((item) =>
      button(
        {
          class: cue?.ids.includes(item.id) ? "choice hinted" : "choice",
          "data-key": item.id,
          "aria-label": item.label,
          // Unlike a disabled button, this keeps the focus.
          "aria-disabled": !items.has(item.id) && "true",
          onclick: () => items.has(item.id) && advance(draft.choose(label, item)),
        },
        picture(item),
        few && (artwork(item.sprite) !== undefined || item.label !== item.glyph) && h("span", {}, item.label),
      ),
    );
    return h(
      "div",
      { class: keys ? "palette keys" : few ? "palette few" : "palette", role: "group", "aria-label": label, onkeydown },
      h("span", { class: "caption", "aria-hidden": "true" }, label),
      choices,
    );
  });
}

/**
 * @param {Draft} draft
 * @param {Cue | undefined} cue
 * @param {Actions} actions
 */
function fields(draft, cue, { advance, submit }) {
  const typed = draft.slots.filter((slot) => slot.kind === "words" || slot.kind === "number");
  return [...new Map(typed.map((slot) => [slot.label, slot])).values()].map((slot) => {
    const field = h("input", {
      ...limitsOf(slot),
      class: cue?.field === slot.label && "hinted",
      value: cue?.field === slot.label && cue.typed,
      placeholder: slot.label,
      "aria-label": slot.label,
      "data-key": slot.label,
      required: true,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
    });
    // Where the field is the last slot, its own button stands in for the form's.
    const after = draft.type(slot.label, "");
    const label = after.buttons.at(0)?.label ?? t(after.line === undefined ? "next" : "send");
    const enter = () => {
      const next = draft.type(slot.label, field.value.trim());
      const line = next.line ?? next.buttons.at(0)?.line;
      if (line === undefined) advance(next);
      else if (line !== "") submit(line);
    };
    return form("field-row", enter, field, h("button", { class: "primary" }, label));
  });
}

/**
 * @param {Draft} draft
 * @param {Cue | undefined} cue
 * @param {Actions} actions
 */
function sliders(draft, cue, { submit }) {
  return draft.slots
    .filter((slot) => slot.kind === "slider")
    .map((slot) => {
      const buttonFor = (/** @type {string} */ amount) => draft.type(slot.label, amount).buttons[0];
      const hinted = cue?.field === slot.label ? cue.typed : undefined;
      return slider(slot, buttonFor("").label, hinted, (amount) => submit(buttonFor(amount).line ?? ""));
    });
}

/** @param {Extract<Slot, { kind: "words" | "number" }>} slot */
function limitsOf(slot) {
  return slot.kind === "number" ? { type: "number", min: slot.min, max: slot.max } : { maxlength: slot.max_chars };
}
