import { expect, test } from "./fixtures.js";
import { button, expectAccessible } from "./steps.js";

async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
}

test("two people take turns, and markup stays text", async ({ page, joinByText }) => {
  await page.goto("chat");
  await expect(button(page, "kert, people: 0")).toBeVisible();
  await expectAccessible(page);
  await button(page, "kert, people: 0").click();
  const anna = joinByText("Anna", "");
  anna.type("/chat");
  anna.type("/room kert");
  await expect(button(page, "kert, people: 2")).toBeVisible();
  await expect(page.getByRole("list", { name: "In this room" })).toContainText("Anna");

  await say(page, "Hello");
  await anna.reads("Hello");
  await say(page, "Anyone?");
  await expect(page.locator(".talk-note")).toContainText("take turns");
  await expect(page.getByLabel("Message")).toHaveValue("Anyone?");
  await expectAccessible(page);

  anna.type("<i>hi</i>");
  await expect(page.locator(".speech:not(.own) .bubble span")).toHaveText("<i>hi</i>");
  await expect(page.locator(".talk-note")).toBeEmpty();
  await button(page, "Send").click();
  await expect(page.locator(".own .bubble span")).toHaveText(["Hello", "Anyone?"]);
});

test("the page returns to its room after a restart", async ({ page, hall }) => {
  await page.goto("chat");
  await button(page, "konyha, people: 0").click();
  await expect(button(page, "konyha, people: 1")).toBeVisible();
  await hall.restart();
  await expect(async () => {
    await say(page, "Back");
    await expect(page.locator(".own").first()).toContainText("Back", { timeout: 1000 });
  }).toPass();
});

test("a reload keeps the room", async ({ page }) => {
  await page.goto("chat");
  await button(page, "konyha, people: 0").click();
  await expect(button(page, "konyha, people: 1")).toBeVisible();
  await page.reload();
  await expect(button(page, "konyha, people: 1")).toHaveAttribute("aria-current", "true");
});

test("what is typed is said, even if a terminal would take it for a command", async ({ page }) => {
  await page.goto("chat");
  await button(page, "kert, people: 0").click();
  for (const text of ["Vége", "/quit"]) {
    await say(page, text);
    await expect(page.locator(".own .bubble span").last()).toHaveText(text);
  }
});
