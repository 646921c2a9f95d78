import { expect, PHONE, test } from "./fixtures.js";
import { button, expectAccessible } from "./steps.js";

const CLASSIC = ["kk", "k", "kk", "k", "mm", "mk", "mm", "k", "kk", "k", "kk"];
const SPRITES = { m: "missionary", k: "cannibal" };

const message = (page) => page.locator(".river-message");
const crossings = (page) => page.locator(".river-history li");
const aboard = (page) => page.locator(".river .selected");

async function open(page) {
  await page.goto("folyo");
  await expect(page.locator(".nickname")).toBeVisible();
}

async function start(page) {
  await button(page, "Start").click();
  await expect(button(page, "Cross")).toBeVisible();
}

async function board(page, party) {
  for (const letter of party)
    await page.locator(`.target[data-sprite=${SPRITES[letter]}]:not(.selected)`).first().click();
}

async function cross(page, party) {
  const before = await crossings(page).count();
  await board(page, party);
  await button(page, "Cross").click();
  await expect(crossings(page)).toHaveCount(before + 1);
}

async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), name).click();
}

test("a solution outlives a reload, asks for a name, and is on the table after a restart", async ({ page, hall }) => {
  await open(page);
  await start(page);
  for (const party of CLASSIC.slice(0, 3)) await cross(page, party);
  await page.reload();
  await expect(crossings(page)).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Hard" })).toBeDisabled();
  await expectAccessible(page);
  for (const party of CLASSIC.slice(3)) await cross(page, party);

  await expect(page.getByRole("dialog")).toContainText("11 crossings. It cannot be done in fewer.");
  await page.getByLabel("Your name for the score table").fill("Anna");
  await button(page, "Save").click();
  const best = page.getByRole("table", { name: "Classic" }).locator("tbody tr").first();
  await expect(best).toContainText("1.Anna11");
  await expectAccessible(page);

  await hall.restart();
  await open(page);
  await button(page, "Scores").click();
  await expect(best).toContainText("1.Anna11");
});

test("hints lead across, after a warning, and keep the game off the table", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "Simple" }).check();
  await start(page);
  await cross(page, "mk");
  await button(page, "Undo").click();
  await expect(page.getByRole("dialog")).toContainText("will not go on the score table");
  await button(page.getByRole("dialog"), "Undo").click();
  await expect(crossings(page)).toHaveCount(0);
  for (let made = 0; made < 5; made++) {
    await button(page, "Hint").click();
    await expect(message(page)).toContainText("Hint:");
    for (const person of await page.locator(".hinted").all()) await person.press("Enter");
    await cross(page, "");
  }
  await expect(message(page)).toContainText("does not go on the score table");
  await button(page, "Scores").click();
  await expect(page.getByRole("table", { name: "Simple" }).locator("tbody tr")).toHaveCount(3);
});

test.describe("on a phone in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("each refusal has its reason, and giving up unlocks the settings", async ({ page }) => {
    await open(page);
    await expectAccessible(page);
    await start(page);
    await button(page, "Cross").tap();
    await expect(message(page)).toContainText("Nobody is rowing");
    await board(page, "mm");
    await button(page, "Board a cannibal").tap();
    await expect(message(page)).toContainText("We don't fit in the boat");
    await button(page, "Cross").tap();
    await expect(message(page)).toContainText("Don't leave us here");
    await expect(aboard(page)).toHaveCount(2);
    await expectAccessible(page);
    await confirm(page, "Give up");
    await expect(message(page)).toContainText("can be solved in 11 crossings");

    await page.getByLabel("People of each kind").selectOption("4");
    await expect(page.getByRole("radio", { name: "Custom" })).toBeChecked();
    await expect(message(page)).toContainText("has no solution");
    await start(page);
    await confirm(page, "Give up");
    await expect(message(page)).toContainText("There is no way");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("the music is off until it is asked for", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.heard = "yes";
      start.call(this, when);
    };
  });
  await open(page);
  await start(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-heard");
  await button(page, "Music").click();
  await expect(page.locator("body")).toHaveAttribute("data-heard");
});

test("the page and the server's solver agree on where solutions end", async ({ page }) => {
  await open(page);
  for (const setting of ["1,1", "3,2", "4,2", "5,3", "6,3", "50,4"]) {
    const [people, boat] = setting.split(",");
    await page.getByLabel("People of each kind").selectOption(people);
    await page.locator("[name=boat]").selectOption(boat);
    const warned = (await message(page).textContent()).includes("has no solution");
    await start(page);
    await confirm(page, "Give up");
    await expect(message(page)).toContainText(warned ? "There is no way" : "can be solved");
  }
});

test("the lobby and the table's link lead back to the river's own page", async ({ page }) => {
  await open(page);
  await start(page);
  await cross(page, "kk");
  const forget = () => page.evaluate(() => localStorage.removeItem("liget.river"));
  await forget();
  await page.goto("./");
  const code = await page.locator(".own [data-table]").getAttribute("data-table");
  await page.getByRole("button", { name: "Return" }).click();
  await expect(crossings(page)).toHaveCount(1);
  await forget();
  await page.goto(`t/${code}`);
  await expect(crossings(page)).toHaveCount(1);
  await expect(page).toHaveURL("folyo");
});

test("two winners on one browser each keep their own score", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "Simple" }).check();
  await start(page);
  for (const name of ["Anna", "Béla"]) {
    for (const party of ["kk", "k", "mm", "k", "kk"]) await cross(page, party);
    await page.getByLabel("Your name for the score table").fill(name);
    await button(page, "Save").click();
    const table = page.getByRole("table", { name: "Simple" });
    await expect(table).toContainText(name);
    await expect(table).toContainText("Anna");
    await page.keyboard.press("Escape");
    await button(page, "New game").click();
    await expect(crossings(page)).toHaveCount(0);
  }
});
