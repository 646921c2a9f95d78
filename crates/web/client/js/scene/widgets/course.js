/** @import { Field, Route, Widget } from "protocol" */

import { drawing, h } from "../../ui/dom.js";
import { drawCell } from "../item.js";
import { board } from "./board.js";

/**
 * Each field notes how far along each route it is, by which motion.js counts out a move.
 * @param {Extract<Widget, { kind: "course" }>} course
 */
export function drawCourse({ columns, rows, fields, routes }) {
  const cells = fields.map(({ x, y, role, tone, cell }) => {
    const element = drawCell(cell);
    const span = role === "tray" ? 2 : 1;
    element.style.gridArea = `${y + 1} / ${x + 1} / span ${span} / span ${span}`;
    Object.assign(element.dataset, { role, side: tone });
    if (role === "yard") element.style.setProperty("--inwards", String(Math.sign(columns / 2 - x)));
    return element;
  });
  for (const { tone, fields: way } of routes) {
    for (const [step, index] of way.entries()) cells[index].dataset[`${tone}Step`] = String(step + 1);
    const [start, next] = way.map((index) => fields[index]);
    cells[way[0]].style.setProperty("--heading", `${Math.atan2(next.y - start.y, next.x - start.x)}rad`);
  }
  const ground = [...routes.map((route) => drawYard(route, rows)), drawRoads(routes, fields, `0 0 ${columns} ${rows}`)];
  return board({ look: "course", columns, rows }, [...ground, ...cells]);
}

/**
 * @param {Route} route
 * @param {number} rows
 */
function drawYard({ tone, yard: { x, y, size, owner } }, rows) {
  const looks = ["yard", 2 * y + size > rows && "near", !owner && "vacant"].filter(Boolean).join(" ");
  const element = h("div", { class: looks, "data-side": tone }, owner && h("span", {}, owner));
  element.style.gridArea = `${y + 1} / ${x + 1} / span ${size} / span ${size}`;
  return element;
}

/**
 * @param {Route[]} routes
 * @param {Field[]} fields
 * @param {string} viewBox
 */
function drawRoads(routes, fields, viewBox) {
  const centre = (/** @type {number} */ index) => `${fields[index].x + 0.5},${fields[index].y + 0.5}`;
  const lines = routes.map((route) => `<polyline points="${route.fields.map(centre).join(" ")}"/>`);
  return drawing(viewBox, lines.join(""));
}
