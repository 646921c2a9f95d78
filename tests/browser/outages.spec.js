// A hall of several nodes that has lost its database for a while, as the page is told of it.

import { expect, test } from "./fixtures.js";
import { cell, invite, movesMade, myTurn, playComputer } from "./steps.js";

test("an outage stands as a banner, and stops the countdowns", async ({ page, joinByText }) => {
  const routes = [];
  await page.routeWebSocket(/\/ws$/, (route) => routes.push(route) && route.connectToServer());
  joinByText("Béla", await invite(page, "negyes"));
  await myTurn(page);
  const module = await page.locator("script[type=module]").evaluate(({ src }) => new URL("running-time.js", src).href);
  const now = () => page.evaluate(async (url) => (await import(url)).runningTime(), module);
  routes[0].send(JSON.stringify({ type: "outage", text: "All stands still." }));
  await expect(page.locator(".banner")).toHaveText("All stands still.");
  const stoppedAt = await now();
  expect(await now()).toBe(stoppedAt);
  routes[0].send(JSON.stringify({ type: "outage", text: null }));
  await expect(page.locator(".banner")).toBeEmpty();
  expect(await now()).toBeGreaterThan(stoppedAt);
});

for (const refused of ["hello", "/join"]) {
  test(`a page whose ${refused} meets an outage gets to its table by itself`, async ({ page }) => {
    await playComputer(page, "negyes");
    await myTurn(page);
    let isOut = true;
    await page.routeWebSocket(/\/ws$/, (route) => {
      const server = route.connectToServer();
      const refusal = JSON.stringify({ type: "error", code: "busy", text: "Out of service." });
      route.onMessage((message) => (isOut && message.includes(refused) ? route.send(refusal) : server.send(message)));
    });
    await page.reload();
    await expect(page.locator(".banner")).toHaveText("Out of service.");
    isOut = false;
    await myTurn(page);
    await cell(page, "1,4").click();
    await movesMade(page, 2);
  });
}
