// A phone whose screen was locked.

import { expect, test } from "./fixtures.js";
import { button, cell, invite, movesMade, myTurn, playComputer } from "./steps.js";

test("a page that was frozen catches up when it wakes", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await cell(page, "1,4").click();
  await movesMade(page, 1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  friend.type("1");
  friend.type("/say wake up");
  await friend.reads("> wake up");
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await expect(page.getByRole("log")).toContainText("wake up");
  await myTurn(page);
  await cell(page, "1,5").click();
  await movesMade(page, 3);
});

test("a connection that died in its sleep is replaced within seconds", async ({ page }) => {
  const sockets = [];
  await page.routeWebSocket(/\/ws$/, (route) => sockets.push(route.connectToServer()));
  await playComputer(page, "negyes");
  await myTurn(page);
  sockets[0].onMessage(() => {});
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => sockets.length, { timeout: 10_000 }).toBe(2);
  await expect(page.locator(".banner")).toBeEmpty();
  await cell(page, "1,4").click();
  await movesMade(page, 2);
});

for (const [path, control] of [
  ["chat", "Sound on your turn"],
  ["folyo", "Music"],
]) {
  test(`“${control}” sounds again after it was suspended`, async ({ page }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await page.goto(path);
    await button(page, control).click();
    await page.evaluate(() => window.audio.suspend());
    await page.locator("h1").click();
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe("running");
  });
}
