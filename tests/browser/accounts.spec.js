// Accounts, top lists and one's own games.

import { chosen, PASSWORD, register, submit } from "./accounts.js";
import { expect, test } from "./fixtures.js";
import { button, cell, expectAccessible, inviteOnTerms, movesMade, myTurn, openLobby, playComputer } from "./steps.js";

test("an account is made, gets a new password, and is left and found again", async ({ page }) => {
  await register(page, "Őszi Levél");
  await submit(page, "Change password", { "Current password": PASSWORD, ...chosen("another one") });
  await expect(page.locator(".toast")).toContainText("Your password has changed");
  await button(page, "I have kept it").click();
  await page.locator(".nickname").click();
  await button(page, "Log out").click();
  await expect(page.locator(".nickname")).not.toHaveText("Őszi Levél");

  await submit(page, "Log in", { Name: "Őszi Levél", Password: PASSWORD });
  await expect(page.locator(".problem")).toHaveText("That is not the password.");
  await page.getByLabel("Password").fill("another one");
  await page.keyboard.press("Enter");
  await expect(page.locator(".nickname")).toHaveText("Őszi Levél");
  await page.reload();
  await page.locator(".nickname").click();
  await expect(button(page, "Log out")).toBeVisible();
});

test("a password is sent only when it is asked for", async ({ page }) => {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await openLobby(page);
  await submit(page, "Log in", { Name: "Senki", Password: PASSWORD });
  await expect(page.locator(".problem")).toHaveText("No account has that name.");
  expect(sent.join()).toContain("/merge Senki");
  expect(sent.join()).not.toContain(PASSWORD);
});

test("a rated game reaches the top list and the history, which leads to its replay", async ({ page, joinByText }) => {
  await register(page, "<i>Anna</i>");
  const code = await inviteOnTerms(page, { rated: true });
  const friend = joinByText("<b>Béla</b>", code);
  await myTurn(page);
  await expect(button(page, "Hint")).toHaveCount(0);
  await cell(page, "1,4").click();
  await movesMade(page, 1);
  for (const line of ["1", "feladom"]) friend.type(line);
  await button(page, "Lobby").click();

  await button(page, "Top lists").click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("negyes");
  await expect(page.locator(".standings [aria-current]")).toHaveText(/^1\.<i>Anna<\/i>1[5-9]\d\d\?1$/);
  await expectAccessible(page, "dialog");
  await page.keyboard.press("Escape");

  await button(page, "My games").click();
  await expect(page.locator(".past-games a")).toHaveText(/<b>Béla<\/b>.*Won \+\d+$/);
  await expectAccessible(page, "dialog");
  await page.locator(".past-games a").click();
  await expect(page).toHaveURL(`t/${code}?game=1`);
  await expect(page.locator(".replay .result")).toBeVisible();
});

test("a long history comes a page at a time", async ({ page, joinByText }) => {
  await register(page, "Anna");
  const elsewhere = joinByText("Vendég", "NONE");
  for (const line of ["/login Anna", PASSWORD, "/new negyes --bots 1 --level 1"]) elsewhere.type(line);
  for (let game = 0; game < 21; game++) for (const line of ["/resign", "újra"]) elsewhere.type(line);
  elsewhere.type("/say vége van");
  await elsewhere.reads("vége van");
  await button(page, "My games").click();
  await expect(page.locator(".past-games a")).toHaveCount(20);
  await button(page, "Earlier games").click();
  await expect(page.locator(".past-games a")).toHaveCount(21);
  await expect(button(page, "Earlier games")).toHaveCount(0);
});

test("a guest who logs in brings their seat along, and a second device leaves it there", async ({
  page,
  joinByText,
}) => {
  await register(page, "Anna");
  await page.evaluate(() => localStorage.clear());
  const code = await playComputer(page, "negyes");
  await submit(page, "Log in", { Name: "Anna", Password: PASSWORD });
  await expect(page.locator(".players")).toContainText("Anna");
  await expect(page).toHaveURL(`t/${code}`);

  const second = joinByText("Vendég", "NONE");
  for (const line of ["/login Anna", PASSWORD, "/tables"]) second.type(line);
  await second.reads(code);
  await cell(page, "1,4").click();
  await movesMade(page, 2);
});
