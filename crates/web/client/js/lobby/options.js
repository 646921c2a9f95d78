// A game's options as form controls, and back as the words of `/new`.

/** @import { OptionChoice, OptionListing } from "protocol" */

import { h } from "../ui/dom.js";

/** More choices than this do not fit side by side on a phone. */
const MOST_SEGMENTS = 4;
/** A number with no more values than this is chosen rather than typed. */
const FEW_NUMBERS = 3;

/** @param {OptionListing} option */
export function optionControl(option) {
  const { name, label } = option;
  switch (option.kind) {
    case "flag":
      return checkbox(name, label);
    case "text":
      return labelled(label, h("input", { name, value: option.default }));
    case "choice": {
      const first = option.choices.filter(({ value }) => value === option.familiar);
      return choice(name, label, [...new Set([...first, ...option.choices])], option.familiar ?? option.default);
    }
    case "number":
      return number(option);
  }
}

/** @param {OptionListing & { kind: "number" }} option */
function number({ name, label, min, max, default: value }) {
  const count = max - min + 1;
  if (count > FEW_NUMBERS)
    return labelled(label, h("input", { name, type: "number", required: true, min, max, value }));
  const values = Array.from({ length: count }, (_, index) => String(min + index));
  return choice(
    name,
    label,
    values.map((value) => ({ value, label: value })),
    String(value),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} [meaning]
 */
export const checkbox = (name, label, meaning, checked = false) =>
  labelled(h("span", {}, label, meaning && h("small", {}, meaning)), h("input", { name, type: "checkbox", checked }));

/**
 * @param {string} name
 * @param {string} label
 * @param {OptionChoice[]} choices
 * @param {string} chosen
 */
export function choice(name, label, choices, chosen) {
  if (choices.length > MOST_SEGMENTS) {
    const entries = choices.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
    return labelled(label, h("select", { name }, entries));
  }
  const segments = choices.map(({ value, label }) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("span", {}, label)),
  );
  return h(
    "div",
    { class: "option", role: "radiogroup", "aria-label": label },
    label,
    h("div", { class: "segments" }, segments),
  );
}

/**
 * @param {string | HTMLElement} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) => h("label", { class: "option" }, label, control);

/**
 * The options that differ from their defaults.
 * @param {OptionListing[]} options
 * @param {FormData} values
 */
export function optionWords(options, values) {
  return options.flatMap((option) => {
    const value = values.get(option.name);
    if (value === null) return [];
    if (option.kind === "flag") return [`--${option.name}`];
    if (value === String(option.default)) return [];
    return [`--${option.name}`, option.kind === "text" ? JSON.stringify(value) : String(value)];
  });
}

/**
 * Calls the options in a refusal what the form calls them.
 * @param {string} refusal
 * @param {OptionListing[]} options
 */
export function withLabels(refusal, options) {
  return refusal.replace(/--([\w-]+)/g, (_, name) => options.find((option) => option.name === name)?.label ?? name);
}
