// The rules of falling blocks: the well is a grid, and every move asks whether the piece fits.
/** @import { Cell } from "hittest" */
import { grid } from "hittest";

/** @typedef {{ kind: number, size: number, cells: Cell[] }} Piece */

export const COLUMNS = 10;
export const ROWS = 20;
const POINTS_FOR_LINES = [0, 100, 300, 500, 800];
/** Half a second, in which a piece that has come to rest can still be slid. */
const LOCK_TICKS = 30;
/** Where to try a piece that does not fit after a turn, as [dx, dy]. */
const KICKS = [0, -1, 1, -2, 2].map((dx) => [dx, 0]).concat([[0, -1]], [[0, 1]]);

/** Each turns inside a square as wide as its rows. `kind` is its value in the grid. @type {Piece[]} */
export const PIECES = [".... ####", "## ##", ".#. ###", "#.. ###", "..# ###", ".## ##.", "##. .##"].map(
  (plan, index) => {
    const rows = plan.split(" ");
    const cells = rows.flatMap((text, row) =>
      [...text.matchAll(/#/g)].map((at) => ({ column: at.index, row })),
    );
    return { kind: index + 1, size: rows[0].length, cells };
  },
);

/** Deals all seven pieces, in a random order, before any comes again. @param {() => number} random */
export function dealer(random) {
  /** @type {Piece[]} */
  const bag = [];
  return () => {
    if (bag.length === 0) bag.push(...PIECES);
    return bag.splice(Math.floor(random() * bag.length), 1)[0];
  };
}

/** @param {() => Piece} deal @param {(row: number) => void} [onClear] */
export function createGame(deal, onClear) {
  const game = { piece: deal(), next: deal(), column: 3, row: 0, score: 0, lines: 0, over: false };

  // #region shown
  const well = grid({ columns: COLUMNS, rows: ROWS, cellWidth: 1 });

  // Every move is tried before it is made.
  /** @param {number} dx @param {number} dy */
  function move(dx, dy, cells = game.piece.cells) {
    const column = game.column + dx;
    const row = game.row + dy;
    if (!well.fits(cells, column, row)) return false;
    game.piece = { ...game.piece, cells };
    Object.assign(game, { column, row });
    return true;
  }

  // A turn that does not fit may kick off the wall.
  function turn() {
    const { cells, size } = game.piece;
    const turned = cells.map(({ column, row }) => ({
      column: size - 1 - row,
      row: column,
    }));
    return KICKS.some(([dx, dy]) => move(dx, dy, turned));
  }

  // How far the piece can fall: its ghost, and a drop.
  function room() {
    const { piece, column, row } = game;
    let dy = 0;
    while (well.fits(piece.cells, column, row + dy + 1)) dy++;
    return dy;
  }

  // The piece becomes part of the well.
  function land() {
    const { piece, column, row } = game;
    for (const cell of piece.cells) {
      well.set(column + cell.column, row + cell.row, piece.kind);
    }
    clearLines();
    Object.assign(game, { piece: game.next, column: 3, row: 0 });
    game.next = deal();
    game.over = !move(0, 0);
  }
  // #endregion

  /** Since the piece last fell a row, and since it came to rest. */
  const ticks = { falling: 0, resting: 0 };
  const columns = [...Array(COLUMNS).keys()];
  const level = () => 1 + Math.floor(game.lines / 8);

  function clearLines() {
    let cleared = 0;
    for (let row = 0; row < ROWS; row++) {
      if (!columns.every((column) => well.get(column, row))) continue;
      onClear?.(row);
      cleared++;
      // Above the grid, `get` gives 0, which empties the top row.
      for (let to = row; to >= 0; to--)
        for (const column of columns) well.set(column, to, well.get(column, to - 1));
    }
    game.score += POINTS_FOR_LINES[cleared] * level();
    game.lines += cleared;
  }

  function drop() {
    game.score += 2 * room();
    move(0, room());
    land();
    ticks.falling = ticks.resting = 0;
  }

  function tick() {
    const resting = room() === 0;
    ticks.resting = resting ? ticks.resting + 1 : 0;
    ticks.falling = resting ? 0 : ticks.falling + 1;
    if (ticks.resting >= LOCK_TICKS) drop();
    else if (ticks.falling >= 42 * 0.8 ** (level() - 1)) lower();
  }

  function lower() {
    if (move(0, 1)) ticks.falling = ticks.resting = 0;
  }

  return Object.assign(game, { well, move, turn, room, drop, lower, tick, level });
}
