// Every game of the catalogue is played to its end on a phone's screen, with the page's own controls.

import { execFileSync } from "node:child_process";
import { BINARY, expect, PHONE, test } from "./fixtures.js";
import { followHint, gameGoesOn, hurry, openTable, playComputer, resign } from "./steps.js";

test.use(PHONE);
test.describe.configure({ mode: "parallel", timeout: 600_000 });

const GAMES = JSON.parse(execFileSync(BINARY, ["games", "--json"]));

const SHORTER = {
  amoba: { size: 6 },
  erme: { rounds: 2 },
  holdem: { hands: 3 },
  kopapirollo: { rounds: 2 },
  kviz: { rounds: 2 },
  macska: { target: 1 },
  poker: { rounds: 2 },
  rulett: { rounds: 2 },
  sakk: { fen: "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1" },
  sudoku: { difficulty: "easy" },
  szamkitalalo: { rounds: 1 },
  torpedo: { fleet: "classic" },
};
/** Its only end is that someone gives up. */
const MOVES_BEFORE_GIVING_UP = { szolanc: 4 };

// The river has a page and a test of its own.
for (const { id, seats, options } of GAMES.filter(({ id }) => id !== "folyo")) {
  test(`${id} is played to its end`, async ({ page }) => {
    await hurry(page);
    const players = Number(options.find(({ name }) => name === "players")?.default ?? seats[0]);
    await (players === 1 ? openTable(page, id, "Play") : playComputer(page, id, SHORTER[id]));
    for (let moves = 0; await gameGoesOn(page); moves++) {
      if (moves === MOVES_BEFORE_GIVING_UP[id]) {
        await resign(page);
        break;
      }
      await followHint(page);
    }
    await expect(page.locator(".result")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
}
