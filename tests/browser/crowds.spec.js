// Games at their most seats.

import { expect, test } from "./fixtures.js";
import {
  button,
  expectAccessibleInBothThemes,
  followHint,
  gameGoesOn,
  hurry,
  myTurn,
  playComputer,
  resign,
} from "./steps.js";

test.beforeEach(({ page }) => hurry(page));

for (const game of ["erme", "rulett", "kviz"]) {
  test(`${game} shows how each of eight did, and replays it`, async ({ page }) => {
    await playComputer(page, game, { players: 8, rounds: 1 });
    await myTurn(page);
    await followHint(page);
    await expect(page.locator(".result")).toBeVisible();
    await expect(page.locator(".roster li")).toHaveCount(8);
    await expectAccessibleInBothThemes(page, ".play");
    await button(page, "Replay").click();
    await expect(page.getByRole("slider")).toBeVisible();
    await expect(page.locator(".roster li")).toHaveCount(8);
  });
}

test("six hands of huszonegy are turned up, and the bank moves on", async ({ page }) => {
  await playComputer(page, "huszonegy", { players: 6 });
  await expect(page.locator(".cards.concealed .player")).toHaveCount(5);
  while (await gameGoesOn(page)) await followHint(page);
  await expect(page.locator(".roster li")).toHaveCount(6);
  await expect(page.locator(".roster li").last()).toContainText("(banker)");
  await expectAccessibleInBothThemes(page, ".play");
  const own = await page.locator(".nickname").textContent();
  await button(page, "Rematch").click();
  await expect(page.locator(".roster li:first-child", { hasText: own })).toHaveCount(0);
  while (await gameGoesOn(page)) await followHint(page);
  await expect(page.locator(".roster li").last()).toContainText(`${own} (banker)`);
});

test("makao for six is played by taps, and goes on after a resignation", async ({ page }) => {
  await playComputer(page, "makao", { players: 6 });
  await myTurn(page);
  await expect(page.locator(".cards.stack .count")).toHaveText("33");
  await followHint(page);
  await myTurn(page);
  await resign(page);
  await expect(page.locator(".player.won")).toHaveCount(1);
});
