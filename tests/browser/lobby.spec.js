import { expect, test } from "./fixtures.js";
import {
  button,
  cell,
  expectAccessible,
  invite,
  movesMade,
  myTurn,
  openLobby,
  openTable,
  operator,
  playComputer,
} from "./steps.js";

test("the nickname and the language are kept", async ({ page }) => {
  await page.goto("./");
  await page.locator(".nickname").click();
  await page.getByRole("textbox", { name: "Nickname" }).fill("Őszi Levél");
  await button(page, "Save").click();
  await expect(page.locator(".nickname")).toHaveText("Őszi Levél");
  await button(page, "Magyar").click();
  await expect(page.locator("[data-game=negyes]")).toContainText("Négyes sor");
  await page.reload();
  await expect(page.locator(".nickname")).toHaveText("Őszi Levél");
  await expect(page.getByRole("heading", { name: "Asztalok" })).toBeVisible();
});

test("the language changes in mid-game", async ({ page }) => {
  await playComputer(page, "negyes");
  await button(page, "Magyar").click();
  await expect(page.getByRole("heading", { name: "Négyes sor" })).toBeVisible();
  await cell(page, "1,4").click();
  await movesMade(page, 2);
});

test("going back to the lobby keeps the seat", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await page.goBack();
  await page.locator(`[data-table="${code}"]`).getByRole("button", { name: "Return" }).click();
  await myTurn(page);
  await expect(page).toHaveURL(`t/${code}`);
});

test("the link of a table that is gone leads to the lobby, and says why", async ({ page }) => {
  await page.goto("t/ZZZZZZ");
  await expect(page.locator(".toast.error")).toHaveText(/^There is no such table[^/]*$/);
  await expect(page.getByRole("list", { name: "Games" })).toBeVisible();
  await expect(page).toHaveURL("./");
});

test("every game and every other page for players has a tile", async ({ page }) => {
  await openLobby(page);
  const games = await (await page.request.get("api/games")).json();
  const { pages } = await (await page.request.get("api/hall")).json();
  await expect(page.locator("[data-game]")).toHaveCount(games.length);
  const forPlayers = pages.filter((name) => !["admin", "invite"].includes(name));
  for (const name of forPlayers) await expect(page.locator(`a.game[href=${name}]`)).toBeVisible();
});

test("a table whose player has gone says so", async ({ page, joinByText }) => {
  await openLobby(page);
  const host = joinByText("Béla", "NONE");
  host.type("/new negyes");
  await expect(page.locator("[data-table]")).toContainText("Waiting for players");
  host.close();
  await expect(page.locator("[data-table]")).toContainText("Its players are away");
});

test("a table appears by itself, with its terms and its names as text", async ({ page, joinByText }) => {
  await openLobby(page);
  joinByText("<b>Béla</b>", "NONE").type("/new negyes --clock 5+3 --rated");
  await expect(page.locator("[data-table]")).toContainText(/<b>Béla<\/b>.*5\+3 · rated/);
  await page.locator("[data-table] button").click();
  await expect(page.locator(".clock")).toHaveCount(2);
});

test("strangers who ask for the same game meet", async ({ page, joinByText }) => {
  await openTable(page, "negyes", "Play a stranger");
  await expect(page.locator(".invitation h2")).toHaveText("Looking for an opponent…");
  joinByText("Béla", "NONE").type("/quick negyes");
  await myTurn(page);
  await expect(page.locator(".players")).toContainText("Béla");
});

test("an announcement stays in the lobby until it is dismissed", async ({ page, joinByText }) => {
  await openLobby(page);
  (await operator(joinByText)).type("/announce Back at <b>six</b>, see /news.");
  await expect(page.locator(".announcement")).toContainText("Back at <b>six</b>, see /news.");
  await button(page, "Close").click();
  await expect(page.locator(".announcement")).toBeEmpty();
});

test("someone who was sent out is told why, and the page waits to be asked", async ({ page, joinByText }) => {
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.clock.install();
  await openLobby(page);
  (await operator(joinByText)).type(`/kick ${await page.locator(".nickname").textContent()}`);
  await expect(page.locator(".gate")).toContainText("You are outside");
  await page.clock.runFor(60_000);
  expect(sockets).toBe(1);
  await button(page, "Try again").click();
  await expect.poll(() => sockets).toBe(2);
  await expect(page.locator(".gate")).toContainText("You are outside");
});

test("a second tab takes the seat, and the first can take it back", async ({ page, context }) => {
  const code = await invite(page, "negyes");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(page.locator(".toast")).toContainText("another window");
  await page.locator(`[data-table="${code}"] .primary`).click();
  await expect(page.locator(".invitation")).toBeVisible();
  await expect(second.getByRole("list", { name: "Games" })).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the lobby and its dialogs in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openLobby(page);
    await expectAccessible(page);
    for (const clicks of [
      ["[data-game=amoba]", ".setup summary"],
      ["text=Top lists"],
      [".nickname"],
      [".nickname", "text=Create an account"],
    ]) {
      for (const control of clicks) await page.locator(control).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page, "dialog");
      await page.keyboard.press("Escape");
    }
  });
}

test("an invitation is unlisted, unless it is made open", async ({ page }) => {
  const listed = async () => JSON.stringify(await (await page.request.get("api/tables")).json());
  const unlisted = await invite(page, "negyes");
  await openLobby(page);
  await page.locator("[data-game=amoba]").click();
  await page.getByText("rating, privacy").click();
  await page.getByLabel("Open invitation").check();
  await button(page, "Invite a friend").click();
  await expect.poll(listed).toContain(await page.locator(".invitation .code").textContent());
  expect(await listed()).not.toContain(unlisted);
});

test("an announcement reaches every page, whatever it says", async ({ context, joinByText }) => {
  const pages = [];
  for (const path of ["chat", "labirintus", "folyo"]) {
    pages.push(await context.newPage());
    await pages.at(-1).goto(path);
    await expect(pages.at(-1).locator(".nickname")).toBeVisible();
  }
  (await operator(joinByText)).type("/announce Type /help now.");
  for (const page of pages) await expect(page.locator(".announcement")).toHaveText("Type /help now.");
});

test("no game's rules speak of flags, commands or assignments", async ({ request }) => {
  const games = await (await request.get("api/games?lang=en")).json();
  const forTerminals = games.filter(({ page_rules }) => /--[a-z]|\s\/[a-z]{2}|assignment|\btyped\b/.test(page_rules));
  expect(forTerminals.map(({ id }) => id)).toEqual([]);
});
