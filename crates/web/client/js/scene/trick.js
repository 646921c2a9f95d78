// A state arrives with the finished trick already put aside. This recovers the moment before that.

/** @import { Scene, Widget } from "protocol" */

/**
 * @param {Widget[]} widgets
 * @param {string} spread
 */
const spreads = (widgets, spread) =>
  widgets.filter((widget) => widget.kind === "cards").filter((cards) => cards.spread === spread);

/**
 * The earlier scene with the whole trick on the table, if its cards have been put aside in the later one.
 * @param {Scene} before
 * @param {Scene} after
 * @returns {Scene | undefined}
 */
export function finishedTrick(before, after) {
  const [table] = spreads(before.widgets, "table");
  if (!table?.cards.length) return undefined;
  const trick = spreads(after.widgets, "aside").find(({ cards }) =>
    table.cards.every(({ id }) => cards.some((card) => card.id === id)),
  );
  if (!trick) return undefined;
  const played = new Set(trick.cards.map(({ id }) => id));
  const widgets = before.widgets.map((widget) => {
    if (widget.kind !== "cards") return widget;
    return { ...widget, cards: widget === table ? trick.cards : widget.cards.filter(({ id }) => !played.has(id)) };
  });
  return { ...before, widgets, forms: [] };
}
