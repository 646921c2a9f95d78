// Steps for what surrounds the games.

import AxeBuilder from "@axe-core/playwright";
import { ADMIN_SECRET, expect } from "./fixtures.js";
import { button } from "./steps.js";

export async function openLobby(page) {
  await page.goto("./");
  await expect(page.locator(".nickname")).toBeVisible();
}

export async function expectAccessible(page, part = "html") {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).include(part).analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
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
  await page.getByText("Clock, rating and privacy").click();
  await page.getByLabel("Time for each player").selectOption(clock);
  await page.getByLabel("Rated game").setChecked(rated);
  await button(page, "Invite a friend").click();
  return page.locator(".invitation .code").textContent();
}
