// Every test gets a hall of its own, and fails on any error in a page's console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const BINARY = process.env.LIGET ?? join(import.meta.dirname, "../../target/debug/liget");

async function listeningPorts(server) {
  const ports = {};
  for await (const line of createInterface(server.stdout)) {
    const [, role, port] = /^listening (\w+) .*:(\d+)$/.exec(line) ?? [];
    ports[role] = Number(port);
    if (ports.http && ports.telnet) return ports;
  }
  throw new Error(`${BINARY} ended before it listened`);
}

/** A person on plain TCP. */
class TextClient {
  #socket;
  #unread = "";

  constructor(port) {
    this.#socket = connect(port, "127.0.0.1").setEncoding("utf8");
    this.#socket.on("data", (text) => {
      this.#unread += text;
    });
  }

  type(line) {
    this.#socket.write(`${line}\r\n`);
  }

  async reads(text) {
    await expect.poll(() => this.#unread).toContain(text);
    this.#unread = this.#unread.slice(this.#unread.indexOf(text) + text.length);
  }

  close() {
    this.#socket.destroy();
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  hall: async ({}, use) => {
    const data = await mkdtemp(join(tmpdir(), "liget-"));
    const flags = ["--http", "0", "--telnet", "0", "--ssh", "off", "--rate", "0", "--data", data];
    const server = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    await once(server, "spawn");
    const ended = once(server, "exit");
    await use(await listeningPorts(server));
    server.kill();
    await ended;
    await rm(data, { recursive: true });
  },

  baseURL: ({ hall }, use) => use(`http://127.0.0.1:${hall.http}/`),

  context: async ({ context }, use) => {
    const errors = [];
    // Asking is the only way to learn that a table left no record.
    const expected = (message) => message.location().url.includes("/api/matches/");
    context.on("console", (message) => message.type() === "error" && !expected(message) && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },

  /** Connects a text client, which gives its name and joins a table. */
  joinByText: async ({ hall }, use) => {
    const clients = [];
    await use((name, code) => {
      const client = new TextClient(hall.telnet);
      clients.push(client);
      client.type(name);
      client.type(`/join ${code}`);
      return client;
    });
    for (const client of clients) client.close();
  },
});
