// Two banks and a boat, from above. Whoever is selected sits in the boat.

/** @import { Item, River } from "protocol" */

import { SCENERY } from "../../art/river.js";
import { all, drawing, h } from "../../ui/dom.js";
import { drawItem } from "../item.js";
import { fit } from "../room.js";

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
  vessel.append(...Array.from({ length: seats }, () => h("span", { class: "seat" })));
  takeSeats(all(vessel, ".seat"), seats, along);

  const layout = {
    "--columns": columns,
    "--rows": Math.ceil(ofEachKind / columns),
    "--along": along,
    "--abreast": Math.ceil(seats / along),
  };
  const river = h(
    "div",
    { class: onRight ? "river moored-right" : "river", ...layout },
    stretch(drawing("0 0 100 100", SCENERY)),
    vessel,
    // The right bank lists its newcomers first, but they take the last places.
    [left, [...right].reverse()].map((people) => h("div", { class: "bank" }, people.map(stand))),
  );
  const embark = () => takeSeats(all(river, ".bank .selected"), seats, along);
  new MutationObserver(embark).observe(river, { subtree: true, attributeFilter: ["class"] });
  return fit(river);
}

/**
 * Gives each its place in the boat, counted in berths from the middle.
 * @param {HTMLElement[]} sitters
 * @param {number} seats
 * @param {number} along how many sit on a full bench
 */
function takeSeats(sitters, seats, along) {
  for (const [seat, { style }] of sitters.entries()) {
    const bench = Math.floor(seat / along);
    const onBench = Math.min(along, seats - bench * along);
    style.setProperty("--fore", String((seat % along) - (onBench - 1) / 2));
    style.setProperty("--abeam", String(bench - (Math.ceil(seats / along) - 1) / 2));
  }
}

/** @param {Element | null} picture */
function stretch(picture) {
  picture?.setAttribute("preserveAspectRatio", "none");
  return picture;
}
