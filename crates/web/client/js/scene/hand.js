// Tells whether a scene's moves are cards from the player's hand.

/** @import { Form, Scene } from "protocol" */

/**
 * The ids of the viewer's cards, by position.
 * @param {Scene} scene
 */
export function handOf({ widgets }) {
  const hand = widgets.filter((widget) => widget.kind === "cards").find(({ spread }) => spread === "hand");
  return hand?.cards.map(({ id }) => id) ?? [];
}

/**
 * @param {Form[]} forms
 * @param {string[]} hand
 */
export const playsFrom = (forms, hand) =>
  forms.some(({ slots: [first] }) => first?.kind === "tap" && first.targets.some(({ id }) => hand.includes(id)));
