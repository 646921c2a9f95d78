// Drives a stock Firefox over WebDriver BiDi. Playwright's own driver needs a command that Firefox ESR lacks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "./fixtures.js";

const PREFERENCES = {
  "intl.accept_languages": "en-GB",
  "ui.prefersReducedMotion": 1,
  // Only loopback is looked up, so the browser calls nobody.
  "network.dns.forceResolve": "127.0.0.1",
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

async function addressOf(browser) {
  for await (const line of createInterface(browser.stderr)) {
    const address = /^WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("Firefox ended before it listened");
}

class Tab {
  /** What the page has thrown, or logged as an error. */
  errors = [];
  #socket;
  #replies = [];
  #context;

  async connect(address) {
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type !== "event") this.#replies[message.id](message);
      else if (message.params.level === "error") this.errors.push(message.params.text);
    };
    await once(this.#socket, "open");
    await this.#send("session.new", { capabilities: {} });
    this.#context = (await this.#send("browsingContext.create", { type: "tab" })).context;
    await this.#send("session.subscribe", { events: ["log.entryAdded"], contexts: [this.#context] });
    await this.#send("browsingContext.setViewport", { context: this.#context, viewport: { width: 390, height: 664 } });
  }

  async #send(method, params) {
    const reply = await new Promise((settle) => {
      this.#socket.send(JSON.stringify({ id: this.#replies.push(settle) - 1, method, params }));
    });
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }

  /** Runs a function in the page, on the elements that a selector finds. */
  async read(selector, reader) {
    const expression = `JSON.stringify((${reader})([...document.querySelectorAll(${JSON.stringify(selector)})]) ?? null)`;
    const target = { context: this.#context };
    const { result } = await this.#send("script.evaluate", { expression, target, awaitPromise: false });
    return JSON.parse(result.value);
  }

  goto = (url) => this.#send("browsingContext.navigate", { context: this.#context, url, wait: "complete" });

  expectCount = (selector, count) => expect.poll(() => this.read(selector, (all) => all.length)).toBe(count);

  expectText = (selector, text) =>
    expect.poll(() => this.read(selector, (all) => all.map((it) => it.textContent).join())).toContain(text);

  /** Waits until the first match can be hit, and clicks its middle. */
  async click(selector) {
    const middle = ([element]) => {
      if (!element) return null;
      element.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
      return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    };
    let point;
    await expect(async () => {
      point = await this.read(selector, middle);
      expect(point, selector).not.toBeNull();
    }).toPass({ timeout: 30_000 });
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await this.#perform("pointer", [{ type: "pointerMove", ...point }, ...press]);
  }

  /** Types a line, and presses Enter. */
  enter(text) {
    const presses = [...text, "\uE007"].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#perform("key", presses);
  }

  #perform(type, actions) {
    return this.#send("input.performActions", { context: this.#context, actions: [{ type, id: type, actions }] });
  }
}

export const test = base.extend({
  /** A tab of a phone's size. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tab: async ({}, use) => {
    const profile = await mkdtemp(join(tmpdir(), "liget-firefox-"));
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    await writeFile(join(profile, "user.js"), lines.join("\n"));
    const flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile];
    const browser = spawn("firefox-esr", flags, { stdio: ["ignore", "ignore", "pipe"] });
    await once(browser, "spawn");
    const ended = once(browser, "exit");
    const tab = new Tab();
    try {
      await tab.connect(await addressOf(browser));
      browser.stderr.resume();
      await use(tab);
    } finally {
      browser.kill("SIGKILL");
      await ended;
      await rm(profile, { recursive: true, maxRetries: 5 });
    }
    expect(tab.errors).toEqual([]);
  },
});
