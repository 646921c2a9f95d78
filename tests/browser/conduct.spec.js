// Reporting and blocking, from a table, the chat and the labyrinth.

import { comeAs } from "./accounts.js";
import { expect, SHORT_PHONE, test } from "./fixtures.js";
import { dialog, look, MARKUP, openConsole, openTab, RUDE, row } from "./governing.js";
import { button, invite, myTurn, openLobby, operator, playComputer } from "./steps.js";

test.use(SHORT_PHONE);
test.describe.configure({ mode: "parallel" });

async function report(page, reason) {
  await page.getByLabel("What happened?").fill(reason);
  await button(page, "Report").click();
  await expect(page.locator(".toast")).toContainText("The moderators have your report");
}

test("an opponent is reported with what they said, and a moderator acts on it", async ({
  page,
  joinByText,
  anotherBrowser,
}) => {
  await comeAs(page, "<i>Anna</i>");
  const rude = joinByText(RUDE, await invite(page, "negyes"));
  await myTurn(page);
  for (const line of ["/say <u>you</u> are slow", `/say ${"w".repeat(90)}`]) rude.type(line);
  await expect(page.locator(".latest")).toContainText("www");
  await expect(page.locator(".pick")).toHaveCount(1);
  await look(page, "name-plate");
  await button(page, `${RUDE}: report or block`).click();
  await expect(dialog(page).getByRole("heading")).toHaveText(RUDE);
  await look(page, "conduct");
  await report(page, MARKUP);

  const desk = await openConsole(await anotherBrowser());
  await expect(desk.locator(".badge")).toHaveText("1");
  await openTab(desk, "Reports");
  for (const text of ["From <i>Anna</i>", MARKUP]) await expect(row(desk, RUDE)).toContainText(text);
  await expect(desk.locator("blockquote")).toHaveText(["<u>you</u> are slow", "w".repeat(90)]);
  await look(desk, "reports");
  await button(desk, "Dismiss").click();
  await expect(dialog(desk)).toContainText(RUDE);
  await look(desk, "dismiss");
  await button(dialog(desk), "Dismiss").click();
  await expect(row(desk, "No open reports")).toBeVisible();

  await button(page, "Chat: new message").click();
  await look(page, "journal");
  await page.locator(".lines .speaker").first().click();
  await report(page, "");
  await button(desk, "Ban").click();
  await button(dialog(desk), "Ban").click();
  await openTab(desk, "Sanctions");
  await expect(row(desk, RUDE)).toContainText("banned");
});

test("a player at a card table can be picked, and the computer cannot", async ({ page, joinByText }) => {
  await playComputer(page, "zsir");
  await expect(page.locator(".player").first()).toBeVisible();
  await expect(page.locator(".pick")).toHaveCount(0);
  const rude = joinByText("Béla", await invite(page, "zsir", { players: 2 }));
  await expect(page.locator(".chair .pick")).toBeVisible();
  rude.type("/say boo");
  await expect(page.locator(".latest")).toContainText("boo");
  await look(page, "chair");
  await page.locator(".chair .pick").click();
  await button(page, "Block").click();
  await expect(page.locator(".toast")).toHaveText("You have blocked Béla.");
  await expect(page.locator(".table")).not.toContainText("boo");
});

test("a speaker in the chat is blocked, listed, and heard again once unblocked", async ({ page, joinByText }) => {
  await page.goto("chat");
  await button(page, "kert, people: 0").click();
  const [rude, anna] = [joinByText(RUDE, ""), joinByText("Anna", "")];
  for (const client of [rude, anna]) for (const line of ["/chat", "/room kert"]) client.type(line);
  await expect(button(page, "kert, people: 3")).toBeVisible();
  const inTurn = async (first, second) => {
    anna.type(first);
    await rude.reads(first);
    rude.type(second);
    await anna.reads(second);
  };
  await inTurn("one", "two");
  await look(page, "chat");
  await button(page.getByRole("log"), RUDE).click();
  await button(page, "Block").click();
  await expect(page.locator(".toast")).toHaveText(`You have blocked ${RUDE}.`);
  await inTurn("three", "four");

  await button(page.locator(".chat-people"), RUDE).click();
  await expect(dialog(page)).toContainText("You have blocked");
  await button(page, "Blocked people").click();
  await expect(page.locator(".blocked span")).toHaveText([RUDE]);
  await look(page, "blocked");
  await button(page, `Unblock: ${RUDE}`).click();
  await expect(dialog(page)).toContainText("You have blocked nobody");
  await inTurn("five", "six");
  await expect(page.locator(".bubble span")).toHaveText(["one", "three", "five", "six"]);
});

test("a speaker in the labyrinth is blocked, and unblocked from the lobby", async ({
  page,
  anotherBrowser,
  joinByText,
}) => {
  const rude = await comeAs(await anotherBrowser(), RUDE);
  const [ours, theirs] = [page, rude].map((it) => it.locator(".place[aria-current]"));
  await page.goto("labirintus");
  await rude.goto("labirintus");
  const [here, there] = [await ours.getAttribute("data-room"), await theirs.getAttribute("data-room")];
  // Each starts in a random room.
  const builder = await operator(joinByText);
  for (const line of ["/build", `new-exit ${there} north ${here}`]) builder.type(line);
  await builder.reads("A kijárat elkészült");
  await rude.keyboard.press("ArrowUp");
  await expect(theirs).toHaveAttribute("data-room", here);
  await rude.getByLabel("Message").fill("boo");
  await button(rude, "Send").click();
  await button(page.getByRole("log"), RUDE).click();
  await report(page, "rude");
  await button(page.getByRole("log"), RUDE).click();
  await button(page, "Block").click();
  await expect(dialog(page)).toHaveCount(0);

  await openLobby(page);
  await page.locator(".nickname").click();
  await look(page, "profile");
  await button(page, "Blocked people").click();
  await button(page, `Unblock: ${RUDE}`).click();
  await expect(dialog(page)).toContainText("You have blocked nobody");
});
