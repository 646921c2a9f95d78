// Sitting down together: any number of players, partners, and one game after another.

import { expect, test } from "./fixtures.js";
import { button, expectAccessibleInBothThemes, invite, photograph, resign } from "./steps.js";

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

test("a table starts with whoever has come, and bots by choice", async ({ page, joinByText }) => {
  const code = await invite(page, "makao");
  await expect(button(page, "It takes 2 players")).toBeDisabled();
  const anna = joinByText("Anna", code);
  await anna.reads("/indul");
  joinByText("Nagymama", code);
  await expect(button(page, "Start with 3")).toBeVisible();
  await button(page, "Add a computer").click();
  for (const part of [button(page, "Start with 4"), page.getByAltText("QR code"), button(page, "Copy")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await photograph(page, "gathering");
  await expectAccessibleInBothThemes(page);
  await button(page, "Send away: Bot 4").click();
  await button(page, "Start with 3").click();
  await expect(page.locator(".table[data-phase=playing] .player")).toHaveCount(3);
});

test("partners are picked before the start", async ({ page, joinByText }) => {
  joinByText("Anna", await invite(page, "zsir"));
  const pair = (number) => page.getByRole("list", { name: `Pair ${number}` });
  await expect(pair(2)).toContainText("Anna");
  await button(pair(2), "Sit here").click();
  await button(page, "Add a computer").click();
  await expect(button(page, "It takes 4 players")).toBeDisabled();
  await photograph(page, "partners");
  await button(page, "Add a computer").click();
  await expect(pair(1)).toHaveText("Bot 1Bot 3");
  await button(page, "Start with 4").click();
  await expect(page.locator(".table[data-phase=playing] .player")).toHaveCount(4);
});

test("the same people go on to other games, and their score with them", async ({ page, joinByText }) => {
  const code = await invite(page, "negyes");
  const anna = joinByText("Anna", code);
  await resign(page);
  await expect(page.locator(".result")).toBeVisible();
  await photograph(page, "result");
  await button(page, "Other game").click();
  await photograph(page, "other-game");
  await expect(page.locator("dialog [data-game=blackjack]")).toHaveCount(0);
  await page.locator("dialog [data-game=malom]").click();
  await anna.reads("ezzel folytatná: Malom");
  anna.type("/tovabb");
  await anna.reads("Szabályváltozat: teljes");
  await expect(page.locator(".top h1")).toContainText("orris");
  await expect(page.locator(".player", { hasText: "Anna" }).getByLabel("games won: 1")).toBeVisible();

  anna.type("feladom");
  anna.type("/tovabb sakk --clock 5+3");
  await expect(page.locator(".offer")).toContainText(/Next: Chess.*Clock: 5\+3/);
  await photograph(page, "proposal");
  await button(page, "I’m in").click();
  await expect(page.locator(".top h1")).toHaveText("Chess");
  await expect(page.getByLabel("games won: 1")).toHaveCount(2);
  await expect(page).toHaveURL(new RegExp(`/t/${code}$`));
});

test("the familiar rules come first, and the assignment's are a choice", async ({ page }) => {
  await page.goto("./");
  for (const [game, name, values] of [
    ["kinevet", "rules", ["full", "simple"]],
    ["malom", "rules", ["full", "simple"]],
    ["torpedo", "fleet", ["classic", "simple"]],
  ]) {
    await page.locator(`[data-game=${game}]`).click();
    const choices = page.locator(`dialog [name=${name}]`);
    await expect(choices.first()).toBeChecked();
    expect(await choices.evaluateAll((all) => all.map(({ value }) => value))).toEqual(values);
    await photograph(page, `setup-${game}`);
    await button(page, "Close").click();
  }
});

test("a latecomer sits down between two games, and the next one's options can be set", async ({
  page,
  anotherBrowser,
  joinByText,
}) => {
  const code = await invite(page, "negyes");
  const anna = joinByText("Anna", code);
  await resign(page);
  anna.type("újra");
  await button(page, "Rematch").click();
  await expect(page.locator(".table[data-phase=playing]")).toBeVisible();
  const late = await anotherBrowser({ locale: "hu", viewport: page.viewportSize() });
  await late.goto(`t/${code}`);
  await expect(late.locator(".watching")).toBeVisible();
  await resign(page);
  await button(page, "Other game").click();
  await page.getByLabel("Let me set the options").check();
  await page.locator("dialog [data-game=kviz]").click();
  await page.getByLabel("Rounds").fill("3");
  await photograph(page, "next-options");
  await button(page, "Propose it").click();
  await anna.reads(": 3");
  anna.type("/tovabb");
  await late.locator("[data-key=sit]").click();
  await button(page, "Add a computer").click();
  await button(page, "Start with 4").click();
  await expect(late.locator(".dock input")).toBeVisible();
  await photograph(late, "four-at-the-quiz");
  anna.type("feladom");
  await resign(page);
  await late.locator("[data-key=flag]").click();
  await late.locator("dialog .danger").click();
  await expect(page.locator(".evening")).toHaveText(/Games won – Anna: 2 · Bot \d: 1/);
  await expect(late.locator(".evening")).toBeVisible();
  await photograph(late, "evening");
  const overflowing = (tools) => tools.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  expect(await late.locator(".tools, .tools button").evaluateAll(overflowing)).toEqual([]);
});
