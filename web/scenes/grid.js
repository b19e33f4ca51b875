// The tile grid method: a crate moves by whole cells and meets its four neighbours.
/** @import { Cell, Vec } from "hittest" */
/** @import { Scene, Stage } from "../stage/stage.js" */
import { grid } from "hittest";
import { canvasOf, dimmed, drawFrame, drawLabel } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { blueBricks, crate as crateArt } from "../art/sprites.js";
import { ARROWS, onKey } from "../stage/keys.js";

const CELL = 60;
const PLAN = [
  "............",
  "........##..",
  "..#..#...#..",
  ".#...#......",
  "..#..###..#.",
  "..........#.",
  "...##...###.",
  "............",
];

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const cells = [...PLAN.join("")].map((letter) => Number(letter === "#"));
  const crate = { column: 2, row: 3 };

  // #region shown
  const walls = grid({ columns: 12, rows: 8, cellWidth: CELL, cells });
  const piece = [{ column: 0, row: 0 }];

  /** @param {number} dx @param {number} dy */
  function move(dx, dy) {
    const column = crate.column + dx;
    const row = crate.row + dy;
    if (!walls.fits(piece, column, row)) return false;
    Object.assign(crate, { column, row });
    return true;
  }

  function wallsMet() {
    return walls.neighbors(crate.column, crate.row);
  }
  // #endregion

  /** @param {Cell} cell */
  const name = ({ column, row }) => `(${row},${column})`;

  /** Every cell that the crate can walk to, nearest first, with the steps there: a breadth-first search. */
  function routes() {
    const found = new Map([[name(crate), { ...crate, steps: /** @type {Vec[]} */ ([]) }]]);
    for (const { column, row, steps } of found.values()) {
      for (const step of Object.values(ARROWS)) {
        const next = { column: column + step.x, row: row + step.y, steps: [...steps, step] };
        if (!found.has(name(next)) && walls.fits(piece, next.column, next.row)) found.set(name(next), next);
      }
    }
    return [...found.values()];
  }

  /** Walks round the walls to the pointer's cell, or as near to it as the crate can get. @param {Vec} point */
  function lead(point) {
    const goal = walls.cellAt(point);
    if (!goal) return;
    const gap = (/** @type {Cell} */ cell) => Math.hypot(cell.column - goal.column, cell.row - goal.row);
    const best = routes().reduce((nearest, route) => (gap(route) < gap(nearest) ? route : nearest));
    for (const { x, y } of best.steps) move(x, y);
  }
  stage.onPress((point) => {
    lead(point);
    return { move: lead };
  });
  onKey(stage, (key) => {
    if (key in ARROWS) move(ARROWS[key].x, ARROWS[key].y);
    return key in ARROWS;
  });

  const showCrate = stage.panel.readout("Crate");
  const showMet = stage.panel.readout("Meets");

  return {
    draw(pen) {
      const met = wallsMet().map(name).sort();
      for (const [index, solid] of cells.entries()) {
        const cell = { column: index % walls.columns, row: Math.floor(index / walls.columns) };
        const [x, y] = [cell.column * CELL, cell.row * CELL];
        drawFrame(pen, { x, y, width: CELL, height: CELL }, `${ink.line}80`);
        if (solid)
          dimmed(pen, met.includes(name(cell)), () => pen.drawImage(canvasOf(blueBricks), x, y, CELL, CELL));
        if (cell.row === 0) drawLabel(pen, String(cell.column), x + CELL / 2, y + 18);
        else if (cell.column === 0) drawLabel(pen, String(cell.row), x + 18, y + CELL / 2);
      }
      for (const { x, y } of Object.values(ARROWS)) {
        const corner = { x: (crate.column + x) * CELL + 4, y: (crate.row + y) * CELL + 4 };
        drawFrame(pen, { ...corner, width: CELL - 8, height: CELL - 8 }, ink.gold, true);
      }
      pen.drawImage(canvasOf(crateArt), crate.column * CELL, crate.row * CELL, CELL, CELL);
      showCrate(`row ${crate.row}, column ${crate.column}`);
      showMet(met.join(" ") || "nothing");
    },
  };
}
