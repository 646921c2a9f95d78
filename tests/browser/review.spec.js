// The review of a finished game.

import { expect, SHORT_PHONE, TextClient, test } from "./fixtures.js";
import { button, cell, expectAccessibleInBothThemes, invite, movesMade, myTurn, photograph } from "./steps.js";

test.use(SHORT_PHONE);

test("a review shows the mistake and the better move, and the game is played on from there", async ({
  page,
  joinByText,
}) => {
  const friend = joinByText("Béla", await invite(page, "sakk"));
  for (const [index, [from, to, reply]] of [
    ["f2", "f3", "e5"],
    ["g2", "g4", "Qh4"],
  ].entries()) {
    await myTurn(page);
    await cell(page, from).click();
    await cell(page, to).click();
    await movesMade(page, 2 * index + 1);
    friend.type(reply);
    await movesMade(page, 2 * index + 2);
  }
  await button(page, "Replay").click();
  await button(page, "Review").click();
  await expect(page.locator(".status")).toContainText("g4? It loses by force.");
  await movesMade(page, 3);
  await expect(page.locator(".graph .mark")).toHaveCount(1);
  await expect(page.locator(".graph .counter")).toHaveText("3 / 4");
  await expect(page.locator(".export")).toHaveAttribute("href", /marks=true/);
  await photograph(page, "review-mistake");
  await button(page, "Better move").click();
  await expect(page.locator(".status")).toContainText("in place of g4");
  await expect(cell(page, "g4").locator(".item[data-id]")).toHaveCount(0);
  await photograph(page, "review-better");
  await expectAccessibleInBothThemes(page);
  await button(page, "Play on").click();
  await myTurn(page);
  await movesMade(page, 2);
  await cell(page, "e2").click();
  await cell(page, "e4").click();
  await movesMade(page, 4);
});

/** Opens the review of a game that two terminals have played. */
async function openReview({ page, hall, joinByText }, game, moves) {
  const anna = new TextClient(hall.telnet);
  const code = () => anna.transcript.match(/\/t\/(\w+)/)?.[1];
  anna.type(`Anna\r\n/new ${game}`);
  await expect.poll(code).toBeDefined();
  const players = [anna, joinByText("Béla", code())];
  for (const [index, move] of moves.split(" ").entries()) {
    await players[index % 2].reads("Te jössz");
    players[index % 2].type(move);
  }
  await anna.reads("újra");
  for (const player of players) player.close();
  await page.goto(`t/${code()}?game=1`);
  await button(page, "Elemzés").click();
}

test.describe("in Hungarian, on a desktop", () => {
  test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false, locale: "hu-HU" });

  test("the second seat's mistake is in sight, and the tools' names are apart", async ({ page, hall, joinByText }) => {
    await openReview({ page, hall, joinByText }, "sakk", "a3 a6 h3 b6 e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    await expect(page.locator(".status")).toContainText("Béla: Nf6? Ez bizonyítottan veszít.");
    await expect(page.locator(".journal [aria-current]")).toBeInViewport({ ratio: 0.9 });
    for (const size of [{ width: 1440, height: 900 }, { width: 390, height: 664 }, SHORT_PHONE.viewport]) {
      await page.setViewportSize(size);
      await photograph(page, `review-hu-${size.width}`);
      const overflowing = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
      expect(await page.locator(".tools, .tools > *").evaluateAll(overflowing)).toEqual([]);
    }
  });

  test("a win that becomes a loss is told as that", async ({ page, hall, joinByText }) => {
    await openReview({ page, hall, joinByText }, "nim --rows 1,3", "2,1 2,1 1,1 2,1");
    await expect(page.locator(".status")).toContainText("Nyerő állásból vesztő lett");
  });
});
