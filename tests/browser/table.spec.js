import { expect, PHONE, test } from "./fixtures.js";
import {
  button,
  cell,
  followHint,
  gameGoesOn,
  invite,
  movesMade,
  myTurn,
  openLobby,
  playComputer,
  resign,
} from "./steps.js";

const discs = (page) => page.locator(".cell .item[data-id]");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a page and a text client play a whole game, and a rematch starts", async ({ page, hall, joinByText }) => {
    const code = await invite(page, "negyes");
    await expect(page.getByLabel("Invitation link", { exact: true })).toHaveValue(page.url());
    await expect(page.locator(".invitation")).toContainText("--public-url");
    await expect(page.locator(".invitation")).toContainText(`telnet 127.0.0.1 ${hall.telnet}`);
    const friend = joinByText("Béla", code);

    for (let round = 0; round < 4; round++) {
      await movesMade(page, 2 * round);
      await myTurn(page);
      await expect(page).toHaveTitle(/Your turn/);
      await cell(page, "1,4").tap();
      await movesMade(page, 2 * round + 1);
      if (round < 3) friend.type("1");
    }

    await expect(page.locator(".player.won")).toContainText("you");
    await expect(page.locator(".cell[data-mark=winning]")).toHaveCount(4);
    await friend.reads(await page.locator(".player.won strong").textContent());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    await button(page, "Rematch").tap();
    friend.type("újra");
    await movesMade(page, 0);
    await expect(discs(page)).toHaveCount(0);
  });

  test("the board stays put at the result, and stays on when the table is closed", async ({ page, joinByText }) => {
    const friend = joinByText("Béla", await invite(page, "negyes"));
    await cell(page, "1,4").tap();
    await movesMade(page, 1);
    const board = await page.locator(".board").boundingBox();
    friend.type("feladom");
    await expect(page.locator(".result")).toBeVisible();
    friend.type("vége");
    await expect(page.locator(".closing")).toContainText("Béla has closed the table");
    await expect(discs(page)).toHaveCount(1);
    expect(await page.locator(".board").boundingBox()).toEqual(board);

    const result = await page.locator(".result").textContent();
    await page.reload();
    await expect(page.locator(".result")).toHaveText(result);
    await button(page, "Back to the lobby").tap();
    await expect(page.getByRole("list", { name: "Games" })).toBeVisible();
  });

  test("the nickname can be changed at the table", async ({ page }) => {
    await playComputer(page, "negyes");
    await page.locator(".nickname").tap();
    await page.getByRole("textbox", { name: "Nickname" }).fill("Őszi Levél");
    await button(page, "Save").tap();
    await expect(page.locator(".players")).toContainText("Őszi Levél");
  });

  test("on small cells the first tap aims and the second plays", async ({ page, joinByText }) => {
    joinByText("Béla", await invite(page, "amoba"));
    await myTurn(page);
    await cell(page, "3,3").tap();
    await cell(page, "8,8").tap();
    await expect(cell(page, "8,8")).toHaveClass(/aimed/);
    await cell(page, "8,8").tap();
    await movesMade(page, 1);
    await expect(cell(page, "8,8").locator("[data-sprite=cross]")).toBeVisible();
    await expect(discs(page)).toHaveCount(1);
  });
});

test("markup in names and chat stays text", async ({ page, joinByText }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const friend = joinByText("<b>Béla</b>", await invite(page, "negyes"));
  await expect(page.locator(".players")).toContainText("<b>Béla</b>");
  friend.type(`/say ${markup}`);
  await expect(page.getByRole("log")).toContainText(`<b>Béla</b>: ${markup}`);
  await expect(page.locator(".table b, .journal img")).toHaveCount(0);

  await page.getByRole("textbox", { name: "Chat" }).fill("<i>szia</i>");
  await page.keyboard.press("Enter");
  await friend.reads("<i>szia</i>");
});

test("a reload in mid-game keeps the seat and the board", async ({ page }) => {
  await playComputer(page, "negyes");
  await cell(page, "1,4").click();
  await movesMade(page, 2);
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
  await cell(page, "1,4").click();
  await movesMade(page, 4);
});

test("a card that cannot be played says why", async ({ page }) => {
  await playComputer(page, "zsir", { players: 4 });
  const forbidden = page.locator(".choosing-card .hand .item:not(.target)");
  while (!(await gameGoesOn(page)) || (await forbidden.count()) === 0) {
    if (await gameGoesOn(page)) await followHint(page);
    else {
      await button(page, "Rematch").click();
      await expect(page.locator(".result")).toBeHidden();
    }
  }
  await expect(page.locator(".played-by").first()).toHaveText(await page.locator(".nickname").textContent());
  await forbidden.first().click();
  await expect(page.locator(".toast.error")).toContainText("You can only go on with");
});

test("a lost connection shows a banner and mends itself", async ({ page }) => {
  let socket;
  let reachable = true;
  await page.routeWebSocket(/\/ws$/, (route) => {
    socket = route;
    if (reachable) route.connectToServer();
    else route.close();
  });
  await playComputer(page, "negyes");
  reachable = false;
  await socket.close();
  await expect(page.locator(".banner")).toContainText("Reconnecting");
  reachable = true;
  await expect(page.locator(".banner")).toBeEmpty();
  await cell(page, "1,4").click();
  await movesMade(page, 2);
});

test("the keyboard plays, turn after turn", async ({ page }) => {
  await playComputer(page, "negyes");
  await page.locator(".cell[tabindex='0']").focus();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await movesMade(page, 2);
  await expect(cell(page, "6,1").locator("[data-sprite=disc-light]")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await movesMade(page, 4);
});

test("the link of a full table lets one watch", async ({ page, joinByText }) => {
  const code = await invite(page, "negyes");
  const first = joinByText("Anna", code);
  await myTurn(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator(".status")).toContainText("You are watching");
  await expect(page.locator(".target")).toHaveCount(0);
  first.type("feladom");
  await expect(page.locator(".result")).toBeVisible();
  await expect(button(page, "Rematch")).toHaveCount(0);
});

test("resigning asks first, and ends the game", async ({ page }) => {
  await playComputer(page, "negyes");
  await resign(page);
  await expect(page.locator(".player.won")).not.toContainText("you");
  await expect(page.locator(".result h2")).toHaveText("You lost");
  await button(page, "Lobby").click();
  await expect(page.getByRole("list", { name: "Games" })).toBeVisible();
});

test("a restart of the server in mid-game keeps the seat and the board", async ({ page, hall }) => {
  await playComputer(page, "negyes");
  await cell(page, "1,4").click();
  await movesMade(page, 2);
  const restart = hall.restart();
  await expect(page.locator(".banner")).toContainText("Reconnecting");
  await restart;
  await expect(page.locator(".banner")).toBeEmpty();
  await expect(discs(page)).toHaveCount(2);
  await cell(page, "1,4").click();
  await movesMade(page, 4);
});

test("a rematch keeps the running score", async ({ page }) => {
  await playComputer(page, "negyes");
  await resign(page);
  await button(page, "Rematch").click();
  await resign(page);
  await expect(page.locator(".tally")).toHaveText("0–2");
});

test("the question of resigning ends with the game, and with the page", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "negyes"));
  await button(page, "Resign").click();
  friend.type("feladom");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await playComputer(page, "negyes");
  await button(page, "Resign").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a spectator who reloads is still watching", async ({ page, joinByText }) => {
  await openLobby(page);
  const host = joinByText("Béla", "NONE");
  host.type("/new negyes");
  const code = await page.locator("[data-table]").getAttribute("data-table");
  const guest = joinByText("Anna", code);
  await page.getByRole("button", { name: /^Watch/ }).click();
  await expect(page.locator(".status")).toContainText("You are watching");
  guest.type("/leave");
  await expect(page.locator(".result, .player.free").first()).toBeVisible();
  await page.reload();
  await expect(page.locator(".players")).toContainText("Béla");
  await expect(page.locator(".players")).not.toContainText(await page.locator(".nickname").textContent());
  await expect(page).toHaveURL(`t/${code}`);
});
