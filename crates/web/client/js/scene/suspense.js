// A state arrives with the wheel already stopped. This recovers the moment in which it still spins.

/** @import { Scene } from "protocol" */

import { suspenseMs } from "../art/props.js";
import { motionIsReduced } from "./motion.js";

/** @param {Scene} scene */
const stageOf = ({ widgets }) => widgets.find((widget) => widget.kind === "stage");

/**
 * The earlier scene with the later one's figures on its stage, if one of them takes time to come to rest.
 * @param {Scene} before
 * @param {Scene} after
 * @returns {{ scene: Scene, holdMs: number } | undefined}
 */
export function suspense(before, after) {
  const [old, next] = [stageOf(before), stageOf(after)];
  if (!old || !next || motionIsReduced()) return undefined;
  const entering = next.figures.filter(
    ({ item }) => !old.figures.some((figure) => figure.item.id === item.id && figure.item.sprite === item.sprite),
  );
  const holdMs = Math.max(0, ...entering.map(({ item }) => suspenseMs(item.sprite)));
  if (holdMs === 0) return undefined;
  const figures = next.figures.map((figure, index) => ({ ...(old.figures[index] ?? figure), item: figure.item }));
  const widgets = before.widgets.map((widget) => (widget === old ? { ...old, figures } : widget));
  return { scene: { ...before, widgets, forms: [] }, holdMs };
}
