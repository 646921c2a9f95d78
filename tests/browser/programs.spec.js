// Programs in a hall, and the arena's pages.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { BINARY, expect, SHORT_PHONE, TextClient, test } from "./fixtures.js";
import { button, expectAccessibleInBothThemes, invite, openLobby, photograph } from "./steps.js";

test.use(SHORT_PHONE);

test("a program's seat is marked, and it can be reported as a person can", async ({ page, hall }) => {
  const [code, program] = [await invite(page, "negyes"), new TextClient(hall.telnet)];
  program.type(JSON.stringify({ type: "hello", protocol: 1, name: "Robi", bot: true }));
  program.type(JSON.stringify({ type: "line", text: `/join ${code}` }));
  const seat = page.locator(".player", { hasText: "Robi" });
  await expect(seat).toContainText("program");
  await expect(seat.locator(".pick")).toHaveCount(1);
  program.close();
});

test("programs have top lists of their own", async ({ page }) => {
  await openLobby(page);
  await button(page, "Top lists").click();
  await page.getByRole("radio", { name: "Programs" }).check();
  await expect(page.getByRole("row", { name: /bot:3/ })).toContainText(/1800built\sin/);
  await expectAccessibleInBothThemes(page);
});

test("the arena's pages open with no server", async ({ page }, { outputDir }) => {
  const players = ["--player", "Anna=bot:2", "--player", "<b>Béla=bot:1", "--player", "random"];
  execFileSync(BINARY, ["arena", "negyes", "--games", "2", "--html", outputDir, ...players], { stdio: "ignore" });
  await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await expect(page.locator(".cross tbody tr")).toHaveCount(3);
  await photograph(page, "arena-standings");
  await page.getByRole("link", { name: /^Anna.*<b>Béla/ }).click();
  await button(page, "Forward").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("output")).toContainText("2 /");
  await expect(page.locator("main pre:visible")).toContainText("Béla");
  await photograph(page, "arena-replay");
});
