// Connect Four on Colyseus, with a patch sent on each move. The move that ends a game also starts the next.

/** @import { Client } from "@colyseus/core" */
/** @import { AddressInfo } from "node:net" */

import { Room, Server } from "@colyseus/core";
import { ArraySchema, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { CELLS, landing, wins } from "./rules.js";

const State = schema({ board: ["uint8"], discs: "uint8", games: "uint32" });

class Table extends Room {
  maxClients = 2;

  onCreate() {
    this.setState(new State());
    this.state.games = 0;
    this.#clear();
    this.setPatchRate(null);
    this.onMessage("move", (client, column) => this.#move(client, column));
  }

  #clear() {
    this.state.board = new ArraySchema(...Array(CELLS).fill(0));
    this.state.discs = 0;
    this.state.games++;
  }

  /**
   * @param {Client} client
   * @param {unknown} column
   */
  #move(client, column) {
    const { board, discs } = this.state;
    const cell = landing(board, column);
    if (client !== this.clients[discs % 2] || cell === undefined) return client.leave();
    board[cell] = 1 + (discs % 2);
    if (++this.state.discs === CELLS || wins(board, cell)) this.#clear();
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
const address = /** @type {AddressInfo} */ (transport.server?.address());
console.log(`listening http 127.0.0.1:${address.port}`);
