// Each game is played to its end with the page's own controls.

import { expect, test } from "./fixtures.js";
import { button, followHint, gameGoesOn, invite, movesMade, myTurn, playComputer } from "./steps.js";

const AGAINST_THE_COMPUTER = [
  ["amoba", { size: 6 }],
  ["negyes", {}],
  ["zsir", {}],
  ["kopapirollo", { rounds: 3 }],
];

for (const [game, options] of AGAINST_THE_COMPUTER) {
  test(`${game} is played to its end`, async ({ page }) => {
    await playComputer(page, game, options);
    while (await gameGoesOn(page)) await followHint(page);
    expect(Number(await page.locator(".table").getAttribute("data-seq"))).toBeGreaterThan(5);
    await expect(button(page, "Rematch")).toBeEnabled();
  });
}

test("szolanc is played to its end, and a refused word stays to be mended", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "szolanc"));
  const field = page.locator(".dock input");
  const say = async (word) => {
    await myTurn(page);
    await field.fill(word);
    await field.press("Enter");
  };
  await say("alma");
  await friend.reads("alma");
  friend.type("ablak");
  await movesMade(page, 2);
  await say("szék");
  await expect(page.locator(".toast.error")).toBeVisible();
  await expect(field).toHaveValue("szék");
  await say("kerék");
  await friend.reads("kerék");
  friend.type("-feladom-");
  await expect(page.locator(".player.won")).toContainText("you");
});
