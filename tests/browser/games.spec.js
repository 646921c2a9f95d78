// What following hints does not reach: typing, and a move that asks first.

import { expect, test } from "./fixtures.js";
import { button, invite, movesMade, myTurn, playComputer } from "./steps.js";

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

test("roulette is ended early only after a question", async ({ page }) => {
  await playComputer(page, "rulett");
  await button(page, "End the game").click();
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await myTurn(page);
  await button(page, "End the game").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
  await expect(page.locator(".result")).toBeVisible();
});
