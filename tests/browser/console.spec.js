// The console at /admin, on a short phone.

import { chosen, comeAs, fillIn, keepCode, PASSWORD, register } from "./accounts.js";
import { ADMIN_SECRET, expect, SHORT_PHONE, test } from "./fixtures.js";
import {
  actOn,
  countSockets,
  dialog,
  giveSecret,
  look,
  MARKUP,
  openConsole,
  openTab,
  poll,
  RUDE,
  row,
} from "./governing.js";
import { button, invite, openLobby } from "./steps.js";

test.use(SHORT_PHONE);
test.describe.configure({ mode: "parallel" });

test("the secret opens the console, is stored nowhere, and is given again after a restart", async ({ page, hall }) => {
  await page.goto("admin");
  await giveSecret(page, "a guess");
  await expect(page.locator(".problem")).not.toBeEmpty();
  await expect(page.locator(".tabs")).toHaveCount(0);
  await expect(page.locator(".banner")).toBeEmpty();
  await look(page, "entrance");
  await giveSecret(page);
  await openTab(page, "Hall");
  await expect(page.locator(".health")).toContainText("In order");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]))).not.toContain(
    ADMIN_SECRET,
  );

  await hall.restart();
  await page.getByRole("textbox", { name: "Announcement" }).fill(MARKUP);
  await expect(async () => {
    await button(page, "Send").click();
    await expect(page.locator(".announcement")).toHaveText(MARKUP, { timeout: 1000 });
  }).toPass();
  await button(page, "Close").click();
  await button(page, "Lock the console").click();
  await expect(page.getByLabel("Admin secret")).toBeEmpty();
});

for (const admission of ["open", "invitation"]) {
  test.describe(`with admission ${admission}`, () => {
    test.use({ hallFlags: { admission } });

    test("the right secret counts while a wrong one is being refused, and just after", async ({ page }) => {
      for (const isRefused of [false, true]) {
        await page.goto("admin");
        await giveSecret(page, "a guess");
        if (isRefused) await expect(page.locator(".problem")).not.toBeEmpty();
        await giveSecret(page);
        await expect(page.locator(".tabs")).toBeVisible();
      }
    });
  });
}

test("the operator registers, and cannot sanction themselves", async ({ page, joinByText }) => {
  await openConsole(page);
  const own = page.locator(".person", { has: page.locator(".tag.you") });
  joinByText("Anna", "NONE");
  await expect(row(page, "Anna")).toBeVisible();
  await expect(own.locator("strong")).toHaveText([await page.locator(".nickname").textContent()]);

  await openTab(page, "Hall");
  await button(page, "Create an account").click();
  await fillIn(page, "Create an account", { Name: "Éva néni", ...chosen(PASSWORD) });
  await keepCode(page);
  await expect(button(page, "Create an account")).toHaveCount(0);
  await openTab(page, "People");
  await look(page, "own-row");
  await own.click();
  await expect(page.locator(".actions button")).toHaveText(["Rename", "Password link", "Make moderator"]);
  await button(dialog(page), "Make moderator").click();
  await button(dialog(page).locator("form"), "Make moderator").click();
  await expect(own).toContainText("moderator");
});

test("a mute is listed with its reason and end, and can be lifted", async ({ page, joinByText }) => {
  const rude = joinByText(RUDE, "NONE");
  joinByText("Anna", "NONE");
  await openConsole(page);
  await expect(row(page, RUDE)).toContainText("on · guest · 127.0.0.1");
  await actOn(page, RUDE, "Mute");
  await page.getByLabel("For how long").selectOption("7 days");
  await page.getByLabel("Reason").fill(MARKUP);
  await look(page, "mute");
  await button(dialog(page), "Mute").click();
  await rude.reads(MARKUP);
  await expect(row(page, RUDE)).toContainText("muted");
  await look(page, "people");
  await row(page, RUDE).getByRole("button").click();
  await expect(dialog(page)).toContainText(MARKUP);
  await look(page, "person");
  await page.keyboard.press("Escape");

  await openTab(page, "Sanctions");
  const nextWeek = new Date(Date.now() + 7 * 86_400_000).toLocaleString("en", { month: "short", day: "numeric" });
  for (const text of ["By the operator", MARKUP, `Until ${nextWeek}`])
    await expect(row(page, RUDE)).toContainText(text);
  await look(page, "sanctions");
  await button(page, `Lift: ${RUDE}`).click();
  await expect(row(page, "Nobody is muted or banned")).toBeVisible();
});

test("a ban is shown plainly on any page, which then waits, and ends when lifted", async ({ page, anotherBrowser }) => {
  const banned = await anotherBrowser();
  await banned.clock.install();
  await comeAs(banned, RUDE);
  const sockets = countSockets(banned);
  await openConsole(page);
  await actOn(page, RUDE, "Ban");
  await page.getByLabel("Reason").fill(MARKUP);
  await button(dialog(page), "Ban").click();

  await expect(banned.locator(".gate")).toContainText(MARKUP);
  await expect(banned.locator(".lobby")).toBeHidden();
  await banned.clock.runFor(60_000);
  await poll(banned);
  await look(banned, "banned");
  expect(sockets.count).toBe(0);
  await banned.goto("chat");
  await expect(banned.locator(".gate")).toContainText(MARKUP);

  await actOn(page, RUDE, "Lift");
  await expect(row(page, RUDE)).not.toContainText("banned");
  await button(banned, "Try again").click();
  await expect(button(banned, `${RUDE}: change nickname`)).toBeVisible();
});

test("someone else can log in at a banned person's computer", async ({ page, anotherBrowser }) => {
  await register(await anotherBrowser(), "Anna");
  const shared = await comeAs(await anotherBrowser(), RUDE);
  await openConsole(page);
  await actOn(page, RUDE, "Ban");
  await button(dialog(page), "Ban").click();

  await button(shared, "Log in to your account").click();
  await fillIn(shared, "Log in", { Name: "Anna", Password: "a wrong guess" });
  await expect(shared.locator(".problem")).toContainText("not the password");
  await shared.reload();
  await button(shared, "Log in to your account").click();
  await fillIn(shared, "Log in", { Name: "Anna", Password: PASSWORD });
  await expect(shared.locator(".nickname")).toHaveText("Anna");
});

test.describe("behind a proxy", () => {
  test.use({ hallFlags: { "trusted-proxy": "127.0.0.1" } });

  test("banning an address warns of who shares it, and keeps out only its newcomers", async ({
    page,
    anotherBrowser,
  }) => {
    const atSchool = () => anotherBrowser({ extraHTTPHeaders: { "X-Forwarded-For": "192.0.2.7" } });
    await comeAs(await atSchool(), RUDE);
    const anna = await comeAs(await atSchool(), "Anna");
    await openConsole(page);
    await actOn(page, RUDE, "Ban");
    await page.getByLabel("Their address too").selectOption("1 hour");
    await expect(dialog(page).locator(".caution")).toContainText("Others on from there now: 1.");
    await look(page, "ban");
    await button(dialog(page), "Ban").click();
    await openTab(page, "Sanctions");
    await expect(row(page, RUDE)).toContainText("Address 192.0.2.7");

    await openLobby(anna);
    const newcomer = await atSchool();
    await newcomer.goto("./");
    await expect(newcomer.locator(".gate")).toContainText("No new guest may come from your network");
    await expect(button(newcomer, "Log in to your account")).toBeVisible();
    await expect(newcomer.getByLabel("Invitation code")).toHaveCount(0);
    await look(newcomer, "address-banned");
  });
});

test("a new name reaches its bearer, and sticks", async ({ page, anotherBrowser }) => {
  const guest = await comeAs(await anotherBrowser(), RUDE);
  await openConsole(page);
  await actOn(page, RUDE, "Rename");
  await page.getByLabel("New name").fill("Kis <i>Béla</i>");
  await button(dialog(page), "Rename").click();
  await expect(row(page, "Kis <i>Béla</i>")).toBeVisible();
  await expect(guest.locator(".nickname")).toHaveText("Kis <i>Béla</i>");
  await guest.reload();
  await guest.locator(".nickname").click();
  await guest.getByRole("textbox", { name: "Nickname" }).fill(RUDE);
  await button(guest, "Save").click();
  await expect(guest.locator(".problem")).not.toBeEmpty();
  await expect(guest.locator(".nickname")).toHaveText("Kis <i>Béla</i>");
});

test("a moderator only logs in, may do less than the operator, and is out once demoted", async ({
  page,
  anotherBrowser,
  joinByText,
}) => {
  await register(await anotherBrowser(), "Anna");
  joinByText("Béla", "NONE");
  const operator = await openConsole(await anotherBrowser());
  await actOn(operator, "Anna", "Make moderator");
  await button(dialog(operator), "Make moderator").click();
  await expect(row(operator, "Anna")).toContainText("moderator");

  await page.goto("admin");
  await button(page, "Log in to your account").click();
  await fillIn(page, "Log in", { Name: "Anna", Password: PASSWORD });
  await row(page, "Béla").getByRole("button").click();
  await expect(page.locator(".actions button")).toHaveText(["Mute", "Ban", "Rename"]);
  await button(dialog(page), "Mute").click();
  await button(dialog(page).locator("form"), "Mute").click();
  await openTab(page, "Sanctions");
  await page.reload();
  await expect(row(page, "Béla")).toContainText("By Anna");

  await openTab(operator, "Hall");
  await look(operator, "hall");
  await row(operator, "Anna").getByRole("button").click();
  await look(operator, "moderator");
  await button(dialog(operator), "Demote").click();
  await button(dialog(operator).locator("form"), "Demote").click();
  await expect(page.getByLabel("Admin secret")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Béla");
});

test("a moderator's lobby links to the console, and counts the reports", async ({
  page,
  anotherBrowser,
  joinByText,
}) => {
  await register(page, "Anna");
  await expect(page.locator(".to-console")).toHaveCount(0);
  const operator = await openConsole(await anotherBrowser());
  await actOn(operator, "Anna", "Make moderator");
  await button(dialog(operator), "Make moderator").click();
  await expect(page.getByRole("link", { name: "Console, open reports: 0" })).toBeVisible();
  await joinByText("Béla", "NONE").reads("NONE");
  joinByText("Kata", "NONE").type("/report Béla");
  await expect(page.locator(".to-console b")).toHaveText("1");
  await page.reload();
  await expect(page.locator(".to-console b")).toHaveText("1");
  await look(page, "moderators-lobby");
  await page.locator(".to-console").click();
  await expect(page.locator(".badge")).toHaveText("1");
});

test("an entrant is shown and found by their name in the event", async ({ page, anotherBrowser, joinByText }) => {
  const host = await anotherBrowser();
  await openLobby(host);
  await button(host, "Live quiz").click();
  await button(host, "Open it").click();
  joinByText("Béla", "NONE").type(`/event join ${await host.locator(".way-in .code").textContent()} Vicces Feri`);
  await openConsole(page);
  await expect(row(page, "Béla")).toContainText("in an event as “Vicces Feri”");
  await page.getByRole("searchbox").fill("vicces");
  await button(page, "Search").click();
  await expect(page.locator(".person strong:visible")).toHaveText(["Béla"]);
  await look(page, "event-name");
});

test("someone who is not on is found, and their link sets a password once", async ({ page, anotherBrowser, hall }) => {
  const before = await anotherBrowser();
  await register(before, "Feledékeny Feri");
  await before.close();
  await hall.restart();
  await openConsole(page);
  await page.getByRole("searchbox").fill("feri");
  await button(page, "Search").click();
  await expect(row(page, "Feledékeny Feri")).toContainText("not on · account");
  await actOn(page, "Feledékeny Feri", "Password link");
  await button(dialog(page).locator("form"), "Password link").click();
  await expect(page.locator(".qr-code svg")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await look(page, "reset-link");

  const [feri, thief] = [await anotherBrowser(), await anotherBrowser()];
  await openLobby(feri);
  await feri.goto(link);
  await expect(dialog(feri)).toBeVisible();
  expect(feri.url()).not.toContain("#");
  await expect(feri.getByLabel("Name", { exact: true })).toHaveValue("Feledékeny Feri");
  await look(feri, "reset");
  await fillIn(feri, "Set a new password", chosen("a new password"));
  await keepCode(feri);
  await expect(feri.locator(".nickname")).toHaveText("Feledékeny Feri");

  await thief.goto(link);
  await fillIn(thief, "Set a new password", chosen("a stolen password"));
  await expect(thief.locator(".problem")).toContainText("Ask a moderator for a new link");
  await expect(thief.locator(".nickname")).not.toHaveText("Feledékeny Feri");
});

test("someone whom the operator erases does not come back under their name", async ({ page, anotherBrowser }) => {
  const guest = await comeAs(await anotherBrowser(), RUDE);
  await openConsole(page);
  await page.getByRole("searchbox").fill("img");
  await button(page, "Search").click();
  await expect(page.getByRole("heading", { name: "Found for" })).toBeVisible();
  await actOn(page, RUDE, "Erase");
  await expect(dialog(page)).toContainText("cannot be undone");
  await look(page, "erase-them");
  await button(dialog(page).locator("form"), "Erase").click();
  await expect(row(page, "Nobody has such a name")).toBeVisible();
  await button(guest.locator(".gate"), "Try again").click();
  await expect(guest.locator(".gate")).toHaveCount(0);
  await expect(guest.locator(".nickname")).not.toHaveText(RUDE);
});

test("a private table is watched without taking a seat, and it and an event are closed", async ({
  page,
  context,
  anotherBrowser,
}) => {
  const [player, host] = [await comeAs(await anotherBrowser(), RUDE), await anotherBrowser()];
  const code = await invite(player, "negyes");
  await openLobby(host);
  await button(host, "Live quiz").click();
  await button(host, "Open it").click();
  const event = await host.locator(".way-in .code").textContent();

  await openConsole(page);
  await openTab(page, "Tables");
  await expect(row(page, code)).toContainText(RUDE);
  await look(page, "rooms");
  const [watcher] = await Promise.all([context.waitForEvent("page"), page.getByLabel(`Watch: ${code}`).click()]);
  await expect(button(watcher, "Join")).toBeVisible();
  await expect(watcher.locator(".player.free")).toHaveCount(1);
  await watcher.close();

  for (const closed of [code, event]) {
    await button(page, `Close: ${closed}`).click();
    await expect(dialog(page)).toContainText(closed === code ? RUDE : event);
    await look(page, closed === code ? "close-table" : "close-event");
    await page.locator("dialog .danger").click();
    await expect(button(page, `Close: ${closed}`)).toHaveCount(0);
  }
  await expect(player.locator(".lobby")).toBeVisible();
});

test("a poll leaves alone what is typed, scrolled and focused, and sends no search", async ({ page, joinByText }) => {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  for (let number = 10; number < 30; number++) joinByText(`Diák ${number}`, "NONE");
  await openConsole(page);
  // As in Safari.
  await page.evaluate(() => document.body.style.setProperty("overflow-anchor", "none"));
  await page.getByRole("searchbox").fill("half a na");
  const name = await page.locator(".person strong").nth(12).textContent();
  const focused = row(page, name).getByRole("button");
  await focused.focus();
  const { y } = await focused.boundingBox();

  joinByText("Késő Kata", "NONE");
  await expect(row(page, "Késő Kata")).toHaveCount(1);
  await expect(focused).toBeFocused();
  expect(Math.abs((await focused.boundingBox()).y - y)).toBeLessThan(2);
  await expect(page.getByRole("searchbox")).toHaveValue("half a na");
  expect(sent.join()).not.toContain("half");
});

test("the console speaks Hungarian", async ({ page, joinByText }) => {
  joinByText("Anna", "NONE");
  await openConsole(page);
  await button(page, "Magyar").click();
  await expect(page.locator(".tabs button")).toHaveText(["Emberek", "Jelentések", "Büntetések", "Asztalok", "Liget"]);
  await row(page, "Anna").getByRole("button").click();
  await look(page, "person-hu");
  await button(dialog(page), "Kitiltás").click();
  await page.getByLabel("Az IP-címe tiltása").selectOption("1 nap");
  await look(page, "ban-hu");
  await button(dialog(page), "Kitiltás").click();
  await expect(page.locator("dialog .problem")).toContainText("Erről a gépről jön");
  await page.getByLabel("Az IP-címe tiltása").selectOption("Nem");
  await button(dialog(page), "Kitiltás").click();
  await openTab(page, "Büntetések");
  await expect(row(page, "Anna")).toContainText("Kiszabta: az üzemeltető");
  await look(page, "sanctions-hu");
});
