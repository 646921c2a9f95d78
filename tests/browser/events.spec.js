// A class of thirty in a tournament and in a quiz: a host's phone, two entrants' phones and a projector.
// With PICTURES=FOLDER, each screen is photographed.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Crowd, NAMES } from "./crowd.js";
import { test as base, expect, PHONE } from "./fixtures.js";
import { button, expectAccessibleInBothThemes, myTurn, openLobby, resign } from "./steps.js";

const SIZES = {
  small: { width: 375, height: 553 },
  usual: { width: 390, height: 664 },
  projector: { width: 1920, height: 1080 },
  old: { width: 1024, height: 768 },
};
const QUESTIONS = `Question;A;B;C;D;Correct answer
How many legs has a spider?;six;eight;ten;twelve;B
Which of these is a prime?;nine;eleven;;;
What is the capital of Slovenia?;;;;;Ljubljana
How many minutes are there in a day?;;;;;1440`;

const test = base.extend({
  /** Opens a path in another browser of the given size. */
  device: ({ anotherBrowser }, use) =>
    use(async (size, path) => {
      const page = await anotherBrowser({
        ...(SIZES[size].width > 1000 ? { isMobile: false } : PHONE),
        viewport: SIZES[size],
      });
      await page.goto(path);
      return page;
    }),
  crowd: async ({ hall }, use) => {
    const crowds = [];
    await use((code, count) => crowds[crowds.push(new Crowd(hall.telnet, code, NAMES.slice(0, count))) - 1]);
    for (const crowd of crowds) crowd.close();
  },
});
test.use({ ...PHONE, viewport: SIZES.usual });

/** Nothing sticks out sideways, nor out of a projector's picture. */
async function look(page, name) {
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".projector, .projector .body > *")]
      .filter(
        (it) =>
          it.scrollWidth > it.clientWidth + 1 || (it.closest(".projector") && it.scrollHeight > it.clientHeight + 1),
      )
      .map((it) => it.className || it.tagName),
  );
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
  expect.soft(overflowing, name).toEqual([]);
}

/** Two taps in quick succession would count as one. */
async function press(page, label) {
  await page.waitForTimeout(600);
  await button(page, label).click();
}

async function opened(page) {
  await button(page, "Open it").click();
  return page.locator(".way-in .code").textContent();
}

async function openTournament(page, format, people = 30) {
  await openLobby(page);
  await button(page, "Tournament").click();
  await page.locator("[name=game]").selectOption("negyes");
  await page.locator("[name=format]").selectOption(format);
  if (format !== "arena") await page.getByLabel("About how many play").fill(String(people));
}

async function enter(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  return page;
}

test("a Swiss tournament, from the lobby to its deletion", async ({ page: host, device, crowd }) => {
  await openTournament(host, "swiss");
  await expect(host.getByRole("status").filter({ hasText: "rounds" })).toHaveText(
    "6 rounds, with 2.5 min for each player: about 33 minutes.",
  );
  await look(host, "swiss-setup");
  const code = await opened(host);
  const [others, projector] = [crowd(code, 28), await device("projector", `e/${code}/screen`)];
  const [small, usual] = [await device("small", `e/${code}`), await device("usual", "./")];
  await expect(projector.getByText("Joined: 28")).toBeVisible();
  await enter(small, "anna");
  await expect(small.locator(".problem")).toContainText("already called anna");
  await look(small, "swiss-name");
  await enter(small, "<b>Rude</b>");
  await expect(usual.locator(".nickname")).toBeVisible();
  await usual.getByLabel("Table code").fill(code.toLowerCase());
  await usual.keyboard.press("Enter");
  await enter(usual, "Kovács Zsuzsanna");
  await host.getByRole("button", { name: "<b>Rude</b>" }).click();
  await look(host, "swiss-manage");
  await host.getByLabel("Name", { exact: true }).fill("Pál");
  await button(host, "Rename").click();
  await expect(small.getByText("You are in, Pál!")).toBeVisible();
  await expect(projector.getByText("Joined: 30")).toBeVisible();
  await host.evaluate(() => scrollTo(0, 0));
  for (const [name, page] of Object.entries({ host, small, projector })) await look(page, `swiss-waiting-${name}`);
  await expectAccessibleInBothThemes(host);
  await host.emulateMedia({ colorScheme: "light" });

  await button(host, "Start").click();
  await expect(projector.locator("figure .cell").nth(6 * 42 - 1)).toBeVisible();
  await small.reload();
  await expect(small.locator(".table .cell").first()).toBeVisible();
  await expect(button(small, "Hint")).toHaveCount(0);
  await host
    .getByRole("button", { name: /^Watch/ })
    .first()
    .click();
  await expect(host.getByText("You are watching")).toBeVisible();
  await button(host, "Standings").click();
  for (const [name, page] of Object.entries({ host, small, projector })) await look(page, `swiss-playing-${name}`);
  await resign(small);
  await expect(small.locator(".result")).toBeVisible();
  await look(small, "swiss-result");
  if (!(await usual.locator(".result").isVisible())) await resign(usual);
  await expect(small.getByText("when the round is over")).toBeVisible();
  await button(host, "Settings").click();
  await look(host, "swiss-settings");
  await host.getByLabel("Chat at the tables").uncheck();
  await host.getByText("Show the host’s link").click();
  const laptop = await device("projector", await host.getByLabel("The host’s link").inputValue());
  await button(host, "Close").click();
  others.playOn();
  await expect(small.getByText(/Next you play/)).toBeVisible();
  others.isEager = false;
  for (const [name, page] of Object.entries({ host, small, projector, laptop }))
    await look(page, `swiss-pause-${name}`);
  await expect(laptop).toHaveURL(new RegExp(`${code}$`));
  await expect(button(small, "Moves")).toBeVisible();

  await button(laptop, "Settings").click();
  await button(laptop, "End it now").click();
  await button(laptop.locator(".question"), "End it now").click();
  await expect(small.getByText("Well played, Pál!")).toBeVisible();
  for (const [name, page] of Object.entries({ host, small, projector })) await look(page, `swiss-over-${name}`);
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Games (.csv)").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("Kovács Zsuzsanna");
  await button(host, "Settings").click();
  await button(host, "Delete").click();
  await button(host.locator(".question"), "Delete").click();
  await expect(small.getByText("The host has deleted the event.")).toBeVisible();
  await small.reload();
  await expect(small.getByText("There is no such event.")).toBeVisible();
});

test("a knockout shows its bracket, and a latecomer watches", async ({ page: host, device, crowd }) => {
  await openTournament(host, "knockout", 13);
  const code = await opened(host);
  const [others, projector] = [crowd(code, 13), await device("projector", `e/${code}/screen`)];
  await expect(host.getByText("Joined: 13")).toBeVisible();
  await button(host, "Start").click();
  await expect(projector.locator("figure .cell").nth(5 * 42 - 1)).toBeVisible();
  const late = await device("small", `e/${code}`);
  await expect(late.getByText("Joining has closed")).toBeVisible();
  for (const [name, page] of Object.entries({ late, projector })) await look(page, `knockout-playing-${name}`);
  others.playOn();
  for (const round of [2, 3, 4]) {
    await press(host, "Next round now");
    await expect(projector.getByText(round < 4 ? `Round ${round} of 4` : "Final standings")).toBeVisible();
    if (round === 2) await look(projector, "knockout-pause-projector");
  }
  await expect(late.locator(".podium li")).toHaveCount(3);
});

test("an arena's game goes on after a kill", async ({ page: host, device, hall }) => {
  await openTournament(host, "arena");
  const code = await opened(host);
  await button(host, "Play along").click();
  await enter(host, "Tanár");
  const other = await enter(await device("small", `e/${code}`), "Pál");
  await expect(host.getByText("Joined: 2")).toBeVisible();
  await button(host, "Start").click();
  await myTurn(host);
  await hall.restart();
  await expect(host.locator(".banner")).not.toBeEmpty();
  for (const page of [host, other]) await expect(page.locator(".banner")).toBeEmpty();
  await resign(host);
  await expect(other.locator(".scores")).toContainText("Points1");
});

test("a quiz, from a pasted list with a broken row to the podium", async ({ page: host, device, crowd }) => {
  await openLobby(host);
  await look(host, "lobby");
  await button(host, "Live quiz").click();
  await button(host, "Your own…").click();
  await host.locator("[type=file]").setInputFiles({ name: "empty.csv", mimeType: "text/csv", buffer: Buffer.from("") });
  await expect(host.getByText("it holds no question")).toBeVisible();
  await host.getByLabel("Or paste rows").fill(QUESTIONS);
  await look(host, "list-shelf");
  await button(host, "Read these rows").click();
  await expect(host.locator(".list-questions .right")).toHaveText(["eight", "Ljubljana", "1440"]);
  await look(host, "list-read");
  await button(host, "Correct it").click();
  await button(host, "Use this list").click();
  await expect(host.getByText("tick each right choice")).toBeVisible();
  await host.getByLabel("Choice B: right").check();
  await look(host, "list-correcting");
  await expectAccessibleInBothThemes(host, ".list-editor");
  await host.emulateMedia({ colorScheme: "light" });
  await button(host, "Use this list").click();
  await expect(host.getByText("Questions: 4. That takes about 3 min.")).toBeVisible();
  await host.getByLabel("Seconds to answer").fill("60");
  await look(host, "quiz-setup");
  const code = await opened(host);
  crowd(code, 28);
  const projector = await device("projector", `e/${code}/screen`);
  const [small, usual] = [
    await enter(await device("small", `e/${code}`), "Pál"),
    await enter(await device("usual", `e/${code}`), "Zsuzsi"),
  ];
  await expect(host.getByText("Joined: 30")).toBeVisible();

  await button(host, "Start").click();
  await usual.getByRole("button", { name: "six" }).dblclick();
  await expect(usual.getByText("Your answer is in.")).toBeVisible();
  await small.reload();
  await expect(small.getByRole("button", { name: "twelve" })).toBeInViewport({ ratio: 1 });
  await expect(projector.getByText("Answered: 29 of 30")).toBeVisible();
  for (const [name, page] of Object.entries({ host, small, usual, projector })) await look(page, `quiz-open-${name}`);
  await expectAccessibleInBothThemes(small);
  await small.emulateMedia({ colorScheme: "light" });
  await small.getByRole("button", { name: "eight" }).click();
  await expect(small.locator(".verdict")).toContainText("Right!");
  await expect(usual.locator(".verdict")).toContainText("You answered: six");
  for (const [name, page] of Object.entries({ host, small, usual, projector })) await look(page, `quiz-closed-${name}`);

  await press(host, "Next question");
  await small.getByRole("button", { name: "eleven" }).click();
  await press(host, "Show the answer");
  await press(host, "Next question");
  await small.getByLabel("Your answer").fill("/ljub");
  await small.getByLabel("Magyar").click();
  await expect(small.getByLabel("A válaszod")).toHaveValue("/ljub");
  await small.getByLabel("A válaszod").fill("ljubljana");
  for (const [name, page] of Object.entries({ small, projector })) await look(page, `quiz-typed-${name}`);
  await small.keyboard.press("Enter");
  await press(host, "Show the answer");
  await expect(small.locator(".verdict")).toContainText("Helyes!");
  await expect(usual.locator(".verdict")).toContainText("No answer");
  for (const [name, page] of Object.entries({ small, projector })) await look(page, `quiz-typed-closed-${name}`);
  for (const label of ["Next question", "Show the answer", "To the podium"]) {
    await press(host, label);
  }
  await expect(projector.locator(".podium")).toContainText("Pál");
  for (const [name, page] of Object.entries({ host, small, projector })) await look(page, `quiz-over-${name}`);
});

test("hangman takes a list of one's own words, which is kept for next time", async ({ page }) => {
  await openLobby(page);
  await page.locator("[data-game=akasztofa]").click();
  await button(page, "Your own…").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "animals.txt", mimeType: "text/plain", buffer: Buffer.from("zebra\nsea lion\notter") });
  await expect(page.locator(".list-problems")).toContainText("Line 2");
  await look(page, "list-words");
  await page.getByLabel("The words").fill("hippopotamus");
  await button(page, "Use this list").click();
  await expect(page.getByRole("combobox", { name: "Words" })).toContainText("animals.txt (1)");
  await page.reload();
  await page.locator("[data-game=akasztofa]").click();
  await page.getByRole("combobox", { name: "Words" }).selectOption({ label: "animals.txt (1)" });
  await button(page, "Play the computer").click();
  await resign(page);
  await expect(page.locator(".journal")).toContainText("hippopotamus");
});

for (const game of ["torpedo", "poker", "sakk"]) {
  test(`${game} is drawn large enough on a small projector, beside the longest name`, async ({
    page,
    device,
    crowd,
  }) => {
    await openTournament(page, "swiss");
    await page.locator("[name=game]").selectOption(game);
    const code = await opened(page);
    crowd(code, 7).movesBeforeRest = 0;
    await enter(await device("small", `e/${code}`), "W".repeat(24));
    await expect(page.getByText("Joined: 8")).toBeVisible();
    await look(page, `${game}-host`);
    const projector = await device("old", `e/${code}/screen`);
    await button(page, "Start").click();
    await expect(projector.locator("figure .scene .band").first()).toBeVisible();
    await expect(projector.locator("figcaption b")).toHaveCount(4);
    await look(projector, `${game}-projector`);
    const widths = await projector.locator(".board").evaluateAll((boards) => boards.map((it) => it.offsetWidth));
    expect(widths.filter((width) => width < 180)).toEqual([]);
  });
}
