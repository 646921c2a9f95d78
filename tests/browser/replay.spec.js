import { createHash } from "node:crypto";
import { expect, test } from "./fixtures.js";
import { button, cell, expectAccessibleInBothThemes, movesMade, playComputer, resign } from "./steps.js";

const discs = (page) => page.locator(".cell .item[data-id]");

test("a replay moves by buttons, keys, the slider, the list and by itself", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await cell(page, "1,4").click();
  await movesMade(page, 2);
  await resign(page);
  await button(page, "Replay").click();
  await expect(page).toHaveURL(`t/${code}?game=1`);
  await movesMade(page, 3);
  await button(page, "To the start").click();
  await expect(discs(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(discs(page)).toHaveCount(1);
  await expect(page.locator(".status")).toContainText(await page.locator(".nickname").textContent());
  await page.getByRole("slider").fill("2");
  await expect(discs(page)).toHaveCount(2);
  await expect(page.locator(".target")).toHaveCount(0);
  await page.locator(".lines button").first().click();
  await movesMade(page, 0);
  await button(page, "Play").click();
  await expect(page.locator(".result")).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await button(page, "Back to the table").click();
  await expect(page).toHaveURL(`t/${code}`);
  await expect(button(page, "Rematch")).toBeEnabled();
});

test("a visitor gets the replay, with each game, each seat's view and the seed", async ({ page }) => {
  const code = await playComputer(page, "zsir");
  await resign(page);
  await button(page, "Rematch").click();
  await resign(page);
  await expect(page.locator(".tally")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page).toHaveURL(`t/${code}?game=2`);
  await page.getByRole("combobox", { name: "Game" }).selectOption("1");
  await expect(page).toHaveURL(`t/${code}?game=1`);
  await button(page, "To the start").click();
  await movesMade(page, 0);
  await expect(page.locator(".hand .item")).toHaveCount(0);
  await page.getByLabel("Seen by").selectOption("2");
  await expect(page.locator(".hand .item").first()).toBeVisible();

  await button(page, "Details").click();
  const [, seed, hash] = await page.locator(".facts dd").allTextContents();
  expect(createHash("sha256").update(seed, "hex").digest("hex")).toBe(hash);
});

test("a game of chess can be saved as PGN", async ({ page }) => {
  await playComputer(page, "sakk");
  await resign(page);
  await button(page, "Replay").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "PGN" }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^sakk-.*\.pgn$/);
});

test("without a connection, a replay says so and the table stays", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await resign(page);
  await page.route("**/api/matches/**", (route) => route.abort());
  await button(page, "Replay").click();
  await expect(page.locator(".toast")).toContainText("There is no connection");
  await expect(page).toHaveURL(`t/${code}`);
  await button(page, "Lobby").click();
  await expect(page.getByRole("list", { name: "Games" })).toBeVisible();
  expect(await page.locator(".toast.error").count()).toBe(0);
});
