// The full ludo: the cross, the die and the hops.

import { expect, PHONE, test } from "./fixtures.js";
import {
  button,
  cell,
  expectAccessibleInBothThemes,
  gameGoesOn,
  hurry,
  movesMade,
  myTurn,
  playComputer,
  resign,
} from "./steps.js";

const piece = (page, id) => page.locator(`.item[data-id="${id}"]`);
const ownTargets = (page) => page.locator(".cell.target", { has: page.locator("[data-sprite^=pawn-yellow]") });

/** Does something that makes a move, and waits for the player's next turn or the result. */
async function move(page, act) {
  const table = page.locator(".table");
  const seq = await table.getAttribute("data-seq");
  await act();
  await expect(table).not.toHaveAttribute("data-seq", seq);
  return gameGoesOn(page);
}

async function rollUntilAPieceCanMove(page, press = (target) => target.click()) {
  await myTurn(page);
  while (!(await ownTargets(page).count())) {
    await move(page, () => press(cell(page, "yellow-die")));
    // Two taps in quick succession would count as one.
    await page.waitForTimeout(500);
  }
}

/** Notes each animation of an item, with its key frames. */
const watchAnimations = (page) =>
  page.addInitScript(() => {
    const animate = Element.prototype.animate;
    window.animated = [];
    Element.prototype.animate = function (frames, options) {
      window.animated.push({ id: this.dataset?.id, frames });
      return animate.call(this, frames, options);
    };
  });

test.beforeEach(({ page }) => hurry(page));

test.describe("on the shortest phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("one tap rolls, and one on a piece's landing moves it", async ({ page }) => {
    await playComputer(page, "kinevet", { rules: "full", players: 4 });
    await expect(page.locator(".course .yard:not(.vacant)")).toHaveCount(4);
    await expect(page.locator(".course [data-sprite^=pawn] svg")).toHaveCount(16);
    await rollUntilAPieceCanMove(page, (die) => die.tap());
    await expect(cell(page, "yellow-die").locator(".item")).toHaveAttribute("data-sprite", "die-6");
    await expectAccessibleInBothThemes(page, ".play");
    await move(page, () => cell(page, "field-1").tap());
    await expect(cell(page, "field-1").locator(".item")).toHaveAttribute("data-id", "yellow-1");
    await expect(page.locator(".status")).toContainText("roll again");
  });
});

test("the keyboard plays too, nothing moves under reduced motion, and the game replays", async ({ page }) => {
  await watchAnimations(page);
  await playComputer(page, "kinevet", { rules: "full" });
  await expect(page.locator(".course .yard.vacant")).toHaveCount(2);
  await rollUntilAPieceCanMove(page, (die) => die.press("Enter"));
  await move(page, () => cell(page, "yellow-yard-3").press("Enter"));
  expect(await page.evaluate(() => window.animated.filter(({ id }) => id))).toEqual([]);

  await resign(page);
  await button(page, "Replay").click();
  await expect(cell(page, "field-1").locator(".item")).toHaveAttribute("data-id", "yellow-3");
  await button(page, "To the start").click();
  await movesMade(page, 0);
  await expect(cell(page, "yellow-yard-3").locator(".item")).toBeVisible();
});

test("the die rolls once, and a piece hops on every field of its way", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await watchAnimations(page);
  await playComputer(page, "kinevet", { rules: "full" });
  await rollUntilAPieceCanMove(page);
  await move(page, () => cell(page, "yellow-yard-1").click());
  await page.evaluate(() => window.animated.splice(0));
  await move(page, () => cell(page, "yellow-die").click());
  const roll = Number((await piece(page, "die-1").getAttribute("data-sprite")).at(-1));
  await move(page, () => cell(page, "field-1").click());
  const animated = await page.evaluate(() => window.animated);
  expect(animated.filter(({ id, frames }) => id === "die-1" && /rotate/.test(frames.transform))).toHaveLength(1);
  // A frame on each field, and one in the air between them.
  expect(animated.find(({ id, frames }) => id === "yellow-1" && Array.isArray(frames)).frames).toHaveLength(
    2 * roll + 1,
  );
});

test("more than two are told that they need the full rules", async ({ page }) => {
  await page.goto("./");
  await page.locator("[data-game=kinevet]").click();
  await page.locator("dialog [name=rules][value=simple]").check();
  await page.locator("dialog [name=players][value='3']").check();
  await button(page, "Play the computer").click();
  await expect(page.getByText("More than two can only play by the full rules.")).toBeVisible();
});
