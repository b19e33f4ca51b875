// The rules of Sokoban: walls and crates are the cells of one grid.
/** @import { Cell } from "hittest" */
import { grid } from "hittest";

export const WALL = 1;
export const CRATE = 2;

/** @param {string[]} plan In the usual notation: see levels.js. */
export function createGame(plan) {
  const [columns, rows] = [plan[0].length, plan.length];
  const letters = [...plan.join("")];
  /** @param {string} wanted */
  const find = (wanted) =>
    letters.flatMap((letter, index) =>
      wanted.includes(letter) ? [{ column: index % columns, row: Math.floor(index / columns) }] : [],
    );
  const cells = letters.map((letter) => (letter === "#" ? WALL : "$*".includes(letter) ? CRATE : 0));
  const goals = find(".*+");
  const [keeper] = find("@+");
  /** @type {{ dx: number, dy: number, pushed: boolean }[]} */
  const moves = [];

  // #region shown
  const store = grid({ columns, rows, cellWidth: 1, cells });
  const oneCell = [{ column: 0, row: 0 }];

  // Slides a crate one cell on, if there is room.
  /** @param {Cell} cell @param {number} dx @param {number} dy */
  function shove({ column, row }, dx, dy) {
    if (store.get(column, row) !== CRATE) return false;
    if (!store.fits(oneCell, column + dx, row + dy)) return false;
    store.set(column, row, 0);
    store.set(column + dx, row + dy, CRATE);
    return true;
  }

  // The keeper walks where a cell is free, or freed.
  /** @param {number} dx @param {number} dy */
  function walk(dx, dy) {
    const to = { column: keeper.column + dx, row: keeper.row + dy };
    const pushed = shove(to, dx, dy);
    if (!store.fits(oneCell, to.column, to.row)) return false;
    Object.assign(keeper, to);
    moves.push({ dx, dy, pushed });
    return true;
  }

  function goalsLeft() {
    return goals.filter(({ column, row }) => {
      return store.get(column, row) !== CRATE;
    }).length;
  }
  // #endregion

  function undo() {
    const last = moves.pop();
    if (!last) return;
    const { dx, dy, pushed } = last;
    if (pushed) shove({ column: keeper.column + dx, row: keeper.row + dy }, -dx, -dy);
    keeper.column -= dx;
    keeper.row -= dy;
  }

  return { store, keeper, goals, moves, walk, undo, goalsLeft };
}
