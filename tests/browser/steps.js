// What a person does on the page.

import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { ADMIN_SECRET, expect } from "./fixtures.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, id) => page.locator(`.cell[data-id="${id}"]`);
export const myTurn = (page) => expect(page.locator(".my-turn .play[aria-busy=false]")).toBeVisible();
export const movesMade = (page, count) => expect(page.locator(".table")).toHaveAttribute("data-seq", String(count));

/** Opens a table from the lobby with the button named `how`, and returns its code. */
export async function openTable(page, game, how, options = {}) {
  await openLobby(page);
  await page.locator(`[data-game=${game}]`).click();
  for (const [name, value] of Object.entries(options)) {
    const field = page.locator(`dialog [name=${name}]:is([value="${value}"], :not([type=radio]))`);
    if (await field.isHidden()) await page.getByText("rating, privacy").click();
    const type = await field.evaluate((it) => it.type);
    if (type === "select-one") await field.selectOption(String(value));
    else await (type === "radio" ? field.check() : field.fill(String(value)));
  }
  await button(page, how).click();
  await expect(page).toHaveURL(/\/t\/\w+$/);
  return page.url().split("/").at(-1);
}

export const invite = (page, game, options) => openTable(page, game, "Invite a friend", options);
export const playComputer = (page, game, options) =>
  openTable(page, game, "Play the computer", { level: 1, ...options });

/** Waits for the player's turn or the result, and says whether it is the turn. */
export async function gameGoesOn(page) {
  await expect(page.locator(".my-turn .play[aria-busy=false], .result")).toBeVisible();
  return !(await page.locator(".result").isVisible());
}

/** Asks for a hint, and makes that move with the controls that the page points at, one after another. */
export async function followHint(page) {
  const table = page.locator(".table");
  const seq = await table.getAttribute("data-seq");
  await button(page, "Hint").click();
  await expect(page.locator(".tip")).toContainText("Hint:");
  const next = page.locator(".play[aria-busy=false] .hinted").first();
  await expect(next, `a control for “${await page.locator(".tip").textContent()}”`).toBeVisible();
  do {
    if (await page.locator("input.hinted").count()) await next.press("Enter");
    else await next.click({ position: await exposedPart(next) });
  } while (await next.count());
  await expect(table).not.toHaveAttribute("data-seq", seq);
}

/** In a long hand, only a card's left edge shows. */
const exposedPart = (control) => control.evaluate((it) => (it.closest(".fan") ? { x: 6, y: 30 } : undefined));

export async function resign(page) {
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
}

export async function openLobby(page) {
  await page.goto("./");
  await expect(page.locator(".nickname")).toBeVisible();
}

/** Holds a part of the page to axe's rules. Axe's own fetching of styles would miss the `@import`s, and log errors. */
export async function expectAccessible(page, part = "html") {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).include(part).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

export async function expectAccessibleInBothThemes(page, part) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, part);
  }
}

/** A text client that has given the admin secret. */
export async function operator(joinByText) {
  const client = joinByText("Gondnok", "NONE");
  client.type("/admin");
  client.type(ADMIN_SECRET);
  await client.reads("/kirug");
  return client;
}

/** Invites a friend to a game of negyes from the lobby on show, and returns the table's code. */
export async function inviteOnTerms(page, { clock = "", rated = false }) {
  await page.locator("[data-game=negyes]").click();
  await page.getByText("rating, privacy").click();
  await page.getByLabel("Time for each player").selectOption(clock);
  await page.getByLabel("Rated game").setChecked(rated);
  await button(page, "Invite a friend").click();
  return page.locator(".invitation .code").textContent();
}

/** Shortens the pauses that let a person follow the moves. */
export const hurry = (page) =>
  page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (next, ms = 0) => wait(next, ms / 20);
  });

/** Keeps a screenshot, if `PICTURES` names a folder. */
export async function photograph(page, name) {
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
}

/** A headless browser has no push service, and so cannot subscribe by itself. */
export const fakeSubscribing = (page, subscription) =>
  page.addInitScript((json) => {
    const current = () => {
      const key = localStorage.getItem("key")?.replaceAll("-", "+").replaceAll("_", "/");
      const options = { applicationServerKey: Uint8Array.from(atob(key ?? ""), (it) => it.charCodeAt(0)).buffer };
      return key ? { options, toJSON: () => json, unsubscribe: () => localStorage.removeItem("key") } : null;
    };
    PushManager.prototype.getSubscription = current;
    PushManager.prototype.subscribe = ({ applicationServerKey }) => {
      localStorage.setItem("key", applicationServerKey);
      return current();
    };
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = () => "granted";
  }, subscription);
