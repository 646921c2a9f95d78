// A class: programs that join an event, play at random and answer at random.

import { connect } from "node:net";
import { createInterface } from "node:readline";

export const NAMES =
  `Anna Béla Csilla Dávid Emese Feri Gréta Huba Ildikó Jancsi Kata Levente Márton Nóra Olivér Panni Réka Sára
  Tamás Ubul Vera Zalán Zsófia Ábel Bori Domonkos Eszter Flóra Gergő Hanna`.split(/\s+/);

export class Crowd {
  /** Until this is set, they make no more than `movesBeforeRest` moves in a game. */
  isEager = false;
  /** Too few for four in a row, so that no game ends by chance. */
  movesBeforeRest = 6;
  #sockets = [];
  #waiting = [];
  #seed = 1;

  constructor(port, code, names) {
    for (const name of names) {
      const socket = connect(port, "127.0.0.1").on("error", () => {});
      const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
      send({ type: "hello", protocol: 1, name });
      send({ type: "line", text: `/event join ${code}` });
      const lines = createInterface(socket).on("error", () => {});
      lines.on("line", (line) => line.startsWith("{") && this.#hear(JSON.parse(line), send));
      this.#sockets.push(socket);
    }
  }

  #below(bound) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed % bound;
  }

  #hear({ type, ask, legal, choices, seq }, send) {
    if (!ask) return;
    const answer = () => String(1 + this.#below(choices?.length ?? 2000));
    const reply = () => send({ type: "line", text: legal ? legal[this.#below(legal.length)] : answer(), ask });
    if (type === "state" && seq >= this.movesBeforeRest && !this.isEager) this.#waiting.push(reply);
    else reply();
  }

  /** Lets them play on to the end of the running games, and with `isEager` of all later ones. */
  playOn() {
    this.isEager = true;
    for (const reply of this.#waiting.splice(0)) reply();
  }

  close() {
    for (const socket of this.#sockets) socket.destroy();
  }
}
