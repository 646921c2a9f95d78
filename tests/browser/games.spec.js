// What following hints does not reach: typing, and a move that asks first.

import { expect, test } from "./fixtures.js";
import { button, followHint, invite, movesMade, myTurn, openLobby, playComputer } from "./steps.js";

test("szolanc is played to its end, and a refused word stays to be mended", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "szolanc", { players: 2 }));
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

test("hangman against the computer starts with guessing", async ({ page }) => {
  await playComputer(page, "akasztofa");
  await myTurn(page);
  await expect(page.locator(".palette.keys")).toBeVisible();
});

test("friends can choose to be partners at zsir", async ({ page, joinByText }) => {
  await openLobby(page);
  await page.locator("[data-game=zsir]").click();
  await page.locator("[name=players][value='4']").check();
  await page.getByLabel("partners").check();
  await button(page, "Invite a friend").click();
  await joinByText("Béla", await page.locator(".invitation .code").textContent()).reads("a 3. helyen");
  await expect(page.locator(".player").nth(2)).toContainText("Béla");
});

test("poker's showdown names the hands on the felt", async ({ page }) => {
  await playComputer(page, "poker", { rounds: 2 });
  await myTurn(page);
  await followHint(page);
  await expect(page.locator(".scene")).toContainText(/pair|high|three|four|straight|flush|full/i);
});
