// Reads a line backwards, into the picks that would make it.

/** @import { Form, Slot } from "protocol" */
/** @import { Draft } from "./draft.js" */

import { isTyped } from "./draft.js";

/** @typedef {{ slot: Slot, value: string, ids: string[] }} Step A slot's value, and the cells or items that give it. */
/** @typedef {{ line: string, steps: Step[], button: string | null }} Recipe */
/** @typedef {{ ids: string[], field?: string, typed?: string, button?: string | null }} Cue What to touch next. */

/** @param {string} text */
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** @param {Slot} slot */
function optionsOf(slot) {
  if (slot.kind === "choose") return slot.choices.map(({ item, value }) => ({ id: item.id, value }));
  return "targets" in slot ? slot.targets : [];
}

/** @param {Slot} slot */
function patternOf(slot) {
  const one = `(?:${optionsOf(slot)
    .map(({ value }) => literal(value))
    .join("|")})`;
  switch (slot.kind) {
    case "words":
      return ".+";
    case "number":
    case "slider":
      return "-?\\d+";
    case "tap_several":
      return `(?:${one}(?:${literal(slot.separator)}${one})*)?`;
    default:
      return one;
  }
}

/**
 * @param {Slot} slot
 * @param {string} value
 */
function idsOf(slot, value) {
  const options = optionsOf(slot);
  if (slot.kind !== "tap_several") return options.filter((option) => option.value === value).map(({ id }) => id);
  // Like things share a value, so each mention takes another of them.
  const unused = [...options];
  return value.split(slot.separator).flatMap((part) => {
    const index = unused.findIndex((option) => option.value === part);
    return index < 0 ? [] : unused.splice(index, 1)[0].id;
  });
}

/**
 * @param {Form} form
 * @param {string} line
 * @returns {Recipe | undefined}
 */
function match({ template, slots, button }, line) {
  const pattern = template
    .split("{}")
    .map(literal)
    .reduce((whole, part, index) => `${whole}(${patternOf(slots[index - 1])})${part}`);
  const values = new RegExp(`^${pattern}$`).exec(line)?.slice(1);
  if (!values) return undefined;
  const steps = slots.map((slot, index) => ({ slot, value: values[index], ids: idsOf(slot, values[index]) }));
  return { line, steps, button };
}

/**
 * A field takes any line, so a form that needs no typing is the better match.
 * @param {Form[]} forms
 * @param {string} line
 */
export function recipeFor(forms, line) {
  const recipes = forms.flatMap((form) => match(form, line) ?? []);
  return recipes.find(({ steps }) => !steps.some(({ slot }) => isTyped(slot))) ?? recipes.at(0);
}

/**
 * What the recipe asks for after the draft's picks; nothing once they have strayed from it.
 * @param {Recipe} recipe
 * @param {Draft} draft
 * @returns {Cue | undefined}
 */
export function nextCue({ steps, button }, { picks, several }) {
  const followed = picks.every(({ id, item, typed }, index) =>
    typed === undefined ? steps[index]?.ids.includes(id ?? item?.id ?? "") : steps[index]?.value === typed,
  );
  const step = steps.at(picks.length);
  if (!followed || several.some((id) => !step?.ids.includes(id))) return undefined;
  if (step && isTyped(step.slot)) return { ids: [], field: step.slot.label, typed: step.value };
  const ids = step?.ids.filter((id) => !several.includes(id)) ?? [];
  return ids.length > 0 ? { ids } : { ids, button };
}

/**
 * The move in the reader's words. Squares have no names but their coordinates, so a move among them stays as it is.
 * @param {Recipe} recipe
 * @param {(id: string) => string | null | undefined} labelOf an item of the scene
 */
export function describe({ line, steps, button }, labelOf) {
  const names = steps.flatMap(({ slot, value, ids }) => {
    if (isTyped(slot)) return value;
    if (slot.kind === "choose") return slot.choices.find((choice) => choice.value === value)?.item.label;
    return (slot.kind === "tap" ? ids.slice(0, 1) : ids).map(labelOf);
  });
  const verb = steps.every(({ slot }) => slot.kind === "tap_several" || slot.kind === "slider") && button;
  return names.every(Boolean) ? [verb, names.join(", ")].filter(Boolean).join(": ") : line;
}
