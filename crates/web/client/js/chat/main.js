import { fetchHall } from "../api.js";
import { t } from "../i18n.js";
import { start } from "../start.js";
import { fill, h } from "../ui/dom.js";
import { Venue } from "../venue/venue.js";
import { ChatView } from "./view.js";
import { words } from "./words.js";

start(fetchHall, (hall) => {
  const venue = new Venue(hall);
  venue.show(hall.chat ? new ChatView(venue) : noChat());
});

/** @returns {import("../venue/venue.js").View} */
function noChat() {
  const element = h("section", { class: "sheet doorstep" });
  const wayBack = () => h("div", { class: "side-links" }, h("a", { href: "./" }, t("toLobby")));
  const render = () => fill(element, h("h2", {}, words("off")), wayBack());
  return { element, isInside: false, title: () => words("title"), render, enter() {}, receive() {} };
}
