// The right answers for crowds of circles, by plain means that share nothing with hittest. Never timed.
import { pairKey } from "./support/outputs.js";

/** More than any two circles' radii and their moves in a frame, relative to each other. */
const CELL = 32;

function answering(answerAt) {
  let now = 0;
  return {
    run(tick) {
      now = tick;
    },
    read: () => answerAt(now),
  };
}

/** Each `[i, j]`, with i < j, that passes `test` and lies in one cell of a grid or in two neighbours. */
function neighboursWhere(xy, test) {
  const cells = new Map();
  const found = [];
  for (let j = 0; j < xy.length / 2; j++) {
    const cellAt = (dx, dy) =>
      `${Math.floor(xy[2 * j] / CELL) + dx} ${Math.floor(xy[2 * j + 1] / CELL) + dy}`;
    for (let k = 0; k < 9; k++) {
      for (const i of cells.get(cellAt((k % 3) - 1, Math.floor(k / 3) - 1)) ?? []) {
        if (test(i, j)) found.push([i, j]);
      }
    }
    if (!cells.has(cellAt(0, 0))) cells.set(cellAt(0, 0), []);
    cells.get(cellAt(0, 0)).push(j);
  }
  return found;
}

const offset = (xy, i, j) => [xy[2 * j] - xy[2 * i], xy[2 * j + 1] - xy[2 * i + 1]];
const keysOf = (pairs) => ({ pairs: pairs.map(([i, j]) => pairKey(i, j)) });

/** The first `bullets` do not pair with each other. */
const overlapping = ({ figures, bullets = 0 }, xy) =>
  neighboursWhere(
    xy,
    (i, j) => j >= bullets && Math.hypot(...offset(xy, i, j)) < figures[i].radius + figures[j].radius,
  );

export const pairs = (scene) => answering((tick) => keysOf(overlapping(scene, scene.positionsAt(tick))));

/** By the nearest approach during the frame. */
export const sweptPairs = ({ figures, positionsAt }) =>
  answering((tick) => {
    const [from, to] = [positionsAt(tick - 1), positionsAt(tick)];
    const meet = (i, j) => {
      const [[x, y], [endX, endY]] = [offset(from, i, j), offset(to, i, j)];
      const [dx, dy] = [endX - x, endY - y];
      const time = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
      return Math.hypot(x + time * dx, y + time * dy) < figures[i].radius + figures[j].radius;
    };
    return keysOf(neighboursWhere(to, meet));
  });

/** Circles within this share of touching have a contact, which fades to nothing at that distance. */
const MARGIN = 0.2;
const SWEEPS = 3;

/** The positions after one pass over a large crowd: sweeps over the contacts, in order, along their first normals. */
export const separated = (scene) =>
  answering((tick) => {
    const xy = Float64Array.from(scene.positionsAt(tick));
    const contactOf = ([i, j]) => {
      const [between, reach] = [offset(xy, i, j), scene.figures[i].radius + scene.figures[j].radius];
      const distance = Math.hypot(...between);
      const faded = Math.max(0, distance - reach) / (MARGIN * reach);
      const strength = faded < 1 ? (1 - faded ** 2) ** 2 : 0;
      return { i, j, reach, strength, normal: between.map((value) => value / distance) };
    };
    const contacts = neighboursWhere(xy, (i, j) => contactOf([i, j]).strength > 0)
      .sort((p, q) => p[0] - q[0] || p[1] - q[1])
      .map(contactOf);
    for (const { i, j, reach, strength, normal } of Array(SWEEPS).fill(contacts).flat()) {
      const [x, y] = offset(xy, i, j);
      const push = (strength * Math.max(0, reach - x * normal[0] - y * normal[1])) / 2;
      for (const axis of [0, 1]) {
        xy[2 * i + axis] -= push * normal[axis];
        xy[2 * j + axis] += push * normal[axis];
      }
    }
    return { values: xy };
  });
