// Where an announcement stands, and for how long.

import { expect, SHORT_PHONE, test } from "./fixtures.js";
import { button, myTurn, openLobby, operator, photograph, playComputer } from "./steps.js";

const TEXT = "Children, the lesson ends in five minutes! Finish your games, put your phones away, and read page 42.";

test.use(SHORT_PHONE);

test("an announcement covers nothing of a table", async ({ page, joinByText }) => {
  await playComputer(page, "negyes");
  await myTurn(page);
  (await operator(joinByText)).type(`/announce ${TEXT}`);
  const announcement = page.locator(".announcement");
  await expect(announcement).toHaveText(TEXT);
  const { y, height } = await announcement.boundingBox();
  const headerTop = async () => (await page.locator(".top").boundingBox()).y;
  await expect.poll(headerTop).toBeGreaterThan(y + height - 1);
  await expect(page.locator(".tools")).toBeInViewport({ ratio: 0.99 });
  await photograph(page, "announcement-table");
  await button(announcement, "Close").click();
  await expect.poll(headerTop).toBe(0);
});

test("a projector shows one large, and lets it go", async ({ page, anotherBrowser, joinByText }) => {
  await openLobby(page);
  await button(page, "Live quiz").click();
  await button(page, "Open it").click();
  const screen = await anotherBrowser({ viewport: { width: 1280, height: 720 }, isMobile: false });
  await screen.clock.install();
  await screen.goto(`e/${await page.locator(".way-in .code").textContent()}/screen`);
  await expect(screen.locator(".way-in")).toBeVisible();
  (await operator(joinByText)).type(`/announce ${TEXT}`);
  await expect(screen.locator(".announcement")).toHaveText(TEXT);
  const size = await screen
    .locator(".announcement p")
    .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  expect(size).toBeGreaterThan(30);
  await photograph(screen, "announcement-projector");
  await photograph(page, "announcement-host");
  await screen.clock.fastForward(30_000);
  await expect(screen.locator(".announcement")).toBeEmpty({ timeout: 2000 });
  await expect(page.locator(".announcement")).toHaveText(TEXT);
});
