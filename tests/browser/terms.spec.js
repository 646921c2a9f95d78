// The hall's terms: admission by invitation, and no chat.

import { chosen, fillIn, keepCode, PASSWORD, register } from "./accounts.js";
import { expect, SHORT_PHONE, test } from "./fixtures.js";
import { actOn, countSockets, dialog, look, makeInvitation, openConsole, poll } from "./governing.js";
import { button, invite, myTurn, openLobby, photograph, playComputer } from "./steps.js";

test.use(SHORT_PHONE);
test.describe.configure({ mode: "parallel" });

const codeIn = (link) => link.split("=").at(-1);

async function giveCode(page, code) {
  await page.getByLabel("Invitation code").fill(code);
  await button(page, "Come in").click();
}

async function follow(page, link) {
  await page.goto(link);
  await expect(page.locator(".nickname")).toBeVisible();
  return page;
}

async function openQuiz(page) {
  await button(page, "Live quiz").click();
  await button(page, "Open it").click();
  return page.locator(".way-in .code").textContent();
}

test.describe("by invitation", () => {
  test.use({ hallFlags: { admission: "invitation", contact: "gondnok@hall.test" } });

  test("the gate waits without a connection, refuses a wrong code, and takes a pasted link", async ({
    page,
    anotherBrowser,
  }) => {
    const sockets = countSockets(page);
    await page.clock.install();
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "This hall is by invitation" })).toBeVisible();
    await expect(page.locator(".lobby")).toBeHidden();
    await page.clock.runFor(60_000);
    await poll(page);
    await button(page.locator(".gate"), "Privacy and contact").click();
    await expect(dialog(page)).toContainText("gondnok@hall.test");
    await page.keyboard.press("Escape");
    expect(sockets.count).toBe(1);

    await giveCode(page, "<b>WRONG</b>");
    await expect(page.locator(".problem")).toContainText("invitation");
    await look(page, "gate");
    await giveCode(page, await makeInvitation(await openConsole(await anotherBrowser())));
    await expect(page.locator(".lobby")).toBeVisible();
    await playComputer(page, "negyes");
    await myTurn(page);
  });

  test("every page has the gate, and goes on to what it was opened for", async ({ page, anotherBrowser }) => {
    const link = await makeInvitation(await openConsole(page));
    await openLobby(page);
    const event = await openQuiz(page);
    const table = await invite(page, "negyes");
    await expect(page.locator(".invitation")).toBeVisible();
    const shown = {
      [`t/${table}`]: ".play",
      [`e/${event}`]: "form.join",
      [`e/${event}/screen`]: ".way-in",
      chat: ".chat-rooms button >> nth=0",
      labirintus: ".place[aria-current]",
      folyo: ".nickname",
    };
    for (const [path, part] of Object.entries(shown)) {
      const stranger = await anotherBrowser();
      await stranger.goto(path);
      await expect(stranger.getByLabel("Invitation code")).toBeVisible();
      await look(stranger, `gate-${path.replace(/\/[A-Z\d]+|\//g, "")}`);
      await giveCode(stranger, codeIn(link));
      await expect(stranger.locator(part), path).toBeVisible();
      await expect(stranger.locator(".gate")).toHaveCount(0);
      await stranger.close();
    }
  });

  test("a link lets its browser in, with its projector, until it is withdrawn", async ({ page, anotherBrowser }) => {
    const link = await makeInvitation(await openConsole(page));
    await button(page, `Link: ${codeIn(link)}`).click();
    await expect(page.locator(".qr-code svg")).toBeVisible();
    await expect(page.locator(".large-code")).toHaveText(codeIn(link));
    await look(page, "invitation");
    await page.keyboard.press("Escape");
    await look(page, "invitations");

    const teacher = await follow(await anotherBrowser(), link);
    expect(teacher.url()).not.toContain("#");
    const event = await openQuiz(teacher);
    await teacher.goto(`e/${event}/screen`);
    await expect(teacher.locator(".way-in .code")).toHaveText(event);

    await button(page, `Withdraw: ${codeIn(link)}`).click();
    await button(dialog(page), "Withdraw").click();
    await expect(button(page, `Link: ${codeIn(link)}`)).toHaveCount(0);
    const late = await anotherBrowser();
    await late.goto(link);
    await expect(late.locator(".gate .problem")).toContainText("invitation");
    await openLobby(teacher);
  });

  test("links carry an invitation that their browser has made, until it is withdrawn", async ({
    page,
    context,
    anotherBrowser,
  }) => {
    const desk = await openConsole(await context.newPage());
    await openLobby(page);
    const event = await openQuiz(page);
    await expect(page.getByRole("link", { name: "Make one in the console" })).toHaveAttribute("href", "admin");
    await look(page, "uninviting");
    const drawn = context.waitForEvent("request", (request) => request.postData()?.includes(`/e/${event}#`));
    const code = codeIn(await makeInvitation(desk));
    await expect(page.locator(".way-in")).toContainText(code);
    await look(page, "inviting-event");
    const pupil = await anotherBrowser();
    await pupil.goto((await drawn).postData());
    await expect(pupil.locator("form.join")).toBeVisible();

    await page.reload();
    const screen = await context.newPage();
    await screen.setViewportSize({ width: 1280, height: 720 });
    await screen.goto(await page.getByRole("link", { name: "Projector" }).getAttribute("href"));
    await expect(screen.locator(".qr-code svg")).toBeVisible();
    await expect(screen.locator(".way-in")).toContainText(code);
    await photograph(screen, "inviting-projector");

    const linkOn = (it) => it.locator(".invitation input");
    const table = await invite(page, "negyes");
    await expect(linkOn(page)).toHaveValue(new RegExp(`/t/${table}#invitation=${code}$`));
    await look(page, "inviting-table");
    const pupils = await invite(pupil, "negyes");
    await expect(linkOn(pupil)).toHaveValue(new RegExp(`/t/${pupils}$`));
    await expect(pupil.locator(".invitation")).toContainText("Newcomers need one");

    await button(desk, `Withdraw: ${code}`).click();
    await button(dialog(desk), "Withdraw").click();
    await expect(linkOn(page)).toHaveValue(new RegExp(`/t/${table}$`));
  });

  test("an invitation's link leads on to where the gate was met", async ({ page, anotherBrowser }) => {
    const link = await makeInvitation(await openConsole(page));
    await openLobby(page);
    const shown = { [`e/${await openQuiz(page)}`]: "form.join", [`t/${await invite(page, "negyes")}`]: ".play" };
    for (const [path, part] of Object.entries(shown)) {
      const pupil = await anotherBrowser();
      await pupil.goto(path);
      await expect(pupil.locator(".gate")).toContainText("not the code of a quiz or a table");
      await pupil.goto(link);
      await expect(pupil.locator(part)).toBeVisible();
    }
  });

  test("an account logs in at the gate, and its other tabs follow", async ({ page, context, anotherBrowser }) => {
    const link = await makeInvitation(await openConsole(await anotherBrowser()));
    await register(await follow(await anotherBrowser(), link), "Anna");
    const second = await context.newPage();
    await second.goto("folyo");
    await expect(second.locator(".gate")).toBeVisible();
    await page.goto("./");
    await button(page, "Log in to your account").click();
    await fillIn(page, "Log in", { Name: "Anna", Password: "a wrong one" });
    await expect(dialog(page).locator(".problem")).toHaveText("That is not the password.");
    await look(page, "log-in");
    await fillIn(page, "Log in", { Password: PASSWORD });
    for (const tab of [page, second]) await expect(button(tab, "Anna: change nickname")).toBeVisible();

    await page.locator(".nickname").click();
    await button(page, "Log out").click();
    await expect(page.getByLabel("Invitation code")).toBeVisible();
    await expect(second.locator(".gate")).toBeVisible();
  });

  test("a reset link needs no invitation", async ({ page, anotherBrowser }) => {
    const desk = await openConsole(await anotherBrowser());
    await register(await follow(await anotherBrowser(), await makeInvitation(desk)), "Anna");
    await actOn(desk, "Anna", "Password link");
    await button(dialog(desk).locator("form"), "Password link").click();
    await page.goto(await desk.getByRole("textbox", { name: "Link" }).inputValue());
    await expect(page.locator(".gate")).toBeVisible();
    await fillIn(page, "Set a new password", chosen("a new password"));
    await keepCode(page);
    await expect(button(page, "Anna: change nickname")).toBeVisible();
  });
});

test.describe("with chat off", () => {
  test.use({ hallFlags: { chat: "off" } });

  test("no page offers a chat", async ({ page }) => {
    await openLobby(page);
    await expect(page.locator("a.game[href=labirintus]")).toBeVisible();
    await expect(page.locator("a.game[href=chat]")).toHaveCount(0);
    await playComputer(page, "negyes");
    await button(page, "Moves").click();
    await expect(page.locator(".journal .lines")).toBeVisible();
    await expect(page.locator(".journal input")).toBeHidden();

    await page.goto("labirintus");
    await expect(page.locator(".place[aria-current]")).toBeVisible();
    await expect(page.getByLabel("Message")).toHaveCount(0);
    await page.goto("chat");
    await expect(page.getByRole("heading", { name: "There is no chat in this hall." })).toBeVisible();
    await look(page, "no-chat");
  });
});
