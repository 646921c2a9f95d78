// The dialog that turns notifications on and off, or says why it cannot.

/** @import { HallInfo } from "protocol" */

import { openDialog } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { t } from "./messages.js";
import { currentSubscription, isInstalled, obstacle, subscribe, unsubscribe } from "./subscription.js";

/** @param {HallInfo} hall */
export async function openNotifications(hall) {
  const panel = h("div", { class: "membership", "aria-live": "polite" });

  /** @param {() => Promise<unknown>} change */
  async function attempt(change) {
    if (panel.ariaBusy === "true") return;
    panel.ariaBusy = "true";
    // The browser's own errors are in English, and for programmers.
    const failure = await change().catch((error) => (error instanceof DOMException ? t("failed") : error.message));
    panel.ariaBusy = null;
    await render(typeof failure === "string" ? failure : undefined);
  }

  // Safari asks only if this comes straight from the tap.
  const turnOn = async () => (await Notification.requestPermission()) === "granted" && subscribe(hall.push_key);

  /** @param {string} [failure] */
  async function render(failure) {
    const [why, isOn] = [obstacle(), await currentSubscription()];
    const onclick = () => attempt(isOn ? unsubscribe : turnOn);
    const toggle = button({ class: !isOn && "primary", "data-key": "toggle", onclick }, t(isOn ? "turnOff" : "turnOn"));
    refill(
      panel,
      h("p", {}, t(isOn ? "areOn" : "about")),
      why ? h("p", { class: "caution" }, t(why)) : h("div", { class: "buttons" }, toggle),
      !why && failure && h("p", { class: "problem" }, failure),
      !why && !isInstalled && h("small", {}, t("install")),
    );
  }

  await render();
  openDialog(t("title"), panel);
}
