// The right answers, by plain means that share nothing with hittest. Never timed, so the work is done in `read`.
import { METHOD_CELL, reachOf } from "../scenes/figures.js";
import { depth, distance, firstSpan, overlap, place, pointLike } from "./support/exact.js";
import { MISS, pairKey, rowSums } from "./support/outputs.js";
import { isSolid } from "./support/pixels.js";

function answering(answerAt) {
  let now = 0;
  return {
    run(tick) {
      now = tick;
    },
    read: () => answerAt(now),
  };
}

const values = (length, valueAt) =>
  answering((tick) => ({ values: Array.from({ length }, (_, i) => valueAt(i, tick)).flat() }));

function positions(scene, tick) {
  const xy = scene.start.slice();
  xy.set(scene.positionsAt(tick));
  return xy;
}

/** The keys of the pairs that pass `test`, among those whose reaches meet. Sorts by x and sweeps. */
function pairsWhere({ count, moving }, xy, reach, test) {
  const left = (i) => xy[2 * i] - reach[i];
  const order = Uint32Array.from({ length: count }, (_, i) => i).sort((i, j) => left(i) - left(j));
  const [lefts, ys, reaches] = [left, (i) => xy[2 * i + 1], (i) => reach[i]].map((of) =>
    Float64Array.from(order, of),
  );
  const keys = [];
  for (let m = 0; m < count; m++) {
    for (let n = m + 1; n < count && lefts[n] <= lefts[m] + 2 * reaches[m]; n++) {
      if (Math.abs(ys[m] - ys[n]) > reaches[m] + reaches[n]) continue;
      const [i, j] = [order[m], order[n]];
      if ((i < moving || j < moving) && test(i, j)) keys.push(pairKey(i, j));
    }
  }
  return keys;
}

function pairsAt(scene, tick) {
  const [xy, angles] = [positions(scene, tick), scene.anglesAt(tick)];
  const placed = new Array(scene.count);
  const body = (i) => (placed[i] ??= place(scene.figures[i], xy[2 * i], xy[2 * i + 1], angles[i]));
  return pairsWhere(scene, xy, scene.figures.map(reachOf), (i, j) => overlap(body(i), body(j)));
}

export const pairs = (scene) => answering((tick) => ({ pairs: pairsAt(scene, tick) }));

export const events = (scene) =>
  answering((tick) => {
    const [before, now] = [tick - 1, tick].map((each) => new Set(pairsAt(scene, each)));
    const without = (some, others) => [...some].filter((key) => !others.has(key));
    return { pairs: [...now], begins: without(now, before), ends: without(before, now) };
  });

export const pileCount = ({ count }) => values(1, () => (count * (count - 1)) / 2);

export const bulletPairs = ({ figures, count, moving, start, positionsAt }) =>
  answering((tick) => {
    const [from, to] = [positionsAt(tick - 1), positionsAt(tick)];
    const targets = figures.map((figure, j) => place(figure, start[2 * j], start[2 * j + 1]));
    const pairs = [];
    for (let i = 0; i < moving; i++) {
      const bullet = place(figures[i], from[2 * i], from[2 * i + 1]);
      const [moveX, moveY] = [to[2 * i] - bullet.x, to[2 * i + 1] - bullet.y];
      const reach = Math.hypot(moveX, moveY) + 10;
      for (let j = moving; j < count; j++) {
        const target = targets[j];
        if (Math.abs(target.x - bullet.x) > reach || Math.abs(target.y - bullet.y) > reach) continue;
        if (overlap(target, bullet) || firstSpan(target, bullet, moveX, moveY)) pairs.push(pairKey(i, j));
      }
    }
    return { pairs };
  });

/** How many circles each of the first `movers` meets, just after its own move. */
export const neighbourCounts = ({ figures, count, start, positionsAt }, { movers = count }) =>
  answering((tick) => {
    const xy = start.slice();
    const next = positionsAt(tick);
    xy.set(positionsAt(tick - 1).subarray(0, 2 * movers));
    const values = Array.from({ length: movers }, (_, i) => {
      xy.set(next.subarray(2 * i, 2 * i + 2), 2 * i);
      let met = 0;
      for (let j = 0; j < count; j++) {
        const apart2 = (xy[2 * i] - xy[2 * j]) ** 2 + (xy[2 * i + 1] - xy[2 * j + 1]) ** 2;
        if (j !== i && apart2 < (figures[i].radius + figures[j].radius) ** 2) met++;
      }
      return met;
    });
    return { values };
  });

export const tilePairs = ({ figures, count, positionsAt, map: { columns, cellSide, cells } }) =>
  answering((tick) => {
    const xy = positionsAt(tick);
    const covered = (centre, size) => {
      const first = Math.max(0, Math.floor((centre - size / 2) / cellSide));
      const end = Math.min(columns, Math.ceil((centre + size / 2) / cellSide));
      return Array.from({ length: end - first }, (_, k) => first + k);
    };
    const onSolid = ({ width, height }, i) =>
      covered(xy[2 * i + 1], height).some((row) =>
        covered(xy[2 * i], width).some((column) => cells[row * columns + column]),
      );
    return { pairs: figures.flatMap((figure, i) => (onSolid(figure, i) ? [pairKey(i, count)] : [])) };
  });

const cellOf = (coordinate) => Math.floor(coordinate / METHOD_CELL);

/** The tile-grid rule: the same cell, or one of its four neighbours. */
export const cellPairs = (scene) =>
  answering((tick) => {
    const xy = positions(scene, tick);
    const apart = (m, n) => Math.abs(cellOf(xy[m]) - cellOf(xy[n]));
    const near = (i, j) => apart(2 * i, 2 * j) + apart(2 * i + 1, 2 * j + 1) <= 1;
    return { pairs: pairsWhere(scene, xy, Array(scene.count).fill(METHOD_CELL), near) };
  });

export const cellHits = ({ calls, x, y }) =>
  values(
    calls,
    (i) => +(Math.abs(Math.round(x[i] / METHOD_CELL)) + Math.abs(Math.round(y[i] / METHOD_CELL)) <= 1),
  );

/** `answer(a, b, moveX, moveY)` for each case. With `point`, b is just its position. */
function eachCase(answer, { point } = {}) {
  return ({ calls, figuresA, figuresB, a, b, x, y, rotation, scale, moveX, moveY }) => {
    const placedA = figuresA.map((figure) => place(figure));
    return values(calls, (i) => {
      const first = placedA[a[i]];
      const second = point
        ? pointLike(first, x[i], y[i])
        : place(figuresB[b[i]], x[i], y[i], rotation[i], scale[i]);
      return answer(first, second, moveX[i], moveY[i]);
    });
  };
}

function hitTime(...pass) {
  const span = firstSpan(...pass);
  return span ? Math.max(0, span[0]) : MISS;
}

export const overlaps = eachCase((a, b) => +overlap(a, b));
export const contains = eachCase((a, b) => +overlap(a, b), { point: true });
export const depths = eachCase((a, b) => (overlap(a, b) ? depth(a, b) : MISS));
export const distances = eachCase(distance);
export const rayTimes = eachCase(hitTime, { point: true });
export const sweepTimes = eachCase(hitTime);
export const overlapTimes = eachCase((...pass) => firstSpan(...pass) ?? [MISS, MISS]);

export const overlapAreas = eachCase((a, b) => {
  let area = 0;
  for (const p of a.pieces) {
    for (const q of b.pieces) {
      const width = Math.min(p.right, q.right) - Math.max(p.left, q.left);
      const height = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
      if (width > 0 && height > 0) area += width * height;
    }
  }
  return area;
});

export const imageRows = ({ pixels }) =>
  answering(() => ({ values: rowSums(pixels, (x, y) => isSolid(pixels, x, y)) }));

export const craterAreas = ({ centres, radius }) =>
  values(centres.length, (i) => {
    const { x, y } = centres[i];
    let area = 0;
    for (let row = Math.floor(y - radius); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius; column++) {
        if ((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 <= radius ** 2) area++;
      }
    }
    return area;
  });

function solidCentres(pixels) {
  const all = Array.from({ length: pixels.width * pixels.height }, (_, i) => [
    i % pixels.width,
    Math.floor(i / pixels.width),
  ]);
  return all.filter(([x, y]) => isSolid(pixels, x, y)).map(([x, y]) => [x + 0.5, y + 0.5]);
}

export const spriteAreas = ({ sprites }) => values(sprites.length, (i) => solidCentres(sprites[i]).length);

export const centroids = ({ sprites }) =>
  values(sprites.length, (i) => {
    const centres = solidCentres(sprites[i]);
    return [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
  });

/** By the parity of the edges crossed to the right. */
export const islandContains = ({ points, probes }) =>
  values(probes.length, (i) => {
    const { x, y } = probes[i];
    let crossings = 0;
    for (let k = 0; k < points.length; k += 2) {
      const [x0, y0, x1, y1] = [points[k], points[k + 1], points.at(k - 2), points.at(k - 1)];
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) crossings++;
    }
    return crossings % 2;
  });

/** The two circles of `first-answer.js` overlap. */
export const firstAnswer = () => values(1, () => 1);
