// A person's own data: the recovery code, the download, erasing, and the privacy notice.

import { readFile, writeFile } from "node:fs/promises";
import { chosen, comeAs, fillIn, keepCode, PASSWORD, register, submit } from "./accounts.js";
import { test as base, expect, SHORT_PHONE } from "./fixtures.js";
import { countSockets, dialog, look, MARKUP, poll, RUDE } from "./governing.js";
import { button, fakeSubscribing, openLobby } from "./steps.js";

const NOTICE = `${MARKUP}\n\nhttps://hall.test/${"long".repeat(30)}`;
const CONTACT = "<a href=x>Gondnok</a>, gondnok@hall.test";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hallFlags: async ({}, use, testInfo) => {
    const file = testInfo.outputPath("privacy.txt");
    await writeFile(file, NOTICE);
    await use({ "privacy-file": file, contact: CONTACT, "forget-guests-after": 90 });
  },
});
test.use({ ...SHORT_PHONE, serviceWorkers: "allow" });
test.describe.configure({ mode: "parallel" });

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path(), "utf8");
}

async function forgetPassword(page, code, password) {
  await openLobby(page);
  await page.locator(".nickname").click();
  await button(page, "Log in").click();
  await button(page, "I forgot my password").click();
  await fillIn(page, "Set a new password", { "Recovery code": code, ...chosen(password) });
}

test("the recovery code can be copied and saved, and sets a new password once", async ({
  page,
  context,
  anotherBrowser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openLobby(page);
  await submit(page, "Create an account", { Name: "Anna", ...chosen(PASSWORD) });
  await button(page, "Copy").click();
  const saved = await download(page, "Save as a file");
  await expect(dialog(page)).not.toContainText("earlier code");
  await look(page, "recovery");
  await page.mouse.click(5, 5);
  const code = await keepCode(page);
  expect(saved).toContain(code);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

  const [second, third] = [await anotherBrowser(), await anotherBrowser()];
  await forgetPassword(second, code, "a new password");
  await expect(dialog(second)).toContainText("Your earlier code no longer works");
  expect(await keepCode(second)).not.toBe(code);
  await expect(second.locator(".nickname")).toHaveText("Anna");
  await expect(page.locator(".gate")).toContainText("Your password has been changed");

  await forgetPassword(third, code, "a stolen password");
  await expect(third.locator(".problem")).toContainText("code");
  await look(third, "forgotten");
});

test("logging out in one tab takes the others along", async ({ page, context }) => {
  await register(page, "Anna");
  const second = await context.newPage();
  await openLobby(second);
  await page.locator(".nickname").click();
  await button(page, "Log out").click();
  await expect(page.locator(".nickname")).not.toHaveText("Anna");
  await expect(second.locator(".nickname")).toHaveText(await page.locator(".nickname").textContent());
  await expect(second.locator(".lobby")).toBeVisible();
});

test("one's data is downloaded", async ({ page }) => {
  await comeAs(page, RUDE);
  await page.locator(".nickname").click();
  await button(page, "My data").click();
  await look(page, "my-data");
  expect(JSON.parse(await download(page, "Download my data")).name).toBe(RUDE);
});

test("erasing leaves nothing in the browser, and no tab comes back by itself", async ({ page, context, request }) => {
  await context.clock.install();
  await fakeSubscribing(page, {});
  await register(page, RUDE);
  const second = await context.newPage();
  await second.goto("chat");
  await button(second, "kert, people: 0").click();
  const sockets = [page, second].map(countSockets);
  const token = await page.evaluate(() => {
    for (const key of ["key", "liget.name", "liget.entrant", "liget.hosting"]) localStorage.setItem(key, "AAAA");
    localStorage.setItem("liget.theme", "");
    return localStorage.getItem("liget.token:/");
  });

  await page.locator(".nickname").click();
  await button(page, "My data").click();
  await button(page, "Erase me").click();
  await expect(dialog(page)).toContainText("Finished games stay");
  await look(page, "erase-me");
  await button(page, "Erase me for good").click();
  await expect(page.locator(".gate")).toContainText("You have been erased");
  await expect(second.locator(".gate")).toBeVisible();
  await context.clock.runFor(60_000);
  for (const tab of [page, second]) await poll(tab);
  await look(page, "erased");
  expect(sockets).toEqual([{ count: 0 }, { count: 0 }]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["liget.theme"]);
  expect((await request.get("api/me", { headers: { Authorization: `Bearer ${token}` } })).status()).toBe(401);

  await button(page, "Come back as a new guest").click();
  await expect(page.locator(".lobby")).toBeVisible();
  await expect(page.locator(".nickname")).not.toHaveText(RUDE);
});

test("the privacy notice and the contact are shown as they were written", async ({ page }) => {
  await openLobby(page);
  await button(page, "Privacy and contact").click();
  await expect(dialog(page)).toContainText("erased after 90 days");
  expect(await dialog(page).locator(".plain-text").allInnerTexts()).toEqual([`Contact: ${CONTACT}`, NOTICE]);
  await look(page, "privacy");
});
