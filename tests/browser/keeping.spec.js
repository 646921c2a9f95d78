// What a person has typed or picked is not lost, and one tap is one move.

import { expect, PHONE, test } from "./fixtures.js";
import { button, cell, invite, movesMade, myTurn, openLobby, playComputer } from "./steps.js";

async function switchToHungarian(page) {
  await button(page, "Magyar").click();
  await expect(button(page, "Szabályok")).toBeVisible();
}

test("a language switch keeps a typed move and typed chat", async ({ page }) => {
  await playComputer(page, "kviz");
  await page.locator(".dock input").fill("1848");
  await page.getByRole("textbox", { name: "Chat" }).fill("half a thought");
  await switchToHungarian(page);
  await expect(page.locator(".dock input")).not.toHaveAttribute("placeholder", "Guess");
  await expect(page.locator(".dock input")).toHaveValue("1848");
  await expect(page.getByRole("textbox", { name: "Csevegés" })).toHaveValue("half a thought");
});

test("a language switch keeps picked pegs", async ({ page }) => {
  await playComputer(page, "mastermind");
  for (const index of [0, 3]) await page.locator(".dock .choice").nth(index).click();
  await switchToHungarian(page);
  await expect(page.locator(".picked > span")).toHaveCount(2);
});

test("a language switch keeps ticked cards", async ({ page }) => {
  await playComputer(page, "poker");
  for (const index of [0, 3]) await page.locator(".hand .item.target").nth(index).click();
  await switchToHungarian(page);
  await expect(page.locator(".hand .selected")).toHaveCount(2);
});

test("a language switch keeps the river's setting, and who is in the boat", async ({ page }) => {
  await page.goto("folyo");
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Magyar").click();
  await button(page, "Indítás").click();
  await page.locator(".target[data-sprite=cannibal]").first().click();
  await button(page, "English").click();
  await expect(button(page, "Cross")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.locator(".river .selected")).toHaveCount(1);
});

test("a refused option stays in its dialog, under the form's name for it", async ({ page }) => {
  await openLobby(page);
  await page.locator("[data-game=sakk]").click();
  await page.getByText("rating, privacy").click();
  await page.locator("[name=fen]").fill("not a position");
  await button(page, "Play the computer").click();
  await expect(page.locator(".problem")).toHaveText(/^(?!.*--)./);
  await expect(page.locator(".problem")).toBeInViewport();
  await expect(page.locator("[name=fen]")).toHaveValue("not a position");
  await page.locator("[name=fen]").fill("");
  await button(page, "Play the computer").click();
  await myTurn(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a refused nickname stays in its dialog", async ({ page }) => {
  const name = "A name that is far too long for anyone";
  await page.goto("chat");
  await page.locator(".nickname").click();
  await page.getByRole("textbox", { name: "Nickname" }).fill(name);
  await button(page, "Save").click();
  await expect(page.locator(".problem")).toContainText("24");
  await expect(page.getByRole("textbox", { name: "Nickname" })).toHaveValue(name);
});

test("only a whole tap outside closes a dialog, and none once it is written in", async ({ page }) => {
  const field = page.getByRole("textbox", { name: "Nickname" });
  await openLobby(page);
  await page.locator(".nickname").click();
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await expect(field).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(field).toHaveCount(0);

  await page.locator(".nickname").click();
  await field.fill("Anna");
  await page.mouse.click(5, 400);
  await expect(field).toHaveValue("Anna");
});

test("a double tap plays one round, even if the answer comes between its halves", async ({ page }) => {
  await playComputer(page, "kopapirollo", { rounds: 5 });
  await movesMade(page, 1);
  const { x, y } = await page.locator(".dock .choice").first().boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const tap = async (timestamp) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const where = { x: x + 20, y: y + 20, button: "left", clickCount: 1 };
      await devtools.send("Input.dispatchMouseEvent", { type, timestamp, ...where });
    }
  };
  const began = Date.now() / 1000;
  await tap(began);
  await movesMade(page, 3);
  await tap(began + 0.25);
  await page.getByRole("textbox", { name: "Chat" }).fill("done");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("done");
  await expect(page.locator(".play")).toHaveAttribute("aria-busy", "false");
  await movesMade(page, 3);
  await tap(began + 1);
  await movesMade(page, 5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what another player does leaves a first tap aimed", async ({ page, joinByText }) => {
    const friend = joinByText("Béla", await invite(page, "amoba", { size: 19 }));
    await myTurn(page);
    await cell(page, "8,8").tap();
    await expect(page.locator(".tip")).toHaveText("Tap again to confirm.");
    friend.type("/draw");
    await movesMade(page, 1);
    await expect(page.locator(".tip")).toHaveText("Tap again to confirm.");
    await cell(page, "8,8").tap();
    await expect(cell(page, "8,8").locator(".item[data-id]")).toBeVisible();
  });
});

test("a pasted link works as a table code", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await button(page, "Replay").click();
  await expect(page).toHaveURL(`t/${code}?game=1`);
  const link = page.url();
  await openLobby(page);
  await page.getByLabel("Table code").fill(link);
  await page.keyboard.press("Enter");
  await expect(page.locator(".replay .result")).toBeVisible();
  await expect(page).toHaveURL(link);
});

test("a speech and a line of table chat are never commands", async ({ page }) => {
  await playComputer(page, "tolmacs");
  await page.getByRole("textbox", { name: "Chat" }).fill("/admin");
  await page.keyboard.press("Enter");
  await expect(page.locator(".lines .chat")).toContainText("/admin");
  await page.locator(".dock .choice").first().click();
  await page.locator(".dock input").fill("/ 2 részre");
  await page.keyboard.press("Enter");
  await expect(page.locator(".scene")).toContainText("/ 2 részre");
});

test("a number that could be read two ways is not guessed at", async ({ page }) => {
  await playComputer(page, "kviz");
  await page.locator(".dock input").fill("1,500");
  await page.keyboard.press("Enter");
  await expect(page.locator(".toast.error")).toContainText("1500");
  await expect(page.locator(".dock input")).toHaveValue("1,500");
});
