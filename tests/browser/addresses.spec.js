// The hall behind a proxy, and the address that an invitation holds.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { test as base, expect } from "./fixtures.js";
import { button, invite } from "./steps.js";

const test = base.extend({
  /** The port of a proxy that replaces a path's first word by a slash, as a careless nginx block does. */
  proxyPort: async ({ hall }, use) => {
    const strip = (path) => path.replace(/^\/\w+/, "/");
    const sockets = [];
    const server = createServer(({ url, headers }, response) => {
      // The page without its slash preloads these in vain before it moves on, and a 404 would count as an error.
      const type = url.endsWith(".css") ? "text/css" : "text/javascript";
      if (url.startsWith("/assets/")) return response.writeHead(200, { "content-type": type }).end();
      const passOn = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      request({ host: "127.0.0.1", port: hall.http, path: strip(url), headers }, passOn).end();
    });
    server.on("upgrade", ({ url, headers }, socket) => {
      const upstream = connect(hall.http, "127.0.0.1");
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      upstream.write(`GET ${strip(url)} HTTP/1.1\r\n${lines.join("")}\r\n`);
      socket.pipe(upstream).pipe(socket);
      sockets.push(...[socket, upstream].map((end) => end.on("error", () => {})));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(server.address().port);
    for (const socket of sockets) socket.destroy();
    server.close().closeAllConnections();
  },
});

const tokens = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("token")));

test("a sub-path works without its last slash, and an invitation holds the address that works", async ({
  page,
  proxyPort,
}) => {
  await page.goto(`http://hall.test:${proxyPort}/liget`);
  await expect(page).toHaveURL(`http://hall.test:${proxyPort}/liget/`);
  await page.locator("[data-game=negyes]").click();
  await button(page, "Invite a friend").click();
  await expect(page.locator(".invitation input")).toHaveValue(
    new RegExp(`^http://hall.test:${proxyPort}/liget/t/\\w+$`),
  );
  await expect(page.locator(".invitation")).not.toContainText(/telnet|--public-url/);
});

test("an invitation asks for the hall's address when it is made", async ({ page }) => {
  let url = null;
  await page.route("**/api/hall", async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), url, loopback: false } });
    url = "http://10.1.2.3:8080/";
  });
  const code = await invite(page, "negyes");
  await expect(page.locator(".invitation input")).toHaveValue(`http://10.1.2.3:8080/t/${code}`);
});

test("each path keeps a token of its own, and takes over one that was stored without a path", async ({
  page,
  proxyPort,
}) => {
  const visit = async (path, count) => {
    await page.goto(`http://127.0.0.1:${proxyPort}/${path}/`);
    await expect.poll(() => tokens(page)).toHaveLength(count);
    return Object.fromEntries(await tokens(page));
  };
  const first = (await visit("one", 1))["liget.token:/one/"];
  const both = await visit("two", 2);
  expect(both["liget.token:/one/"]).toBe(first);
  expect(both["liget.token:/two/"]).not.toBe(first);
  await page.evaluate((token) => localStorage.setItem("liget.token", token), first);
  expect((await visit("three", 4))["liget.token:/three/"]).toBe(first);
});
