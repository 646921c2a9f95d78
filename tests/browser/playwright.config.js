import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The headless shell draws no browser around the page, which makes it much quicker.
const chromium = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
if (!chromium) throw new Error("The browser tests need `chromium-headless-shell` or `chromium` on the PATH.");

// The workers talk to Firefox over a WebSocket, which Node 20 has only behind this flag.
if (!globalThis.WebSocket) process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-websocket`;

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [{ name: "tests" }, { name: "pictures", testMatch: "pictures.js" }],
  use: {
    locale: "en-GB",
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: "reduce" },
    // One would hide a page's requests from the tests that hold them up.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP hall.test 127.0.0.1"],
    },
  },
});
