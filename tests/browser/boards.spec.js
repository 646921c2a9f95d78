// What is special about playing on boards.

import { expect, PHONE, test } from "./fixtures.js";
import { button, cell, expectAccessible, invite, movesMade, myTurn, playComputer } from "./steps.js";

const sprite = (page, id) => cell(page, id).locator(".item:not(.ghost)");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a pawn is dragged up the board, and promoted with the picker", async ({ page, joinByText }) => {
  const black = joinByText("Béla", await invite(page, "sakk"));
  const moves = { "a2 a4": "b7b5", "a4 b5": "c8b7", "b5 b6": "b7c6", "b6 b7": "d8c8" };
  for (const [index, [white, reply]] of Object.entries(moves).entries()) {
    const [from, to] = white.split(" ");
    await myTurn(page);
    await cell(page, from).dragTo(cell(page, to));
    await movesMade(page, 2 * index + 1);
    black.type(reply);
    await movesMade(page, 2 * index + 2);
  }
  await cell(page, "b7").click();
  await cell(page, "c8").click();
  await expect(page.locator(".dock .choice")).toHaveCount(4);
  await page.locator(".choice:has([data-sprite=chess-white-rook])").click();
  await expect(sprite(page, "c8")).toHaveAttribute("data-sprite", "chess-white-rook");
  await expect(cell(page, "c8")).toHaveAttribute("data-mark", "last");
});

test("the arrow keys cross the whole board, and Enter picks and puts", async ({ page }) => {
  await playComputer(page, "sakk");
  await myTurn(page);
  await cell(page, "e2").focus();
  await press(page, "ArrowDown");
  await expect(cell(page, "e1")).toBeFocused();
  await press(page, "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter");
  await movesMade(page, 2);
  await expect(sprite(page, "e4")).toHaveAttribute("data-sprite", "chess-white-pawn");
  await expect(cell(page, "e4")).toBeFocused();
});

test("the number pad waits for a cell, and takes a typed digit", async ({ page }) => {
  await playComputer(page, "sudoku");
  await myTurn(page);
  await expect(page.locator(".choice:disabled")).toHaveCount(9);
  await button(page, "Hint").click();
  const id = await page.locator(".cell.hinted").getAttribute("data-id");
  await cell(page, id).click();
  const digit = await page.locator(".choice.hinted").getAttribute("aria-label");
  await press(page, digit);
  await expect(cell(page, id)).toHaveText(digit);
});

test("a tile may be picked before its cell", async ({ page }) => {
  await playComputer(page, "metro");
  await myTurn(page);
  const tile = page.locator("[data-id=hand-1]");
  const name = await tile.getAttribute("data-sprite");
  await tile.click();
  const id = await page.locator(".cell.target").first().getAttribute("data-id");
  await cell(page, id).click();
  await expect(sprite(page, id)).toHaveAttribute("data-sprite", name);
});

test("matches that are taken fade away, and leave nothing behind", async ({ page, joinByText }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  joinByText("Béla", await invite(page, "nim"));
  await myTurn(page);
  await page.evaluate(() => {
    const count = () => (window.mostLeaving ||= document.querySelectorAll(".leaving").length);
    new MutationObserver(count).observe(document.querySelector(".play"), { childList: true });
  });
  await page.locator("[data-id=piece-4-5]").click();
  await expect.poll(() => page.evaluate(() => window.mostLeaving)).toBe(3);
  await expect(page.locator(".leaving")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** A cell may be small enough for the first tap only to aim. */
  async function pick(target) {
    await target.tap();
    if (await target.evaluate((it) => it.matches(".aimed"))) await target.tap();
  }

  test("a simple fleet is placed by tapping, and then a shot is fired", async ({ page }) => {
    await playComputer(page, "torpedo", { fleet: "simple" });
    await myTurn(page);
    for (const at of ["1,1", "2,5", "4,4", "7,9", "10,10"]) await pick(cell(page, `sea-1-${at}`));
    await button(page, "Place them").tap();
    await expect(page.locator("[data-sprite=ship-whole] svg")).toHaveCount(5);
    await expect(cell(page, "sea-2-5,5")).toHaveClass(/target/);
    await pick(cell(page, "sea-2-5,5"));
    await expect(sprite(page, "sea-2-5,5").locator("svg")).toBeVisible();
  });

  test("a classic ship is placed by its stern and its heading", async ({ page }) => {
    await playComputer(page, "torpedo", { fleet: "classic" });
    await myTurn(page);
    await pick(cell(page, "sea-1-2,3"));
    await button(page, "down").tap();
    await expect(sprite(page, "sea-1-2,3")).toHaveAttribute("data-sprite", "ship-stern-v");
    await expect(sprite(page, "sea-1-4,3")).toHaveAttribute("data-sprite", "ship-waist-v");
    await expect(sprite(page, "sea-1-6,3")).toHaveAttribute("data-sprite", "ship-bow-v");
  });

  for (const game of ["sakk", "malom", "kinevet", "kupac", "torpedo"]) {
    test(`axe finds nothing serious in ${game}`, async ({ page }) => {
      await playComputer(page, game);
      await myTurn(page);
      await expectAccessible(page, ".play");
    });
  }
});
