// The review of a finished game.

import { expect, SHORT_PHONE, test } from "./fixtures.js";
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
  await expect(page.locator(".status")).toContainText("g4? It seems to lose the game.");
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
