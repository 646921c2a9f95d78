// Connect Four on a flat board: columns from the left, each from the bottom. A cell is 0, or the seat from 1.

const COLUMNS = 7;
const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

/**
 * The cell where a disc would land, if the column is there and has room.
 * @param {ArrayLike<number>} board
 * @param {unknown} column
 */
export function landing(board, column) {
  if (typeof column !== "number" || !Number.isInteger(column) || column < 0 || column >= COLUMNS) return undefined;
  for (let cell = column * ROWS; cell < (column + 1) * ROWS; cell++) if (!board[cell]) return cell;
  return undefined;
}

/**
 * Whether the disc in this cell makes four in a row.
 * @param {ArrayLike<number>} board
 * @param {number} cell
 */
export function wins(board, cell) {
  /** @type {(right: number, up: number) => number} */
  const run = (right, up) => {
    let length = 0;
    for (let x = Math.floor(cell / ROWS) + right, y = (cell % ROWS) + up; ; x += right, y += up, length++) {
      if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS || board[x * ROWS + y] !== board[cell]) return length;
    }
  };
  return run(0, 1) + run(0, -1) >= 3 || [-1, 0, 1].some((up) => run(1, up) + run(-1, -up) >= 3);
}
