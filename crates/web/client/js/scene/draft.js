// A half-made move. A scene's forms are alternatives, and each pick rules some out. No DOM here.

/** @import { Form, Item, Slot } from "protocol" */

/** @typedef {{ form: Form, values: string[] }} Path A form that is still possible, and its slots' values so far. */
/** @typedef {{ id?: string, item?: Item, typed?: string }} Pick What was tapped, chosen or typed. */

/** @param {Path} path @returns {Slot | undefined} */
const openSlot = ({ form, values }) => form.slots[values.length];

/**
 * @param {Form} form
 * @param {string[]} values
 */
function lineOf(form, values) {
  return form.template.split("{}").reduce((line, part, index) => line + values[index - 1] + part);
}

/** @param {Slot | undefined} slot */
const targetsOf = (slot) => (slot && "targets" in slot ? slot.targets : []);

/**
 * Whether its value is whatever the player enters, and not one of a list.
 * @param {Slot} slot
 */
export const isTyped = (slot) => slot.kind === "words" || slot.kind === "number" || slot.kind === "slider";

/** Immutable: every pick returns a new draft, which remembers the one before. */
export class Draft {
  /**
   * @param {Path[]} paths
   * @param {Pick[]} picks
   * @param {string[]} several the ids ticked for an open `tap_several` slot
   * @param {Draft} [previous]
   */
  constructor(paths, picks, several, previous) {
    this.paths = paths;
    this.picks = picks;
    this.several = several;
    this.previous = previous;
  }

  /** @param {Form[]} forms */
  static of(forms) {
    return new Draft(
      forms.map((form) => ({ form, values: [] })),
      [],
      [],
    );
  }

  /** @returns {Draft} */
  get blank() {
    return this.previous?.blank ?? this;
  }

  get slots() {
    return this.paths.flatMap((path) => openSlot(path) ?? []);
  }

  /** What may be tapped next. Ids that make the same move have the same value in the map. */
  get targets() {
    const entries = this.paths.flatMap((path, index) =>
      targetsOf(openSlot(path)).map(({ id, value }) => /** @type {const} */ ([id, `${index} ${value}`])),
    );
    return new Map(entries);
  }

  get selected() {
    return [...this.picks.flatMap(({ id }) => id ?? []), ...this.several];
  }

  /** The line, once a form without a button is full. */
  get line() {
    const full = this.paths.find((path) => !openSlot(path) && !path.form.button);
    return full && lineOf(full.form, full.values);
  }

  /** The buttons on offer; one whose form lacks something has no line. */
  get buttons() {
    return this.paths.flatMap((path) => {
      const { form, values } = path;
      const slot = openSlot(path);
      if (!form.button) return [];
      if (!slot) return [{ label: form.button, confirm: form.confirm, line: lineOf(form, values) }];
      if (slot.kind !== "tap_several") return [];
      const ticked = this.several.flatMap((id) => slot.targets.find((target) => target.id === id)?.value ?? []);
      const fits = ticked.length === this.several.length && ticked.length >= slot.min && ticked.length <= slot.max;
      return [
        {
          label: form.button,
          confirm: form.confirm,
          line: fits ? lineOf(form, [...values, ticked.join(slot.separator)]) : undefined,
        },
      ];
    });
  }

  /**
   * A target narrows the forms, the last pick is taken back, and a target of an earlier slot replaces its pick.
   * @param {string} id
   * @returns {Draft}
   */
  tap(id) {
    const valueIn = (/** @type {Slot} */ slot) => targetsOf(slot).find((target) => target.id === id)?.value;
    const slot = this.slots.find((slot) => valueIn(slot) !== undefined);
    if (slot?.kind === "tap_several") return this.#tick(id, slot.max);
    if (slot) return this.#narrow({ id }, valueIn);
    if (!this.previous) return this;
    if (this.picks.at(-1)?.id === id) return this.previous;
    return this.previous.tap(id);
  }

  /**
   * @param {string} label which palette
   * @param {Item} item
   */
  choose(label, item) {
    return this.#narrow({ item }, (slot) =>
      slot.kind === "choose" && slot.label === label
        ? slot.choices.find((choice) => choice.item.id === item.id)?.value
        : undefined,
    );
  }

  /**
   * @param {string} label which field
   * @param {string} typed
   */
  type(label, typed) {
    return this.#narrow({ typed }, (slot) => (isTyped(slot) && slot.label === label ? typed : undefined));
  }

  /**
   * The same picks among other forms, such as these in another language, as far as they still fit and send nothing.
   * @param {Form[]} forms
   */
  carriedTo(forms) {
    let draft = Draft.of(forms);
    for (const pick of [...this.picks, ...this.several.map((id) => ({ id }))]) {
      const next = draft.#repeat(pick);
      if (!next || next.line !== undefined) break;
      draft = next;
    }
    return draft;
  }

  /** @param {Pick} pick */
  #repeat({ id, item, typed = "" }) {
    if (id !== undefined) return this.targets.has(id) ? this.tap(id) : undefined;
    for (const slot of this.slots) {
      if (!item && isTyped(slot)) return this.type(slot.label, typed);
      if (slot.kind !== "choose") continue;
      const same = slot.choices.find((choice) => choice.item.id === item?.id);
      if (same) return this.choose(slot.label, same.item);
    }
    return undefined;
  }

  /**
   * @param {Pick} pick
   * @param {(slot: Slot) => string | undefined} valueIn
   */
  #narrow(pick, valueIn) {
    const paths = this.paths.flatMap((path) => {
      const slot = openSlot(path);
      const value = slot && valueIn(slot);
      return value === undefined ? [] : [{ form: path.form, values: [...path.values, value] }];
    });
    return new Draft(paths, [...this.picks, pick], [], this);
  }

  /**
   * @param {string} id
   * @param {number} max
   */
  #tick(id, max) {
    const others = this.several.filter((other) => other !== id);
    const several = others.length < this.several.length ? others : [...others, id].slice(-max);
    const unticked = this.several.length > 0 && this.previous ? this.previous : this;
    return several.length > 0 ? new Draft(this.paths, this.picks, several, unticked) : unticked;
  }
}
