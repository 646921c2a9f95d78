// The page behind the nginx block of the hosting guide.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "./fixtures.js";
import { button, cell, movesMade } from "./steps.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const listens = (port) =>
  new Promise((settle) => {
    const socket = connect(port, "127.0.0.1", () => settle(Boolean(socket.end())));
    socket.on("error", () => settle(false));
  });

async function configuration(folder, port, hall) {
  const guide = await readFile(join(import.meta.dirname, "../../docs/hosting.md"), "utf8");
  const block = /```nginx\n(.*?)```/s
    .exec(guide)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.org", folder)
    .replace(":8080", `:${hall.http}`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  return `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join(" ")} ${block} }`;
}

const test = base.extend({
  /** The hall's address behind the proxy. */
  secureUrl: async ({ hall }, use) => {
    const [folder, port] = [await mkdtemp(join(tmpdir(), "liget-nginx-")), await freePort()];
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem";
    const request = `req -x509 ${key} -subj /CN=hall.test -out fullchain.pem`;
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
    await writeFile(join(folder, "nginx.conf"), await configuration(folder, port, hall));
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
    await once(nginx, "spawn");
    const ended = once(nginx, "exit");
    await expect.poll(() => listens(port)).toBe(true);
    await use(`https://hall.test:${port}/liget/`);
    nginx.kill("SIGKILL");
    await ended;
    await rm(folder, { recursive: true });
  },
});

test.use({ ignoreHTTPSErrors: true, hallFlags: { "trusted-proxy": "127.0.0.1" } });

test("behind TLS, a friend is invited and a game outlives a reload", async ({ page, secureUrl, joinByText }) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await page.goto(secureUrl);
  await expect(page.locator(".nickname")).toBeVisible();
  await page.locator("[data-game=negyes]").click();
  await button(page, "Invite a friend").click();
  const code = await page.locator(".invitation .code").textContent();
  await expect(page.locator(".invitation input")).toHaveValue(`${secureUrl}t/${code}`);
  await button(page, "Copy").click();
  await expect(page.locator(".toast")).toHaveText("Link copied.");
  const friend = joinByText("Béla", code);
  await cell(page, "1,4").click();
  await movesMade(page, 1);
  await page.reload();
  friend.type("1");
  await movesMade(page, 2);
  expect(new Set(sockets)).toEqual(new Set([`${secureUrl.replace("https", "wss")}ws`]));
});
