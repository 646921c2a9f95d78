// The main ways through every page, in a second engine.

import { test } from "./firefox.js";

test("in Firefox, an invited game is played, reloaded, translated and replayed", async ({
  tab,
  baseURL,
  joinByText,
}) => {
  await tab.goto(baseURL);
  await tab.click(".nickname");
  await tab.expectCount("dialog input:focus", 1);
  await tab.enter("Anna");
  await tab.expectCount("dialog", 0);
  await tab.click("[data-game=negyes]");
  await tab.click(".setup .accent");
  await tab.expectCount(".invitation .code", 1);
  const code = await tab.read(".invitation .code", ([it]) => it.textContent);
  const friend = joinByText("Béla", code);
  await tab.click('.target[data-id="1,4"]');
  await friend.reads("Anna a 4. oszlopba");
  friend.type("1");
  await tab.goto(`${baseURL}t/${code}`);
  await tab.expectCount(".cell .item[data-id]", 2);
  await tab.click("[data-key=lang]");
  await tab.expectText("[role=log]", "4. oszlopba");
  friend.type("feladom");
  await tab.expectText(".player.won", "Anna");
  await tab.click(".tools [data-key=play]");
  await tab.expectCount(".replay .cell .item[data-id]", 2);
});

test("in Firefox, cards, the river, the chat and the labyrinth work", async ({ tab, baseURL }) => {
  await tab.goto(baseURL);
  await tab.expectCount(".nickname", 1);
  await tab.click("[data-game=poker]");
  await tab.click(".setup .primary");
  await tab.click(".hand .target");
  await tab.expectCount(".hand .selected", 1);

  await tab.goto(`${baseURL}folyo`);
  await tab.expectCount(".nickname", 1);
  await tab.click(".river-controls .primary");
  await tab.click(".target[data-sprite=cannibal]");
  await tab.expectCount(".river .selected", 1);

  await tab.goto(`${baseURL}chat`);
  await tab.click(".chat-rooms button");
  await tab.click(".talk input");
  await tab.enter("Vége");
  await tab.expectText(".own .bubble", "Vége");

  await tab.goto(`${baseURL}labirintus`);
  await tab.click(".way.new");
  await tab.expectCount(".place", 2);
});
