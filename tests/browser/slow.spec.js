// A move a day: the lobby, the home screen, and pushes.

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { test as base, expect } from "./fixtures.js";
import {
  button,
  cell,
  expectAccessibleInBothThemes,
  fakeSubscribing,
  invite,
  myTurn,
  openLobby,
  photograph,
  playComputer,
} from "./steps.js";

const test = base.extend({
  /** Stands in for a push service, and for the browser's side of one subscription. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  service: async ({}, use) => {
    const [privateKey, authSecret, pushes] = [createECDH("prime256v1"), randomBytes(16), []];
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
    const server = createServer(async (request, response) => {
      const text = ece.decrypt(await buffer(request), { version: "aes128gcm", privateKey, authSecret }).toString();
      pushes.push({ headers: request.headers, text });
      response.writeHead(201).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    await use({ origin, pushes, subscription: { endpoint: `${origin}/phone`, keys } });
    server.close();
  },
  hallFlags: ({ service }, use) => use({ "push-origin": service.origin }),
});

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true, serviceWorkers: "allow" });

/** The claims of an `Authorization` header, if they are signed with this key. */
function claimsIn(authorization, key) {
  const [, head, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const proof = Buffer.from(signature, "base64url");
  expect(verify("sha256", Buffer.from(`${head}.${claims}`), { key: signer, dsaEncoding: "ieee-p1363" }, proof)).toBe(
    true,
  );
  expect(named).toBe(key);
  return JSON.parse(Buffer.from(claims, "base64url"));
}

test("the lobby puts one's turns first, each with its position and the time left", async ({ page, joinByText }) => {
  const codes = {};
  for (const [game, days] of Object.entries({ negyes: 1, sakk: 7, zsir: 3, amoba: 0 })) {
    codes[game] = await invite(page, game, { clock: days, ...(game === "zsir" && { players: 2 }) });
    if (game === "negyes") await photograph(page, "slow-invitation");
    joinByText(`Anna ${days}`, codes[game]);
    await myTurn(page);
  }
  await page.goto(`t/${codes.negyes}`);
  await expect(page.locator(".status")).toContainText("24 h left");
  await expect(page.locator(".summons")).toBeHidden();
  await cell(page, "6,4").click();
  await expect(page.locator(".summons")).toContainText("Anna 3");
  await photograph(page, "slow-table");

  await openLobby(page);
  const rows = page.locator(".tables.own > li");
  await expect(rows).toContainText([/Your turn · 3 days left/, /Chess/, /Your turn/, /Waiting for Anna 1 · 24 h left/]);
  await expect(page.locator(".summons")).toBeHidden();
  await rows.last().scrollIntoViewIfNeeded();
  await expect(rows.last().locator(".thumbnail .cell .item")).toHaveCount(1);
  await expect(page.locator(".thumbnail .scene")).toHaveCount(4);
  await photograph(page, "slow-lobby");
  await expectAccessibleInBothThemes(page);
});

test("any game's position makes a picture", async ({ page }) => {
  for (const game of ["kinevet", "holdem", "torpedo"]) await playComputer(page, game, { clock: 3 });
  await openLobby(page);
  await page.locator(".tables.own").scrollIntoViewIfNeeded();
  await expect(page.locator(".thumbnail .scene")).toHaveCount(3);
  await photograph(page, "slow-pictures");
});

test("pushes come to a page that is out of sight, and are signed and sealed", async ({
  page,
  service,
  joinByText,
  request,
  baseURL,
}) => {
  await fakeSubscribing(page, service.subscription);
  const code = await invite(page, "negyes", { clock: 1 });
  await button(page, "Tell me when it begins").click();
  await photograph(page, "notifications");
  await button(page, "Turn on").click();
  await expect(page.getByRole("dialog")).toContainText("Notifications are on");
  await button(page, "Close").click();
  const anna = joinByText("Anna", code);
  await cell(page, "6,4").click();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await button(page, "Draw").dispatchEvent("click");
  await anna.reads("döntetlent ajánl");
  anna.type("3");
  await expect.poll(() => service.pushes.length).toBe(1);
  const [{ headers, text }] = service.pushes;
  expect(JSON.parse(text)).toEqual({ table: code, title: "Your turn", body: "Connect Four · Anna" });
  expect(headers).toMatchObject({
    ttl: "86400",
    "content-encoding": "aes128gcm",
    topic: expect.stringMatching(/^[\w-]{32}$/),
  });
  const claims = claimsIn(headers.authorization, (await (await request.get("api/hall")).json()).push_key);
  expect(claims).toMatchObject({ aud: service.origin, sub: new URL(baseURL).origin });
  expect(claims.exp - Date.now() / 1000).toBeLessThan(86_400);

  const shown = await page
    .context()
    .serviceWorkers()[0]
    .evaluate((data) => {
      const { promise, resolve } = Promise.withResolvers();
      self.registration.showNotification = (title, { body, tag }) => resolve([title, body, tag]);
      self.dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil: () => {} }));
      return promise;
    }, text);
  expect(shown).toEqual(["Your turn", "Connect Four · Anna", code]);
});

test("where pushes cannot work, the page says why", async ({ page, hall }) => {
  await page.goto(`http://hall.test:${hall.http}/`);
  await button(page, "Notifications").click();
  await expect(page.getByRole("dialog")).toContainText("only over a secure connection");
  await page.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await openLobby(page);
  await photograph(page, "lobby-shortcuts");
  await button(page, "Notifications").click();
  await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
});

test("the hall can be installed, and its worker keeps no file", async ({ page, request }) => {
  await openLobby(page);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a page that outlives an upgrade loads itself anew", async ({ page, hall }) => {
  await openLobby(page);
  await page.waitForLoadState("networkidle");
  await page.route("**/api/hall", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), client: "newer" } }),
  );
  await Promise.all([page.waitForEvent("load"), hall.restart()]);
  await expect(page.locator(".nickname")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
});
