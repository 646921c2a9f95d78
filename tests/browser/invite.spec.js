// The page with the hall's QR code.

import { expect, test } from "./fixtures.js";
import { button } from "./steps.js";

test("a hall that nobody else can reach shows no code, in either language", async ({ page }) => {
  await page.goto("invite");
  await expect(page.locator(".caution")).toContainText("No one else can reach");
  await expect(page.locator("img")).toHaveCount(0);
  await button(page, "Magyar").click();
  await page.getByRole("link", { name: "Belépés a ligetbe" }).click();
  await expect(page.locator("[data-game=negyes]")).toBeVisible();
});

test("the code follows the address when the laptop joins a network", async ({ page, request }) => {
  await page.goto("invite");
  await expect(page.locator(".caution")).toBeVisible();
  const [hall, url] = [await (await request.get("api/hall")).json(), "http://192.0.2.7:8080/"];
  await page.route("**/api/hall", (route) => route.fulfill({ json: { ...hall, url, loopback: false } }));
  await expect(page.locator("strong")).toHaveText("192.0.2.7:8080");
  await expect(page.locator("img")).toHaveAttribute("src", `api/qr.svg?text=${encodeURIComponent(url)}`);
  await expect.poll(() => page.locator("img").evaluate((code) => code.naturalWidth)).toBeGreaterThan(0);
});
