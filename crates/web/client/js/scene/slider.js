// An amount to slide to, pick from a few presets, or type.

/** @import { Slot } from "protocol" */

import { button, form, h } from "../ui/dom.js";

/**
 * @param {Extract<Slot, { kind: "slider" }>} slot
 * @param {string} verb what its button says
 * @param {string | undefined} hinted the amount to start from, if there is a hint
 * @param {(amount: string) => void} send
 */
export function slider({ label, min, max, presets }, verb, hinted, send) {
  const limits = { min, max, value: hinted ?? min, "aria-label": label };
  const range = h("input", { ...limits, type: "range", "data-key": "range" });
  const field = h("input", {
    ...limits,
    type: "number",
    class: hinted !== undefined && "hinted",
    "data-key": "amount",
    "--digits": String(max).length,
    required: true,
    inputmode: "numeric",
    enterkeyhint: "send",
    oninput: follow,
  });
  range.addEventListener("input", () => set(range.value));
  field.addEventListener("focus", () => field.select());
  const keys = presets.map(({ label, value }) => button({ "data-key": label, onclick: () => set(value) }, label));

  function follow() {
    if (field.value !== "") range.value = field.value;
    for (const [index, key] of keys.entries())
      key.setAttribute("aria-pressed", String(presets[index].value === field.valueAsNumber));
  }

  /** @param {string | number} amount */
  function set(amount) {
    field.value = String(amount);
    follow();
  }

  follow();
  const submit = () => field.value !== "" && send(String(field.valueAsNumber));
  const element = form(
    "slider",
    submit,
    h("div", { class: "presets" }, keys, range),
    field,
    h("button", { class: "primary" }, verb),
  );
  // The hall says what is wrong with an amount, and in the page's language.
  return Object.assign(element, { noValidate: true });
}
