// A sealed floor seen from above, with pillars, diagonal corners, and walls that have doorways.
import { draw, oneOf } from "./chance.js";
import { TILE, walled } from "./terrain.js";

const OBSTACLES = [
  ["#"],
  ["##", "##"],
  ["/L", "7F"],
  ["#.#"],
  ["#", ".", "#"],
  ["###", "#.."],
  ["1234"],
  ["/#", "#F"],
];
const PITCH = 6;

/** Lanes stay open between the obstacles. `crossings` are the places where two lanes meet, on the seams of tiles. */
export function arena(state, across, down) {
  const cells = Array.from({ length: PITCH * down + 2 }, () => Array(PITCH * across + 2).fill("."));
  const crossings = [];
  for (let top = 2; top < cells.length; top += PITCH) {
    for (let left = 2; left < cells[0].length; left += PITCH) {
      crossings.push({ x: TILE * left, y: TILE * top });
      if (draw(state) < 0.2) continue;
      for (const [row, text] of oneOf(state, OBSTACLES).entries())
        cells[top + row].splice(left, text.length, ...text);
    }
  }
  return { rows: walled(cells.map((row) => row.join(""))), crossings };
}

/** Writes a step of length `pace` along (dx, dy) into `moves` at `k`. A shorter way is the whole step. */
export function stepAlong(moves, k, dx, dy, pace) {
  const share = pace / Math.max(pace, Math.sqrt(dx * dx + dy * dy));
  moves[k] = dx * share;
  moves[k + 1] = dy * share;
}
