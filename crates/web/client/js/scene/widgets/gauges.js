/** @import { Gauge, Widget } from "protocol" */

import { h } from "../../ui/dom.js";

/** @param {Gauge} gauge */
function drawGauge({ label, low, high, max, reading }) {
  return h(
    "div",
    { class: "gauge", "--from": (low - 1) / max, "--to": high / max },
    h("p", {}, h("span", {}, label), " ", h("strong", {}, reading)),
    h("div", { class: "ruler", "aria-hidden": "true" }, h("span", {}, "1"), h("span", {}, String(max))),
  );
}

/** @param {Extract<Widget, { kind: "gauges" }>} widget */
export const drawGauges = ({ gauges }) => h("div", { class: "gauges sheet" }, gauges.map(drawGauge));
