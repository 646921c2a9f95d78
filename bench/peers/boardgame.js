// Connect Four on boardgame.io, with its default store in memory.

/** @import { Game } from "boardgame.io" */
/** @import { AddressInfo } from "node:net" */

import { createRequire } from "node:module";
import { CELLS, landing, wins } from "./rules.js";

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** @type {Game<{ board: number[], last: number | null }>} */
const game = {
  name: "table",
  disableUndo: true,
  setup: () => ({ board: Array(CELLS).fill(0), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      const cell = landing(G.board, column);
      if (cell === undefined) return INVALID_MOVE;
      G.board[cell] = Number(playerID) + 1;
      G.last = cell;
    },
  },
  endIf({ G, ctx }) {
    if (G.last !== null && wins(G.board, G.last)) return { winner: ctx.currentPlayer };
    return G.board.includes(0) ? undefined : { draw: true };
  },
};

// The port is passed on to `listen`, so its options in its place are the only way to keep it on loopback.
const port = /** @type {any} */ ({ port: 0, host: "127.0.0.1" });
const { appServer } = await Server({ games: [game], origins: false }).run({ port });
console.log(`listening http 127.0.0.1:${/** @type {AddressInfo} */ (appServer.address()).port}`);
