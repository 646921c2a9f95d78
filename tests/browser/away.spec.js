// Nobody loses a game, a seat or a part of the log while they look elsewhere.

import { expect, test } from "./fixtures.js";
import {
  button,
  cell,
  expectAccessible,
  invite,
  inviteOnTerms,
  movesMade,
  myTurn,
  openLobby,
  openTable,
  operator,
  playComputer,
  resign,
} from "./steps.js";

const summons = (page) => page.locator(".summons");
const toLobby = (page) => page.getByRole("link", { name: "Back to the lobby" }).click();

test("a rematch that starts during the replay calls the player back", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await resign(page);
  await button(page, "Rematch").click();
  await button(page, "Replay").click();
  await expect(page.locator(".replay")).toBeVisible();
  friend.type("újra");
  await expect(summons(page)).toContainText("Your game has begun");
  friend.type("1");
  await expect(summons(page)).toContainText("Your turn");
  await expectAccessible(page, ".summons");
  await button(page, "Go there").click();
  await myTurn(page);
  await expect(summons(page)).toBeEmpty();
});

test("the call reaches the other pages, and the clocks wait for the first moves", async ({ page, joinByText }) => {
  await openLobby(page);
  const code = await inviteOnTerms(page, { clock: "5+3", rated: true });
  await page.goto("chat");
  const friend = joinByText("Béla", code);
  await button(page, "Go there").click();
  await myTurn(page);
  await expect(page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await expect(page.locator(".clock.running")).toHaveCount(0);
  friend.type("feladom");
  await expect(page.locator(".result")).toContainText("called off");
  await expect(button(page, "Replay")).toHaveCount(0);
});

test("a request for a rematch can be withdrawn", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await resign(page);
  await button(page, "Rematch").press("Enter");
  await button(page, "Withdraw").press("Enter");
  await expect(button(page, "Rematch")).toBeVisible();
  friend.type("újra");
  await expect(page.locator(".players")).toContainText("wants a rematch");
  await expect(page.locator(".result")).toBeVisible();
});

test("backing out ends a search, also after a reload", async ({ page, joinByText }) => {
  const code = await openTable(page, "negyes", "Play a stranger");
  await page.reload();
  await expect(page.locator(".invitation h2")).toHaveText("Looking for an opponent…");
  await toLobby(page);
  await expect(page.locator(".nobody")).toBeVisible();
  joinByText("Béla", "NONE").type("/quick negyes");
  await expect(page.locator("[data-table]")).toHaveText(/Béla.*Waiting for players/);
  await expect(page.locator(`[data-table="${code}"]`)).toHaveCount(0);
});

test("the lobby says whose turn it is, and drops a game against the computer", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await toLobby(page);
  const row = page.locator(`[data-table="${code}"]`);
  await expect(row).toContainText("Your turn");
  expect(await (await page.request.get("api/tables")).text()).not.toContain(code);
  await row.getByRole("button", { name: "Drop" }).click();
  await button(page.getByRole("dialog"), "Drop").click();
  await expect(row).toHaveCount(0);
});

test("the log has what happened while away, in the present language", async ({ page, joinByText }) => {
  const code = await invite(page, "negyes");
  const friend = joinByText("Béla", code);
  await cell(page, "1,4").click();
  await movesMade(page, 1);
  await toLobby(page);
  for (const line of ["/hint", "1", "/say come back"]) friend.type(line);
  await friend.reads("> come back");
  await page.goto(`t/${code}`);
  await expect(page.getByRole("log")).toContainText(/column 4.*Béla.*hint.*column 1.*come back/s);
  await button(page, "Magyar").click();
  await expect(page.getByRole("log")).toContainText(/4\. oszlopba.*1\. oszlopba.*come back/s);
  await expect(page.getByRole("log")).not.toContainText("column");
});

test("the call can be answered from a dialog, and a result reaches the lobby", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await myTurn(page);
  await toLobby(page);
  await page.locator("[data-game=sakk]").click();
  await button(page.getByRole("dialog"), "Go there").click();
  await myTurn(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await toLobby(page);
  await expect(summons(page)).toContainText("Your turn");
  friend.type("/resign");
  await expect(page.locator(".toast")).toHaveText("Connect Four: you have won the game that you were away from.");
});

test("words that the table refuses come back, and the log ends with the result", async ({ page, joinByText }) => {
  joinByText("Béla", await invite(page, "negyes"));
  await myTurn(page);
  const name = await page.locator(".nickname").textContent();
  const gondnok = await operator(joinByText);
  gondnok.type(`/mute ${name}`);
  await gondnok.reads("Kész");
  await page.getByPlaceholder("Say something…").fill("a long thought");
  await page.keyboard.press("Enter");
  await expect(page.locator(".toast")).toContainText("muted");
  await expect(page.getByPlaceholder("Say something…")).toHaveValue("a long thought");
  await resign(page);
  await expect(page.locator(".result")).toBeVisible();
  await page.reload();
  await expect(page.locator(".lines > :last-child")).toContainText("Béla wins!");
});
