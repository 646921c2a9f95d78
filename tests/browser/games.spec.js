// A game that is played by typing.

import { expect, test } from "./fixtures.js";
import { invite, movesMade, myTurn } from "./steps.js";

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
