// Makes whole states again out of the changes that the hall sends.

/** @import { Cell, Changes, Form, State, Widget } from "protocol" */

/** The fields that a state leaves out when they have no value. */
const OPTIONAL = /** @type {const} */ (["clocks", "clocks_stopped", "offer", "seed", "seed_hash"]);

export class StateTracker {
  /** @type {State | undefined} */
  #state;
  /** The last that were not empty. @type {Form[]} */
  #forms = [];

  /** @param {State} state */
  reset(state) {
    this.#state = state;
    this.#forms = state.scene?.forms ?? [];
  }

  /**
   * The state before is left as it was, as the page may still be showing it.
   * @param {Changes} changes
   * @returns {State | undefined} undefined if they follow a state that we have missed
   */
  apply(changes) {
    const before = this.#state?.version === changes.base ? this.#state.scene : undefined;
    if (!before) return undefined;
    const forms = changes.forms_again ? this.#forms : (changes.forms ?? before.forms);
    const listed = changes.widgets?.map((widget) => (typeof widget === "number" ? before.widgets[widget] : widget));
    const widgets = /** @type {Widget[]} */ (listed ?? before.widgets).map((widget) => withCells(widget, changes));
    const scene = { widgets, sides: changes.sides ?? before.sides, forms };
    const state = /** @type {State} */ ({ ...this.#state, ...changes.state, scene, version: changes.version });
    for (const field of OPTIONAL) if (state[field] === null) delete state[field];
    if (forms.length > 0) this.#forms = forms;
    this.#state = state;
    return state;
  }
}

/**
 * @param {Widget} widget
 * @param {Changes} changes
 * @returns {Widget}
 */
function withCells(widget, { cells = [], marks = {} }) {
  const replacements = new Map(cells.map((cell) => [cell.id, cell]));
  /** @param {Cell} cell */
  const update = (cell) => {
    if (!Object.hasOwn(marks, cell.id)) return replacements.get(cell.id) ?? cell;
    const { mark: _, ...unmarked } = cell;
    const mark = marks[cell.id];
    return mark ? { ...unmarked, mark } : unmarked;
  };
  if (widget.kind === "grid") return { ...widget, cells: widget.cells.map(update) };
  if (widget.kind === "track") return { ...widget, fields: widget.fields.map(update) };
  if (widget.kind === "course")
    return { ...widget, fields: widget.fields.map((field) => ({ ...field, cell: update(field.cell) })) };
  if (widget.kind !== "graph") return widget;
  return { ...widget, points: widget.points.map((point) => ({ ...point, cell: update(point.cell) })) };
}
