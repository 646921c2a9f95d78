// Every test gets a hall of its own, and fails on any error in a page's console.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

export const ADMIN_SECRET = "a long admin secret";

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

async function startHall(data, { http, telnet }, moreFlags) {
  const flags = { http, telnet, ssh: "off", rate: 0, data, "admin-secret-file": join(data, "secret") };
  const words = Object.entries({ ...flags, ...moreFlags }).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(BINARY, ["serve", ...words], { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  const ended = once(server, "exit");
  return { ports: await listeningPorts(server), kill: () => server.kill("SIGKILL") && ended };
}

/** A person on plain TCP. */
export class TextClient {
  /** What a terminal would show. */
  transcript = "";
  #socket;
  #unread = "";

  constructor(port) {
    this.#socket = connect(port, "127.0.0.1").setEncoding("utf8");
    this.#socket.on("data", (text) => {
      this.transcript += text;
      this.#unread += text;
    });
  }

  type(line) {
    this.transcript += `${line}\r\n`;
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

/** Gathers what goes wrong in a browser's pages. */
function watchForErrors(context, hall, errors) {
  // Asking is the only way to learn that a table left no record, that a code is no event's, or that a list will not do.
  const isRefusal = (message) => /\/api\/(matches|events|lists)\b/.test(message.location().url);
  const isCutOff = (message) => /WebSocket/.test(message.text()) || /\/api\/hall$/.test(message.location().url);
  const expected = (message) => isRefusal(message) || (hall.restarts > 0 && isCutOff(message));
  context.on("console", (message) => message.type() === "error" && !expected(message) && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
}

export const test = base.extend({
  hallFlags: {},

  /** `restart` kills the server, and starts another on the same data and ports. */
  hall: async ({ hallFlags }, use) => {
    const data = await mkdtemp(join(tmpdir(), "liget-"));
    await writeFile(join(data, "secret"), ADMIN_SECRET);
    let server = await startHall(data, { http: 0, telnet: 0 }, hallFlags);
    const hall = { ...server.ports, restarts: 0 };
    hall.restart = async () => {
      hall.restarts++;
      await server.kill();
      server = await startHall(data, server.ports, hallFlags);
    };
    await use(hall);
    await server.kill();
    await rm(data, { recursive: true });
  },

  baseURL: ({ hall }, use) => use(`http://127.0.0.1:${hall.http}/`),

  context: async ({ context, hall }, use) => {
    const errors = [];
    watchForErrors(context, hall, errors);
    await use(context);
    expect(errors).toEqual([]);
  },

  /** Opens an empty page in a browser of its own. */
  anotherBrowser: async ({ browser, baseURL, hall }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watchForErrors(context, hall, errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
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
