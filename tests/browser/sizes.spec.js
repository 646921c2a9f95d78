// Every game on the pages that real phones give, with and without their keyboards. PICTURES=FOLDER keeps screenshots.

import { execFileSync } from "node:child_process";
import { BINARY, expect, PHONE, test } from "./fixtures.js";
import { button, followHint, gameGoesOn, hurry, invite, myTurn, openTable, playComputer } from "./steps.js";

const PHONES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 375, height: 553 },
];
const SIZES = [...PHONES.map(({ width, height }) => ({ width, height: Math.floor(height / 2) })), ...PHONES];

test.use({ ...PHONE, viewport: PHONES.at(-1) });
test.describe.configure({ mode: "parallel" });

const GAMES = JSON.parse(execFileSync(BINARY, ["games", "--json"]));

/** The options that fill a scene most. */
const FULLEST = {
  holdem: { players: 8 },
  kupac: { stones: 100 },
  macska: { players: 4 },
  makao: { players: 4 },
  szolanc: { players: 6 },
  zsir: { players: 4 },
};
/** Enough moves for a history to grow. */
const MOVES = { mastermind: 2, szolanc: 3, tolmacs: 4, szamkitalalo: 3 };
/** Boards of small cells, which need the width of the page. */
const WIDE_BOARDS = ["amoba", "metro", "sudoku", "torpedo"];

/** What a move may need. */
const NEEDED = `.play :is(.target, .board, .hand .item, .played .item, .word .item, .stage .item, .heap .item, .gauge,
  .card-table .item, .stake, .pots li, .player, .band.line:not(.past) > .note, .speeches > :last-child), .dock :is(button, input), .status`;

/** Runs in the page. */
async function survey(needed) {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const sightings = await new Promise((seen) => {
    const observer = new IntersectionObserver((entries) => {
      observer.disconnect();
      seen(entries);
    });
    for (const element of all(needed)) observer.observe(element);
  });
  const nameOf = (element) => `${element.className} ${element.ariaLabel ?? element.textContent}`;
  const below = (it) => it.scrollHeight - it.clientHeight - it.scrollTop;
  const overflows = (it) => below(it) + it.scrollTop > 1 || it.scrollWidth > it.clientWidth + 1;
  return {
    share: document.querySelector(".play").offsetHeight / innerHeight,
    boardShare: Math.max(...all(".board").map((board) => board.offsetWidth)) / innerWidth,
    cut: sightings.filter(({ intersectionRatio }) => intersectionRatio < 0.95).map(({ target }) => nameOf(target)),
    scrolling: all("html, .tabletop, .scene")
      .filter(overflows)
      .map((it) => it.className),
    behind: all(".scrolls")
      .filter((it) => below(it) > 1)
      .map(nameOf),
  };
}

async function photograph(page, name) {
  const { width, height } = page.viewportSize();
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${name}-${width}x${height}.png` });
}

async function expectToFit(page, id, moment, sizes = SIZES) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    const { share, boardShare, ...faults } = await page.evaluate(survey, NEEDED);
    const where = `${id} ${moment} at ${size.width}×${size.height}`;
    await photograph(page, `${id}-${moment}`);
    expect.soft(faults, where).toEqual({ cut: [], scrolling: [], behind: [] });
    expect.soft(share, where).toBeGreaterThanOrEqual(0.65);
    if (WIDE_BOARDS.includes(id) && PHONES.includes(size)) expect.soft(boardShare, where).toBeGreaterThan(0.9);
  }
}

// The river has a page and a test of its own.
for (const { id, seats, options } of GAMES.filter(({ id }) => id !== "folyo")) {
  test(`${id} fits a phone`, async ({ page }) => {
    await hurry(page);
    const players = Number(options.find(({ name }) => name === "players")?.default ?? seats[0]);
    await (players === 1 ? openTable(page, id, "Play") : playComputer(page, id, FULLEST[id]));
    await gameGoesOn(page);
    await expectToFit(page, id, "first");
    for (let move = 0; move < (MOVES[id] ?? 1) && (await gameGoesOn(page)); move++) await followHint(page);
    await gameGoesOn(page);
    await expectToFit(page, id, "later");
  });
}

/** Rules and seats that give a game another scene. */
const CROWDED = {
  kinevet: { rules: "full", players: 4 },
  makao: { players: 6 },
  huszonegy: { players: 6 },
  erme: { players: 8 },
  rulett: { players: 8 },
  kviz: { players: 8 },
};

for (const [id, options] of Object.entries(CROWDED)) {
  test(`${id} fits a phone with the most seats`, async ({ page }) => {
    await hurry(page);
    await playComputer(page, id, options);
    await gameGoesOn(page);
    await expectToFit(page, id, "crowded-first");
    const moves = { kinevet: 24, huszonegy: 8 }[id] ?? 1;
    for (let move = 0; move < moves && (await gameGoesOn(page)); move++) await followHint(page);
    await gameGoesOn(page);
    await expectToFit(page, id, "crowded-later");
    await page.setViewportSize({ width: 1440, height: 900 });
    const { cut } = await page.evaluate(survey, NEEDED);
    await photograph(page, `${id}-crowded`);
    expect(cut).toEqual([]);
  });
}

test("whoever guesses a long word sees it, the gallows and the keys", async ({ page, anotherBrowser }) => {
  const setter = await anotherBrowser({ locale: "en-GB" });
  await page.goto(`t/${await invite(setter, "akasztofa")}`);
  await setter.locator(".dock input").fill("megszentségteleníthetetlen");
  await setter.keyboard.press("Enter");
  await myTurn(page);
  await setter.close();
  await page.locator(".keys [data-key=key-x]").tap();
  await expect(page.locator("[data-sprite=gallows-1]")).toBeVisible();
  await expectToFit(page, "akasztofa", "guessing");
});

test("hold'em for two fits a phone", async ({ page, joinByText }) => {
  const friend = joinByText("Béla", await invite(page, "holdem", { players: 2, chips: 1_000_000 }));
  await friend.reads("Te jössz");
  friend.type("emelem 123456");
  await myTurn(page);
  await expectToFit(page, "holdem", "heads-up");
});

test("a showdown of eight with a side pot for each fits a phone", async ({ page, joinByText }) => {
  await hurry(page);
  const code = await invite(page, "holdem", { players: 8, stacks: "800,100,200,300,400,500,600,700", hands: 1 });
  const friends = [];
  for (const name of ["Béla", "Cili", "Dani", "Emese", "Feri", "Gizi", "Nagyon Hosszú Nevű Huba"]) {
    friends.push(joinByText(name, code));
    await friends.at(-1).reads("helyen");
  }
  for (const friend of friends.slice(1)) {
    await friend.reads("Te jössz");
    friend.type("mindent");
  }
  await myTurn(page);
  await button(page, "Call 699").tap();
  await friends[0].reads("Te jössz");
  friends[0].type("mindent");
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.locator(".pots li")).toHaveCount(7);
  await expectToFit(page, "holdem", "showdown", PHONES);
});

test("card players sit by their cards, and are not listed again", async ({ page }) => {
  await playComputer(page, "macska", { players: 4 });
  await myTurn(page);
  await expect(page.locator(".player")).toHaveCount(4);
  await expect(page.locator(".cards.concealed .player")).toHaveCount(3);
  await expect(page.locator(".cards.hand .player")).toContainText(/you/i);
});

test("a tap enlarges one's own sea, and another puts it back", async ({ page }) => {
  await playComputer(page, "torpedo");
  await myTurn(page);
  await followHint(page);
  await myTurn(page);
  const [own, other] = await page.locator(".board").all();
  await own.tap();
  // A board takes its new size in the next frame.
  await expect.poll(async () => (await own.boundingBox()).width).toBeGreaterThan(340);
  await own.tap();
  await expect(other).toBeVisible();
});

test("the labyrinth's map has room on a phone, and the talk stays above the keyboard", async ({ page }) => {
  await page.goto("labirintus");
  await expect(page.locator(".place[aria-current]")).toBeVisible();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const inView = PHONES.includes(size) ? [".place[aria-current]", ".compass", ".talk input"] : [".talk input"];
    for (const part of inView) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await photograph(page, "labirintus");
    expect((await page.locator(".map-window").boundingBox()).height).toBeGreaterThan(230);
  }
});
