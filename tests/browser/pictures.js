// `npm run pictures` makes the README's pictures, from real games in a real hall.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Crowd, NAMES } from "./crowd.js";
import { expect, PHONE, TextClient, test } from "./fixtures.js";
import { button, followHint, gameGoesOn, hurry, openLobby, playComputer } from "./steps.js";

const FOLDER = join(import.meta.dirname, "../../docs/pictures");
const LARGEST_BYTES = 150_000;

/** Each game, and the moves to make in it. */
const ON_PHONES = { sakk: 5, zsir: 3, torpedo: 12, metro: 9 };

/** Playwright's own screenshots cannot be WebP, which is much the smallest. */
async function save(page, name, quality = 88) {
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality });
  const picture = Buffer.from(data, "base64");
  expect(picture.length).toBeLessThan(LARGEST_BYTES);
  await writeFile(join(FOLDER, `${name}.webp`), picture);
}

test("the icons for a home screen", async ({ page, request }) => {
  const drawing = await (await request.get("assets/icon.svg")).text();
  // Phones cut an icon to their own shapes, so the tree keeps to its middle.
  await page.setContent(`<body style="margin: 19%; background: #f7f1e3; overflow: hidden">${drawing}`);
  for (const side of [192, 512]) {
    await page.setViewportSize({ width: side, height: side });
    await page.screenshot({ path: join(import.meta.dirname, `../../crates/web/client/icon-${side}.png`) });
  }
});

test("the lobby", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 1095 });
  await openLobby(page);
  await page.waitForLoadState("networkidle");
  await save(page, "lobby");
});

test("a tournament on the projector", async ({ page, hall }) => {
  await openLobby(page);
  await button(page, "Tournament").click();
  await page.locator("[name=game]").selectOption("negyes");
  await page.getByText("More settings").click();
  await page.getByLabel("Title").fill("Class 7b");
  await button(page, "Open it").click();
  const code = await page.locator(".way-in .code").textContent();
  const crowd = new Crowd(hall.telnet, code, NAMES.slice(0, 28));
  await expect(page.getByText("Joined: 28")).toBeVisible();
  crowd.playOn();
  await button(page, "Start").click();
  for (const round of [1, 2, 3]) {
    await expect(page.getByText(`Round ${round} of 6`)).toBeVisible();
    await expect(button(page, "Next round now")).toBeVisible();
    Object.assign(crowd, { isEager: round < 3, movesBeforeRest: 13 });
    await page.waitForTimeout(500);
    await button(page, "Next round now").click();
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`e/${code}/screen`);
  await expect(page.locator("figure .cell").nth(6 * 42 - 1)).toBeVisible();
  await page.waitForLoadState("networkidle");
  await save(page, "projector", 70);
  crowd.close();
});

test.describe(() => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test("games on phones", async ({ page, browser }) => {
    await hurry(page);
    const screens = [];
    for (const [game, moves] of Object.entries(ON_PHONES)) {
      await playComputer(page, game, { level: 2 });
      for (let move = 0; (await gameGoesOn(page)) && move < moves; move++) await followHint(page);
      await page.mouse.move(0, 0);
      screens.push((await page.screenshot()).toString("base64"));
    }
    const row = await browser.newPage({
      viewport: { width: 1760, height: 920 },
      deviceScaleFactor: 1,
      isMobile: false,
    });
    await row.setContent(`<style>
      body { display: flex; justify-content: space-evenly; margin: 0; padding: 28px 0; background: #e1eed8 }
      img { width: 390px; border: 9px solid #2e271d; border-radius: 26px }
    </style>${screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join("")}`);
    await save(row, "games");
  });
});

/** The styles of the codes that the hall colours its text with. */
const STYLES = {
  1: "font-weight: bold",
  2: "opacity: .6",
  31: "color: #f4705a",
  33: "color: #f2c14e",
  94: "color: #6ea8f0",
};
const TERMINAL_LINES = 29;

function terminal({ transcript }) {
  const screen = transcript.split("\r\n").slice(-TERMINAL_LINES).join("\n");
  const [start, ...runs] = screen.replaceAll("&", "&amp;").replaceAll("<", "&lt;").split("\x1b[");
  let styles = [];
  const styled = runs.map((run) => {
    const [, code, text] = /^(\d+)m(.*)/s.exec(run);
    styles = code === "0" ? [] : [...styles, STYLES[code]];
    return `<span style="${styles.join(";")}">${text}</span>`;
  });
  return `<div><header>telnet 127.0.0.1 2323</header><pre>${start}${styled.join("")}█</pre></div>`;
}

test("a game over telnet, in both languages", async ({ page, hall }) => {
  const sit = (name, lang) => {
    const player = new TextClient(hall.telnet);
    for (const line of [name, `/lang ${lang}`, "/color on", "/quick negyes"]) player.type(line);
    return player;
  };
  const first = sit("Anna", "en");
  await first.reads("Waiting");
  const players = [first, sit("Béla", "hu")];
  for (const [move, column] of [..."44353252463"].entries()) {
    await players[move % 2].reads("1–7");
    players[move % 2].type(column);
  }
  await players[1].reads("1–7");
  await expect.poll(() => players[0].transcript).toMatch(/Béla….{0,8}$/s);
  await page.setViewportSize({ width: 1400, height: 680 });
  await page.setContent(`<meta charset="utf-8"><style>
    body { display: flex; gap: 24px; margin: 0; padding: 24px; background: #e1eed8 }
    div { flex: 1; overflow: hidden; border-radius: 10px; background: #191d19; color: #f0eadb }
    header, pre { margin: 0; padding: 10px 18px; font: 16px / 19px "DejaVu Sans Mono", monospace; white-space: pre-wrap }
    header { background: #394139; text-align: center }
  </style>${players.map(terminal).join("")}`);
  await save(page, "telnet");
  for (const player of players) player.close();
});
