import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { button, cell, movesMade, myTurn, playComputer } from "./steps.js";

test("the nickname and the language are kept", async ({ page }) => {
  await page.goto("./");
  await page.locator(".nickname").click();
  await page.getByRole("textbox", { name: "Nickname" }).fill("Őszi Levél");
  await button(page, "Save").click();
  await expect(page.locator(".nickname")).toHaveText("Őszi Levél");
  await button(page, "Magyar").click();
  await expect(page.locator("[data-game=negyes]")).toContainText("Négyes sor");
  await page.reload();
  await expect(page.locator(".nickname")).toHaveText("Őszi Levél");
  await expect(page.getByRole("heading", { name: "Asztalok" })).toBeVisible();
});

test("the language changes in mid-game", async ({ page }) => {
  await playComputer(page, "negyes");
  await button(page, "Magyar").click();
  await expect(page.getByRole("heading", { name: "Négyes sor" })).toBeVisible();
  await cell(page, "1,4").click();
  await movesMade(page, 2);
});

test("going back to the lobby keeps the seat", async ({ page }) => {
  const code = await playComputer(page, "negyes");
  await page.goBack();
  await page.locator(`[data-table="${code}"]`).getByRole("button", { name: "Return" }).click();
  await myTurn(page);
  await expect(page).toHaveURL(`t/${code}`);
});

test("the link of a table that is gone leads to the lobby, and says why", async ({ page }) => {
  await page.goto("t/ZZZZZZ");
  await expect(page.locator(".toast.error")).toHaveText(/^There is no such table[^/]*$/);
  await expect(page.getByRole("list", { name: "Games" })).toBeVisible();
  await expect(page).toHaveURL("./");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    const serious = async () => {
      const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
      return violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    };
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await expect(page.locator(".nickname")).toBeVisible();
    expect(await serious()).toEqual([]);
    await playComputer(page, "negyes");
    await myTurn(page);
    expect(await serious()).toEqual([]);
  });
}
