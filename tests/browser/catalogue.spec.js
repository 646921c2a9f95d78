// Every game of the catalogue can be played on a phone's screen with the page's own controls.

import { execFileSync } from "node:child_process";
import { BINARY, expect, PHONE, test } from "./fixtures.js";
import { followHint, gameGoesOn, openTable, playComputer } from "./steps.js";

const MOVES = 4;

test.use(PHONE);
test.describe.configure({ mode: "parallel" });

for (const { id, seats } of JSON.parse(execFileSync(BINARY, ["games", "--json"]))) {
  test(`the first moves of ${id} are made on the page`, async ({ page }) => {
    const { options } = (await (await page.request.get("api/games")).json()).find((game) => game.id === id);
    const players = Number(options.find(({ name }) => name === "players")?.default ?? seats[0]);
    await (players === 1 ? openTable(page, id, "Play") : playComputer(page, id));
    for (let move = 0; move < MOVES && (await gameGoesOn(page)); move++) await followHint(page);
    await gameGoesOn(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
}
