// What a person does on the page.

import { expect } from "./fixtures.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, id) => page.locator(`.cell[data-id="${id}"]`);
export const myTurn = (page) => expect(page.locator(".my-turn .play[aria-busy=false]")).toBeVisible();
export const movesMade = (page, count) => expect(page.locator(".table")).toHaveAttribute("data-seq", String(count));

/** Opens a table from the lobby with the button named `how`, and returns its code. */
export async function openTable(page, game, how, options = {}) {
  await page.goto("./");
  await expect(page.locator(".nickname")).toBeVisible();
  await page.locator(`[data-game=${game}]`).click();
  for (const [name, value] of Object.entries(options)) {
    const radio = page.locator(`dialog [type=radio][name=${name}][value="${value}"]`);
    if (await radio.count()) await radio.check();
    else await page.locator(`dialog [name=${name}]`).fill(String(value));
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
