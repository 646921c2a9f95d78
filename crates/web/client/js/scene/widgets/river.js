// Two banks and a boat, from above. Whoever is selected sits in the boat.

/** @import { Item, River } from "protocol" */

import { SCENERY } from "../../art/river.js";
import { drawing, h } from "../../ui/dom.js";
import { drawItem } from "../item.js";

/** Half of a bank is about this many times as long as it is wide. */
const BANK_ASPECT = 3;

/** @param {River} river */
export function drawRiver({ left, right, boat, boat_on_right: onRight }) {
  const everyone = [...left, ...right];
  const kinds = [...new Set(everyone.map(({ sprite }) => sprite))].sort().reverse();
  const ofEachKind = everyone.length / kinds.length;
  const columns = Math.ceil(Math.sqrt(ofEachKind / BANK_ASPECT));

  /** @type {(person: Item, index: number, bank: Item[]) => HTMLElement} */
  const stand = (person, _, bank) => {
    const place = bank.filter(({ sprite }) => sprite === person.sprite).indexOf(person);
    const element = drawItem(person);
    element.style.setProperty("--column", String(place % columns));
    element.style.setProperty("--row", String(Math.floor(place / columns)));
    element.style.setProperty("--half", kinds.indexOf(person.sprite) === 0 ? "-1" : "1");
    return element;
  };

  // The boat's glyph has two underscores for each seat.
  const seats = (boat.glyph.split("_").length - 1) / 2;
  const along = Math.ceil(Math.sqrt(seats));
  const vessel = drawItem(boat);
  stretch(vessel.firstElementChild);
  vessel.append(...Array.from({ length: seats }, (_, seat) => h("span", { class: "seat", "--seat": seat })));

  const layout = {
    "--columns": columns,
    "--rows": Math.ceil(ofEachKind / columns),
    "--seats": seats,
    "--along": along,
    "--abreast": Math.ceil(seats / along),
  };
  const river = h(
    "div",
    { class: onRight ? "river moored-right" : "river", ...layout },
    stretch(drawing("0 0 100 100", SCENERY)),
    vessel,
    // The right bank lists its newcomers first, but they take the last places.
    [left, right.toReversed()].map((people) => h("div", { class: "bank" }, people.map(stand))),
  );
  return h("div", { class: "fit" }, river);
}

/** @param {Element | null} picture */
function stretch(picture) {
  picture?.setAttribute("preserveAspectRatio", "none");
  return picture;
}
