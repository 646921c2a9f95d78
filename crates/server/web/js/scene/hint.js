// Reads a line backwards, into the picks that would make it.

/** @import { Form, Slot } from "protocol" */

/** @typedef {{ ids: string[], typed?: string, button?: string | null }} Recipe The cells and items, and the text. */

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
      return "-?\\d+";
    case "tap_several":
      return `(?:${one}(?:${literal(slot.separator)}${one})*)?`;
    default:
      return one;
  }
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
  const ids = slots.flatMap((slot, index) => {
    const wanted = slot.kind === "tap_several" ? values[index].split(slot.separator) : [values[index]];
    return optionsOf(slot).flatMap(({ id, value }) => (wanted.includes(value) ? [id] : []));
  });
  const typed = values.find((_, index) => slots[index].kind === "words" || slots[index].kind === "number");
  return { ids, typed, button };
}

/**
 * A field takes any line, so a form that needs no typing is the better match.
 * @param {Form[]} forms
 * @param {string} line
 */
export function recipeFor(forms, line) {
  const recipes = forms.flatMap((form) => match(form, line) ?? []);
  return recipes.find(({ typed }) => typed === undefined) ?? recipes.at(0);
}
