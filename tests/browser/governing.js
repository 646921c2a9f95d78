// What a moderator does at the console, and what the tests of governing share.

import { ADMIN_SECRET, expect } from "./fixtures.js";
import { button, expectAccessibleInBothThemes, photograph } from "./steps.js";

/** As long as a name can be, with markup, quotes and what looks like an option. */
export const RUDE = `<img src=x> "W" --for 1m`;
export const MARKUP = "<script>alert(1)</script> & <b>more</b>, see /rules";

export const dialog = (page) => page.getByRole("dialog");
export const row = (page, text) => page.locator(".entries > li:visible").filter({ hasText: text });
export const openTab = (page, name) => page.locator(".tabs").getByRole("button", { name }).click();

export async function giveSecret(page, secret = ADMIN_SECRET) {
  await page.getByLabel("Admin secret").fill(secret);
  await button(page, "Open the console").click();
}

export async function openConsole(page) {
  await page.goto("admin");
  await giveSecret(page);
  await expect(page.locator(".tabs")).toBeVisible();
  return page;
}

/** Spares the wait for the next poll. */
export const poll = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Opens a person's sheet, and picks what to do. */
export async function actOn(page, name, action) {
  await poll(page);
  await openTab(page, "People");
  await row(page, name).getByRole("button").click();
  await button(dialog(page), action).click();
}

/** Makes an invitation, and returns its link. */
export async function makeInvitation(page) {
  await openTab(page, "Hall");
  await button(page, "New invitation").click();
  const link = await dialog(page).getByRole("textbox", { name: "Link" }).inputValue();
  await button(dialog(page), "Close").click();
  return link;
}

/** A count of the page's sockets so far, which grows. */
export function countSockets(page) {
  const sockets = { count: 0 };
  page.on("websocket", () => sockets.count++);
  return sockets;
}

const SIZES = [
  { width: 1280, height: 800 },
  { width: 390, height: 664 },
  { width: 375, height: 553 },
];

/** Nothing sticks out sideways on any screen, and axe finds nothing. With PICTURES=FOLDER, each is photographed. */
export async function look(page, name) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const overflowing = await page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const parts = document.querySelectorAll(
        "html, dialog, .gate, .tabs, .entries > li, .actions button, .recovery input",
      );
      return [...parts].filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName);
    });
    await photograph(page, `${name}-${size.width}`);
    expect.soft(overflowing, `${name} at ${size.width}`).toEqual([]);
  }
  await expectAccessibleInBothThemes(page, (await dialog(page).count()) ? "dialog" : "html");
  await page.emulateMedia({ colorScheme: "light" });
}
