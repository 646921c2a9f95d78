// Clocks, and offers of a draw or a take-back.

import { expect, test } from "./fixtures.js";
import { button, cell, expectAccessible, invite, inviteOnTerms, movesMade, openLobby, playComputer } from "./steps.js";

test("the clock of whoever is to move runs, and warns when it is low", async ({ page, joinByText }) => {
  await page.clock.install();
  await openLobby(page);
  const friend = joinByText("Béla", await inviteOnTerms(page, { clock: "5+3" }));
  await cell(page, "1,1").click();
  await movesMade(page, 1);
  friend.type("1");
  const [own, other] = [page.getByRole("timer").first(), page.getByRole("timer").last()];
  await expect(own).toHaveClass(/running/);
  await page.clock.fastForward(286_000);
  await expect(own).toHaveText(/^0:\d\d\.\d$/);
  await expect(page.locator(".toast")).toHaveText("Your time is running out.");
  await expect(other).toHaveText(/^5:0[03]$/);
  await expectAccessible(page);
  await cell(page, "1,4").click();
  await expect(other).toHaveClass(/running/);
  await expect(own).not.toHaveClass(/low/);
});

test("a draw that is offered can be declined by moving, or accepted", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  friend.type("/draw");
  await expect(page.locator(".offer")).toContainText("Béla offers a draw.");
  await expect(page.getByRole("log")).not.toContainText("/draw");
  await cell(page, "1,4").click();
  await expect(page.locator(".offer")).toBeEmpty();
  friend.type("/draw");
  await button(page, "Accept").click();
  await expect(page.locator(".result h2")).toHaveText("It is a draw.");
});

test("a move is taken back once the friend agrees", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await cell(page, "1,4").click();
  await button(page, "Undo").click();
  await expect(page.locator(".offer")).toContainText("Waiting for an answer");
  friend.type("/undo");
  await movesMade(page, 3);
  await expect(page.locator(".cell .item[data-id]")).toHaveCount(0);
});

test("against the computer at cards there is neither", async ({ page }) => {
  await playComputer(page, "zsir");
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, "Undo").or(button(page, "Draw"))).toHaveCount(0);
});

test("an offer can be declined, and whoever made it hears of that", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  friend.type("/lang en");
  friend.type("/draw");
  await button(page, "Decline").click();
  await friend.reads("declin");
  await button(page, "Draw").click();
  await friend.reads("/draw");
  friend.type("/decline");
  await expect(page.getByRole("log")).toContainText(/Béla.*declin/);
  await expect(page.locator(".offer")).toBeEmpty();
});
