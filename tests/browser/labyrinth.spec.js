import { ADMIN_SECRET, expect, PHONE, test } from "./fixtures.js";
import { button, expectAccessible } from "./steps.js";

const here = (page) => page.locator(".place[aria-current]");
const place = (page, id) => page.locator(`.place[data-room="${id}"]`);

/** Returns the room that the player starts in. */
async function enter(page) {
  await page.goto("labirintus");
  return here(page).getAttribute("data-room");
}

async function unlock(page, secret) {
  await button(page, "Edit the map").click();
  await page.getByLabel("Admin secret").fill(secret);
  await button(page, "Unlock").click();
}

async function describe(page, hungarian, english) {
  await page.getByLabel("Description in Hungarian").fill(hungarian);
  await page.getByLabel("Description in English").fill(english);
  await button(page, "Save").click();
}

/** Another person, at the start of the game. */
async function stranger(anotherBrowser, device = {}) {
  const page = await anotherBrowser({ locale: "en-GB", reducedMotion: "reduce", ...device });
  return { page, start: await enter(page) };
}

test("exploring grows the map, and the page mends itself after a restart", async ({ page, hall }) => {
  await enter(page);
  await expect(page.locator(".place")).toHaveCount(1);
  await page.locator(".way.new").first().click();
  await expect(page.locator(".place")).toHaveCount(2);
  await expect(page.locator(".tally")).toContainText("2 of 32");
  await expect(page.getByRole("log")).not.toContainText(await page.locator(".story h2").textContent());
  await expectAccessible(page);

  await hall.restart();
  await expect(async () => {
    await button(page, "Top list").click({ timeout: 1000 });
    await expect(page.getByRole("dialog")).toContainText("Nobody has any gold", { timeout: 2000 });
  }).toPass();
});

test("a wrong secret is refused, and the game goes on", async ({ page }) => {
  await enter(page);
  await unlock(page, "a guess");
  await expect(page.getByRole("dialog")).toContainText("That is not the secret.");
  await expectAccessible(page);
  await expect(page.locator(".editing")).toHaveCount(0);
  await page.getByLabel("Admin secret").fill(ADMIN_SECRET);
  await expect(async () => {
    await button(page, "Unlock").click({ timeout: 1000 });
    await expect(page.locator(".place")).toHaveCount(32, { timeout: 5000 });
  }).toPass();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(ADMIN_SECRET);
});

test("an admin's new room reaches two players, who meet in it", async ({ page, anotherBrowser }) => {
  const players = [await stranger(anotherBrowser), await stranger(anotherBrowser, PHONE)];
  await enter(page);
  await unlock(page, ADMIN_SECRET);
  await button(page, "New room").click();
  await describe(page, "Terem\nleírás-vége\nundo", "");
  await expect(page.getByRole("dialog")).toContainText("cannot hold this line");
  await describe(page, "Terem", "A <b>bold</b> hall\n<img src=x>");
  await expect(here(page)).toHaveAttribute("data-room", "33");
  await expectAccessible(page);

  for (const { page: player, start } of players) {
    await place(page, start).press("Enter");
    await page.getByRole("combobox", { name: "Up" }).selectOption("33");
    await expect(button(player, "Up")).toHaveAttribute("title", "not explored yet");
    await expect(page.locator(".toast")).toContainText(`room ${start} now leads to room 33`);
    await player.keyboard.press("u");
    await expect(player.locator(".story")).toHaveText("A <b>bold</b> hall<img src=x>");
  }
  // The way back already leads to where the first one started.
  if (players[0].start !== players[1].start) await button(page, "Cancel").click();
  const [first, second] = players.map((player) => player.page);
  const name = await first.locator(".nickname span").textContent();
  await expect(second.locator(".things")).toContainText(name);
  await expect(place(page, 33)).toHaveAccessibleName(new RegExp(name));
  await first.keyboard.press("t");
  await first.keyboard.type("<i>hi</i>\n");
  await expect(second.locator(".bubble span")).toHaveText("<i>hi</i>");

  await place(page, 33).press("Enter");
  await button(page, "Edit the description").click();
  await describe(page, "Pince", "A cellar");
  await expect(second.locator(".story")).toHaveText("A cellar");
  await button(page, "Undo").click();
  await expect(second.locator(".story")).toContainText("bold");

  await place(first, players[0].start).press("Enter");
  await expect(here(first)).toHaveAttribute("data-room", players[0].start);
});

test("the editor builds on the map, and is back after a restart", async ({ page, hall }) => {
  await enter(page);
  await unlock(page, ADMIN_SECRET);
  await button(page, "New creature").click();
  await page.getByLabel("Name", { exact: true }).fill("Mole");
  await page.getByLabel("What it says").fill("Dig");
  await button(page, "Save").click();
  await button(page, "Delete Mole").click();
  await expect(button(page, "Delete Mole")).toHaveCount(0);

  await place(page, 1).click();
  await button(page, "New room: South").click();
  await describe(page, "Utca", "A street");
  await expect(here(page)).toHaveAttribute("data-room", "33");
  await expect(page.getByRole("combobox", { name: "North" })).toHaveValue("1");
  // Choosing the same room again leaves the way back alone.
  await page.getByRole("combobox", { name: "North" }).selectOption("1");
  await expect(page.locator(".toast")).toHaveText("The exit north of room 33 now leads to room 1.");

  await hall.restart();
  await expect(async () => {
    await button(page, "Delete the room").click({ timeout: 1000 });
    await button(page, "Delete").click({ timeout: 1000 });
    await expect(page.locator(".place")).toHaveCount(32, { timeout: 3000 });
  }).toPass();
  await button(page, "Back to the game").click();
  await expect(page.locator(".playing .place[aria-current]")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no control covers the map", async ({ page }) => {
    await enter(page);
    const map = await page.locator(".map-window").boundingBox();
    for (const control of [".map-bar", ".map-zoom", ".compass"]) {
      expect((await page.locator(control).boundingBox()).x).toBeGreaterThanOrEqual(map.x + map.width);
    }
  });
});

test("arrow keys in a list of exits wait for Enter, and a way back that is taken is asked about", async ({ page }) => {
  const orders = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => /-exit/.test(payload) && orders.push(payload)),
  );
  await enter(page);
  await unlock(page, ADMIN_SECRET);
  await place(page, 1).click();
  await page.getByRole("combobox", { name: "Up" }).focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.locator(".toast")).toContainText("room 1 now leads to room 4");
  expect(orders).toHaveLength(1);

  await place(page, 2).press("Enter");
  await page.getByRole("combobox", { name: "Up" }).selectOption("4");
  await expect(page.getByRole("dialog")).toContainText("leads to room 1. Replace it?");
  await button(page, "Replace").click();
  await expect(page.locator(".toast")).toContainText("room 4 now leads to room 2");
});

test("another notice is not taken for a saved description", async ({ page }) => {
  await page.routeWebSocket(/\/ws$/, (route) => {
    const server = route.connectToServer();
    route.onMessage((line) => {
      const notice = JSON.stringify({ type: "message", kind: "notice", text: "Something else." });
      if (line.includes("end-description")) route.send(notice);
      server.send(line);
    });
  });
  await enter(page);
  await unlock(page, ADMIN_SECRET);
  await place(page, 1).click();
  await button(page, "Edit the description").click();
  const tooLong = `${"word ".repeat(400)}\n`.repeat(40).trim();
  await describe(page, tooLong, "");
  await expect(page.locator(".problem")).not.toBeEmpty();
  await expect(page.getByLabel("Description in Hungarian")).toHaveValue(tooLong);
});

test("a reload keeps the place and the map", async ({ page }) => {
  await enter(page);
  await page.locator(".way.new").first().click();
  await expect(page.locator(".place")).toHaveCount(2);
  const room = await here(page).getAttribute("data-room");
  await page.reload();
  await expect(here(page)).toHaveAttribute("data-room", room);
  await expect(page.locator(".tally")).toContainText("2 of 32");
});
