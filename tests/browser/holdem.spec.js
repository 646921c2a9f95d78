// The card table of hold'em: its slider, its showdown and its replay.

import { expect, test } from "./fixtures.js";
import { button, expectAccessibleInBothThemes, invite, myTurn, playComputer, resign } from "./steps.js";

const HAND_NAME = /high card|pair|of a kind|straight|flush|full house/;

/** The page has the big blind, and a friend on a terminal has just called it. */
async function headsUp(page, joinByText, options) {
  const friend = joinByText("Béla", await invite(page, "holdem", { players: 2, ...options }));
  await friend.reads("Te jössz");
  friend.type("tartom");
  await myTurn(page);
  return friend;
}

/** What the table shows in the first frame that has `selector`. Its moments are too brief for one look after another. */
const glimpse = (page, selector) =>
  page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    const texts = (part) => [...document.querySelectorAll(part)].map((it) => it.textContent);
    const faces = texts(".pocket .item:not([data-sprite=card-back])").length;
    return { captions: texts(".doing"), won: texts(".winner .stake"), buttons: texts(".dock button"), faces };
  }, selector);

const NAMED = expect.stringMatching(HAND_NAME);

test("a raise is picked, slid to or typed, and outlasts a redraw", async ({ page, joinByText }) => {
  const friend = await headsUp(page, joinByText, { blinds: "5,10" });
  const [range, field] = [page.getByRole("slider"), page.getByRole("spinbutton")];
  await expect(page.locator(".card-table")).toContainText("The chips are worth nothing.");
  await expect(page.getByRole("group", { name: "Béla" }).getByLabel("dealer's button")).toBeVisible();
  await expectAccessibleInBothThemes(page, ".table");

  for (const [preset, amount] of Object.entries({ "All in": "200", Min: "20", Pot: "30" })) {
    await button(page, preset).click();
    await expect(button(page, preset)).toHaveAttribute("aria-pressed", "true");
    await expect(range).toHaveValue(amount);
  }
  await range.press("ArrowRight");
  await expect(field).toHaveValue("31");
  await field.fill("500");
  await button(page, "Raise").click();
  await myTurn(page);
  await field.fill("47");
  friend.type("/draw");
  await expect(page.locator(".offer")).toContainText("draw");
  await expect(range).toHaveValue("47");
  await button(page, "Raise").click();
  await friend.reads("47 zsetonra emelt");
  await expect(page.locator("[data-at=s] .stake")).toHaveText("47");
});

test("a fold that checking would spare is made only after a question", async ({ page, joinByText }) => {
  const friend = await headsUp(page, joinByText, { hands: 1 });
  await button(page, "Fold").click();
  await button(page.getByRole("dialog"), "Fold").click();
  await friend.reads("dobott");
  await expect(page.locator(".spot.winner")).toContainText("Béla");
  await expect(page.locator(".spot.winner [data-sprite=card-back]")).toHaveCount(2);
});

test("a showdown names the hands before the next deal, and in the replay", async ({ page, joinByText }) => {
  const friend = await headsUp(page, joinByText);
  const showdown = glimpse(page, "[data-progress=past]");
  for (const boardSize of [0, 3, 4, 5]) {
    await expect(page.locator(".shared .item")).toHaveCount(boardSize);
    await myTurn(page);
    // A second click so soon would be taken for half of a double tap.
    await button(page, "Check").press("Enter");
    if (boardSize === 0) continue;
    await friend.reads("Nincs mit fizetned");
    friend.type("passz");
  }
  const { won, ...shown } = await showdown;
  expect(shown).toEqual({ captions: [NAMED, NAMED], faces: 4, buttons: [] });
  expect([["+4"], ["+2", "+2"]]).toContainEqual(won);
  await expect(page.locator(".card-table")).toContainText("Hand 2");

  await resign(page);
  await button(page, "Replay").click();
  await page.locator(".journal button", { hasText: "showed" }).click();
  await expect(page.locator("[data-progress=past] .doing")).toHaveText([HAND_NAME, HAND_NAME]);
});

test("when all are in, the shared cards come one by one", async ({ page, joinByText }) => {
  const friend = await headsUp(page, joinByText, { hands: 1 });
  await button(page, "All in").click();
  await button(page, "Raise").click();
  await friend.reads("mindenét betette");
  const flop = glimpse(page, ".shared > .item:nth-child(3) + i");
  friend.type("tartom");
  expect(await flop).toMatchObject({ faces: 4, won: [] });
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.locator(".shared .item")).toHaveCount(5);
});

test("a player who is all in sees the end of the hand, however fast the bots play on", async ({ page }) => {
  // With three chips, the last button stakes them all.
  await playComputer(page, "holdem", { players: 8, stacks: "3,200,200,200,200,200,200,200", hands: 30 });
  await myTurn(page);
  const showdown = glimpse(page, "[data-progress=past] [data-at=s].open:not(.idle)");
  await page.locator(".dock > button").last().click();
  expect((await showdown).captions[0]).toEqual(NAMED);
});
