// What a person does with an account.

import { expect } from "./fixtures.js";
import { button, openLobby } from "./steps.js";

export const PASSWORD = "/quit is a fine password";

/** Fills in the form on show, and sends it. */
export async function fillIn(page, title, fields) {
  const form = page.getByRole("dialog", { name: title });
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label, { exact: true }).fill(value);
  await button(form, title).click();
}

/** Opens a form from the profile, fills it in and sends it. */
export async function submit(page, title, fields) {
  await page.locator(".nickname").click();
  await button(page, title).click();
  await fillIn(page, title, fields);
}

export const chosen = (password) => ({ "New password": password, "New password again": password });

/** Returns the recovery code on show, and puts it away. */
export async function keepCode(page) {
  const code = await page.locator(".recovery input").inputValue();
  await button(page, "I have kept it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return code;
}

/** Returns the recovery code. */
export async function register(page, name) {
  await openLobby(page);
  await submit(page, "Create an account", { Name: name, ...chosen(PASSWORD) });
  return keepCode(page);
}

/** Opens the lobby as a guest of this name. */
export async function comeAs(page, name) {
  await openLobby(page);
  await page.locator(".nickname").click();
  await page.getByRole("textbox", { name: "Nickname" }).fill(name);
  await button(page, "Save").click();
  await expect(page.locator(".nickname")).toHaveText(name);
  return page;
}
