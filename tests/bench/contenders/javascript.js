// Hand-tuned JavaScript with no library: typed arrays, no allocation, and no checks of the input.
import { reachOf } from "../scenes/figures.js";
import { filling, MISS, pairKeys, rowSums } from "./support/outputs.js";
import { alphaOverlap, packedOverlap, packSprite, sampledOverlap, smear } from "./support/pixels.js";

/**
 * A counting-sorted grid that knows the world's bounds and that no circle is wider than a cell. Cells lie row by
 * row with a border, so a circle's later neighbours are two ranges: on to the next cell, and the three below.
 */
export function circleGrid({ figures, count, side, positionsAt }, { cellSide }) {
  const radii = Float32Array.from(figures, (figure) => figure.radius);
  const columns = Math.ceil(side / cellSide) + 3;
  const perPixel = 1 / cellSide;
  const starts = new Int32Array(columns * columns + 1);
  const [cellOf, sortedCell, sortedId] = [0, 1, 2].map(() => new Int32Array(count));
  const [xs, ys, rs] = [0, 1, 2].map(() => new Float64Array(count));
  const out = new Uint32Array(16 * count);
  let found = 0;

  function sort(xy) {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const cell = ((xy[2 * i + 1] * perPixel) | 0) * columns + ((xy[2 * i] * perPixel) | 0) + 1;
      cellOf[i] = cell;
      starts[cell]++;
    }
    for (let cell = 0, total = 0; cell < starts.length; cell++) {
      total += starts[cell];
      starts[cell] = total;
    }
    for (let i = 0; i < count; i++) {
      const cell = cellOf[i];
      const slot = --starts[cell];
      xs[slot] = xy[2 * i];
      ys[slot] = xy[2 * i + 1];
      rs[slot] = radii[i];
      sortedId[slot] = i;
      sortedCell[slot] = cell;
    }
  }

  // One loop covers both ranges, and every candidate is written but only a hit is kept: branches here mispredict.
  function scan() {
    let length = 0;
    for (let m = 0; m < count; m++) {
      const x = xs[m];
      const y = ys[m];
      const radius = rs[m];
      const id = sortedId[m];
      const cell = sortedCell[m];
      const besideEnd = starts[cell + 2];
      const gap = starts[cell + columns - 1] - besideEnd;
      const end = starts[cell + columns + 2] - gap;
      for (let k = m + 1; k < end; k++) {
        const n = k + (gap & ((besideEnd - 1 - k) >> 31));
        const dx = xs[n] - x;
        const dy = ys[n] - y;
        const reach = rs[n] + radius;
        out[length] = id;
        out[length + 1] = sortedId[n];
        length += +(dx * dx + dy * dy < reach * reach) << 1;
      }
    }
    return length >> 1;
  }

  return {
    run(tick) {
      sort(positionsAt(tick));
      found = scan();
    },
    read: () => ({ pairs: pairKeys(out, found) }),
  };
}

/**
 * Parts equal circles in place, by half the depth each. They lie in linked lists in a grid of one diameter with a
 * border, and each meets the rest of its own cell and four of the neighbours.
 */
export function separateCircles({ figures, count, side, positionsAt }) {
  const diameter = 2 * figures[0].radius;
  const perPixel = 1 / diameter;
  const columns = Math.ceil(side * perPixel) + 3;
  const heads = new Int32Array(columns * columns);
  const [next, cellOf] = [0, 1].map(() => new Int32Array(count));

  function part(xy, i, first) {
    for (let j = first; j >= 0; j = next[j]) {
      const dx = xy[2 * j] - xy[2 * i];
      const dy = xy[2 * j + 1] - xy[2 * i + 1];
      const squared = dx * dx + dy * dy;
      if (squared >= diameter * diameter || squared === 0) continue;
      const share = (0.5 * diameter) / Math.sqrt(squared) - 0.5;
      xy[2 * i] -= dx * share;
      xy[2 * i + 1] -= dy * share;
      xy[2 * j] += dx * share;
      xy[2 * j + 1] += dy * share;
    }
  }

  return filling(2 * count, (xy, tick) => {
    xy.set(positionsAt(tick));
    heads.fill(-1);
    for (let i = 0; i < count; i++) {
      const cell = ((xy[2 * i + 1] * perPixel) | 0) * columns + ((xy[2 * i] * perPixel) | 0) + 1;
      cellOf[i] = cell;
      next[i] = heads[cell];
      heads[cell] = i;
    }
    for (let i = 0; i < count; i++) {
      const cell = cellOf[i];
      part(xy, i, next[i]);
      part(xy, i, heads[cell + 1]);
      for (let below = cell + columns - 1; below <= cell + columns + 1; below++) part(xy, i, heads[below]);
    }
  });
}

/** Fractional offsets use sprites smeared in advance, which is exact and costs no more than whole ones. */
function atWholeOffsets({ calls, figuresA, figuresB, a, b, x, y }, prepare, overlap) {
  const fractional = !x.every(Number.isInteger);
  const spritesA = figuresA.map(({ pixels }) => prepare(pixels));
  const spritesB = figuresB.map(({ pixels }) => prepare(fractional ? smear(pixels) : pixels));
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      values[i] = +overlap(spritesA[a[i]], spritesB[b[i]], Math.floor(x[i]) | 0, Math.floor(y[i]) | 0);
    }
  });
}

export const alphaLoop = (scene) => atWholeOffsets(scene, (pixels) => pixels, alphaOverlap);

export const packedMasks = (scene) => atWholeOffsets(scene, packSprite, packedOverlap);

export const samplingLoop = ({ calls, figuresA, figuresB, a, b, x, y, rotation, scale }) =>
  filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      const cos = Math.cos(rotation[i]) / scale[i];
      const sin = Math.sin(rotation[i]) / scale[i];
      values[i] = +sampledOverlap(figuresA[a[i]].pixels, figuresB[b[i]].pixels, x[i], y[i], cos, sin);
    }
  });

/** Stops at the first of ten sub-steps that overlaps. */
export function subSteps({ calls, figuresA, a, b, x, y, moveX, moveY }) {
  const sprites = figuresA.map(({ pixels }) => packSprite(pixels));
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      values[i] = MISS;
      for (let step = 1; step <= 10; step++) {
        const stepX = Math.floor(x[i] + moveX[i] * 0.1 * step + 0.5) | 0;
        const stepY = Math.floor(y[i] + moveY[i] * 0.1 * step + 0.5) | 0;
        if (packedOverlap(sprites[a[i]], sprites[b[i]], stepX, stepY)) {
          values[i] = 0.1 * step;
          break;
        }
      }
    }
  });
}

/** Reads a pixel as one word, whose top bit says alpha >= 128, eight at a turn. The width is a multiple of 32. */
export function packImage({ pixels }) {
  const rgba = new Int32Array(pixels.data.buffer);
  let words;
  return {
    run() {
      const packed = new Int32Array(rgba.length >> 5);
      for (let w = 0; w < packed.length; w++) {
        let word = 0;
        for (let i = w << 5, end = i + 32; i < end; i += 8) {
          const high =
            ((rgba[i] >>> 31) << 3) |
            ((rgba[i + 1] >>> 31) << 2) |
            ((rgba[i + 2] >>> 31) << 1) |
            (rgba[i + 3] >>> 31);
          const low =
            ((rgba[i + 4] >>> 31) << 3) |
            ((rgba[i + 5] >>> 31) << 2) |
            ((rgba[i + 6] >>> 31) << 1) |
            (rgba[i + 7] >>> 31);
          word = (word << 8) | (high << 4) | low;
        }
        packed[w] = word;
      }
      words = packed;
    },
    read: () => ({ values: rowSums(pixels, (x, y) => words[(y * pixels.width + x) >> 5] << (x & 31) < 0) }),
  };
}

/** Each edge as the unit normal and offset of its line. */
function edgeLines(points) {
  const lines = [];
  for (let k = 0; k < points.length; k += 2) {
    const [dx, dy] = [points[k] - points.at(k - 2), points[k + 1] - points.at(k - 1)];
    const [x, y] = [dy / Math.hypot(dx, dy), -dx / Math.hypot(dx, dy)];
    lines.push(x, y, x * points[k] + y * points[k + 1]);
  }
  return Float64Array.from(lines);
}

/** Whether one of the lines has all the points, turned and then moved to (x, y), on its outer side. */
function separates(lines, points, x, y, cos, sin) {
  for (let e = 0; e < lines.length; e += 3) {
    const normalX = lines[e] * cos + lines[e + 1] * sin;
    const normalY = lines[e + 1] * cos - lines[e] * sin;
    const limit = lines[e + 2] - lines[e] * x - lines[e + 1] * y;
    let k = 0;
    while (k < points.length && normalX * points[k] + normalY * points[k + 1] >= limit) k += 2;
    if (k === points.length) return true;
  }
  return false;
}

/** Two copies of one polygon: bounding circles, then separating axes. */
export function separatingAxes({ calls, figuresA: [figure], x, y, rotation }) {
  const [points, lines] = [Float64Array.from(figure.points), edgeLines(figure.points)];
  const reach2 = (2 * reachOf(figure)) ** 2;
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      values[i] = 0;
      if (x[i] * x[i] + y[i] * y[i] >= reach2) continue;
      const cos = Math.cos(rotation[i]);
      const sin = Math.sin(rotation[i]);
      if (separates(lines, points, x[i], y[i], cos, sin)) continue;
      values[i] = +!separates(lines, points, -x[i] * cos - y[i] * sin, x[i] * sin - y[i] * cos, cos, -sin);
    }
  });
}
