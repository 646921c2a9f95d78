// Every game of the catalogue can be played on a phone's screen with the page's own controls.

import { execFileSync } from "node:child_process";
import { BINARY, expect, PHONE, test } from "./fixtures.js";
import { button, followHint, gameGoesOn, movesMade, myTurn, openTable, playComputer } from "./steps.js";

const MOVES = 4;

test.use(PHONE);
test.describe.configure({ mode: "parallel" });

const GAMES = JSON.parse(execFileSync(BINARY, ["games", "--json"]));

// The river's hints count people while its taps name them, so the page cannot point the way.
test("the first moves of folyo are made by tapping people, or from the hint's own button", async ({ page }) => {
  await openTable(page, "folyo", "Play");
  await myTurn(page);
  for (const id of ["cannibal-1", "cannibal-2"]) await page.locator(`[data-id=${id}]`).tap();
  await page.locator(".dock .accent").tap();
  await movesMade(page, 1);
  await expect(page.locator(".bank").last().locator(".item")).toHaveCount(2);
  await button(page, "Hint").tap();
  await button(page, "Play it").tap();
  await movesMade(page, 2);
});

for (const { id, seats } of GAMES.filter(({ id }) => id !== "folyo")) {
  test(`the first moves of ${id} are made on the page`, async ({ page }) => {
    const { options } = (await (await page.request.get("api/games")).json()).find((game) => game.id === id);
    const players = Number(options.find(({ name }) => name === "players")?.default ?? seats[0]);
    await (players === 1 ? openTable(page, id, "Play") : playComputer(page, id));
    for (let move = 0; move < MOVES && (await gameGoesOn(page)); move++) await followHint(page);
    await gameGoesOn(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
}
