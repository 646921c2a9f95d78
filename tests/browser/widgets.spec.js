// Cards, rows, words, stages, notes and the dock's controls.

import { expect, PHONE, test } from "./fixtures.js";
import {
  button,
  cell,
  expectAccessibleInBothThemes,
  followHint,
  gameGoesOn,
  hurry,
  invite,
  movesMade,
  myTurn,
  playComputer,
} from "./steps.js";

test.use(PHONE);

/** The game, the moves after which the widgets show, and the widgets. */
const SIGHTS = [
  ["zsir", 1, [".cards.hand", ".cards.stack"]],
  ["erme", 1, [".stage [data-sprite=coin-hidden] svg", ".rows", ".palette"]],
  ["rulett", 1, [".stage .ball", "[data-sprite=chips-1] svg"]],
  ["kviz", 1, [".note[data-skin=card]", ".rows", ".field-row"]],
  ["szamkitalalo", 1, [".gauge", "[data-sprite=slip-hidden] svg"]],
  ["tolmacs", 2, [".note[data-skin=left_bubble]", ".note[data-skin=right_bubble]"]],
];

for (const [game, moves, selectors] of SIGHTS) {
  test(`axe finds nothing in the scene of ${game}`, async ({ page }) => {
    await playComputer(page, game);
    for (let move = 0; move < moves; move++) {
      await myTurn(page);
      await followHint(page);
    }
    await myTurn(page);
    for (const selector of selectors) await expect(page.locator(`.play ${selector}`).first()).toBeVisible();
    await expectAccessibleInBothThemes(page, ".play");
  });
}

test("cards are picked and changed with the keyboard alone", async ({ page, joinByText }) => {
  joinByText("Béla", await invite(page, "poker"));
  await myTurn(page);
  const hand = page.locator(".hand .item");
  await page.locator(".hand [tabindex='0']").focus();
  for (let step = 1; step < 5; step++) await page.keyboard.press("ArrowLeft");
  await expect(hand.first()).toBeFocused();
  for (const key of ["Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".hand [aria-pressed=true]")).toHaveCount(2);
  const id = await hand.first().getAttribute("data-id");
  await button(page, "Swap these").press("Enter");
  await movesMade(page, 1);
  await expect(page.locator(`.hand [data-id="${id}"]`)).toHaveCount(0);
});

test("a used letter stays on the keyboard, and a miss adds to the gallows", async ({ page, anotherBrowser }) => {
  const setter = await anotherBrowser({ locale: "en-GB" });
  await page.goto(`t/${await invite(setter, "akasztofa")}`);
  await setter.locator(".dock input").fill("alma");
  await setter.keyboard.press("Enter");
  await myTurn(page);
  await setter.close();
  const keys = page.locator(".keys .choice");
  const count = await keys.count();
  await button(page, "x").tap();
  await expect(page.locator("[data-sprite=gallows-1] .newest")).toBeAttached();
  await expect(button(page, "x")).toBeDisabled();
  await expect(keys).toHaveCount(count);
  await button(page, "b").press("a");
  await expect(page.locator(".word .item")).toHaveText(["a", "_", "_", "a"]);
  await expectAccessibleInBothThemes(page, ".play");
});

test("pegs fill the holes of the tray, and then stand on the board", async ({ page, joinByText }) => {
  joinByText("Béla", await invite(page, "mastermind"));
  await myTurn(page);
  const colours = ["red", "blue", "red", "white"];
  for (const [index, colour] of colours.entries()) {
    await expect(page.locator(".picked i")).toHaveCount(colours.length - index);
    await button(page, colour).tap();
  }
  await button(page, "Guess").tap();
  for (const [index, colour] of colours.entries())
    await expect(page.locator(`[data-id=guess-1-${index + 1}]`)).toHaveAttribute("data-sprite", `peg-${colour}`);
  await expectAccessibleInBothThemes(page, ".play");
});

test("words are linked into a chain, the last in large letters", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "szolanc", { players: 2 }));
  await myTurn(page);
  await page.getByLabel("Your word").fill("alma");
  await page.keyboard.press("Enter");
  await friend.reads("alma");
  friend.type("ablak");
  await expect(page.locator(".chain li")).toHaveText(["alma", "ablak"]);
  await expect(page.locator(".word [data-mark=last]")).toHaveText("k");
  await expectAccessibleInBothThemes(page, ".play");
});

for (const [game, part, animation] of [
  ["rulett", ".rotor", "spin"],
  ["erme", ".reverse", "coin-reverse"],
]) {
  test(`${game} sets its figure in motion, unless motion is reduced`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await playComputer(page, game);
    await myTurn(page);
    await followHint(page);
    const moving = page.locator(`.stage ${part}`);
    await expect(moving).toHaveCSS("animation-name", animation);
    await expect(moving).not.toHaveCSS("animation-duration", "0s");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(moving).toHaveCSS("animation-duration", "0s");
  });
}

test("nothing tells the winning number until the wheel has stopped", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await playComputer(page, "rulett");
  await myTurn(page);
  await page.locator("[data-key=stake-1]").tap();
  await cell(page, "field-3").tap();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await button(page, "Place the bet").tap();
  await expect(async () => {
    await page.clock.runFor(300);
    expect(await page.locator(".stage .ball").count()).toBe(1);
  }).toPass();
  await expect(page.locator(".cell[data-mark=winning], .rows")).toHaveCount(0);
  await expect(page.locator(".latest")).not.toContainText("winning number");
  await page.clock.runFor(2000);
  await expect(page.locator(".cell[data-mark=winning]")).toHaveCount(1);
  await expect(page.locator(".latest")).toContainText("winning number");
});

test("a long hand lies in two rows, and each card is wide enough to tap", async ({ page }) => {
  await playComputer(page, "macska", { players: 4 });
  await myTurn(page);
  await expect(page.locator(".hand .item").last()).toBeInViewport({ ratio: 0.99 });
  const widths = await page.locator(".hand .place").evaluateAll((places) => places.map((it) => it.offsetWidth));
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
});

test("where only a strip of a card shows, the first tap aims", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 440 });
  await playComputer(page, "macska", { players: 2 });
  await myTurn(page);
  const card = page.locator(".hand .target").first();
  await card.tap({ position: { x: 6, y: 30 } });
  await expect(page.locator(".tip")).toHaveText("Tap again to confirm.");
  await expect(page.locator(".hand .item")).toHaveCount(13);
  await card.tap({ position: { x: 6, y: 30 } });
  await expect(page.locator(".hand .item")).toHaveCount(12);
});

test("a card's question lies over the table, and leaves the hand in sight", async ({ page }) => {
  await hurry(page);
  await playComputer(page, "makao");
  const asking = page.locator(".hand .target").and(page.getByLabel(/^(over|under) /i));
  for (;;) {
    if (!(await gameGoesOn(page))) await playComputer(page, "makao");
    else if ((await asking.count()) > 0 && (await page.locator(".hand .item").count()) > 1) break;
    else await followHint(page);
  }
  const scene = await page.locator(".scene").boundingBox();
  await asking.first().press("Enter");
  await expect(page.locator(".dock.floating .palette")).toBeInViewport({ ratio: 0.99 });
  expect(await page.locator(".scene").boundingBox()).toEqual(scene);
  await expect(page.locator(".hand .selected")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Cancel").click();
  await expect(page.locator(".palette")).toHaveCount(0);
  expect(await page.locator(".scene").boundingBox()).toEqual(scene);
});
