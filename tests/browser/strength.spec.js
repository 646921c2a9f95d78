// How well the computer plays.

import { expect, SHORT_PHONE, test } from "./fixtures.js";
import { button, expectAccessible, myTurn, openLobby, photograph } from "./steps.js";

test.use(SHORT_PHONE);

test("chess is played against a rating, which is remembered and reaches no other game", async ({ page }) => {
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  const choose = async (game) => {
    await openLobby(page);
    await page.locator(`[data-game=${game}]`).click();
  };
  const play = async () => {
    await button(page, "Play the computer").click();
    await myTurn(page);
    return sent.findLast((line) => line.includes("/new"));
  };
  const rating = page.getByRole("combobox", { name: "Computer’s rating" });

  await choose("sakk");
  await expect(rating).toBeHidden();
  await page.getByRole("radio", { name: "Rating" }).check();
  await rating.selectOption("900");
  await expectAccessible(page, "dialog[open]");
  await photograph(page, "strength");
  expect(await play()).toContain("--level 900");

  await choose("negyes");
  await expect(page.getByRole("radio", { name: "Rating" })).toHaveCount(0);
  expect(await play()).toContain("--level 2");

  await choose("sakk");
  await expect(rating).toHaveValue("900");
  await page.getByRole("radio", { name: "Easy" }).check();
  await expect(rating).toBeHidden();
  expect(await play()).toContain("--level 1");
});
