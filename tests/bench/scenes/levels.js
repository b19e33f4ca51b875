// Static levels, with rays, sweeps or characters that start in free space.
import { randomBox, regularPolygon, TURN } from "./figures.js";

/** Sweeps and characters use an upright capsule. */
const CAPSULE = { halfLength: 4, radius: 6 };

/** One circle, box or polygon in each cell of a lattice. The lattice's corners stay free. */
function obstacles(random) {
  const [columns, pitch] = [100, 64];
  const makers = [
    () => ({ radius: Math.fround(random.range(10, 26)) }),
    () => randomBox(random, 16, 36),
    () => regularPolygon(random.int(3, 8), random.range(12, 26)),
  ];
  const near = (index, spread) => Math.fround(pitch * index + random.range(-spread, spread));
  const bodies = Array.from({ length: columns * columns }, (_, i) => ({
    figure: random.pick(makers)(),
    x: near((i % columns) + 0.5, 4),
    y: near(Math.floor(i / columns) + 0.5, 4),
  }));
  return { bodies, freePlace: () => [near(random.int(0, columns), 2), near(random.int(0, columns), 2)] };
}

/** A 1024 x 1024 image of caves, about a third of it solid. */
function caves(random) {
  const side = 1024;
  const waves = Array.from({ length: 6 }, (_, i) => {
    const [heading, frequency] = [((i + random()) * TURN) / 12, random.range(0.02, 0.05)];
    return { u: frequency * Math.cos(heading), v: frequency * Math.sin(heading), phase: random() * TURN };
  });
  const data = new Uint8ClampedArray(4 * side * side);
  for (let i = 0; i < side * side; i++) {
    let height = 0;
    for (const { u, v, phase } of waves)
      height += Math.sin(u * (i % side) + v * Math.floor(i / side) + phase);
    if (height > 0.8) data[4 * i + 3] = 255;
  }
  const clearance = CAPSULE.halfLength + CAPSULE.radius + 2;
  const isFree = (x, y) => {
    for (let row = y - clearance; row <= y + clearance; row++) {
      for (let column = x - clearance; column <= x + clearance; column++) {
        if (data[4 * (row * side + column) + 3]) return false;
      }
    }
    return true;
  };
  const freePlace = () => {
    for (;;) {
      const place = [random.int(100, side - 100), random.int(100, side - 100)];
      if (isFree(...place)) return place.map((whole) => Math.fround(whole + random()));
    }
  };
  return {
    bodies: [{ figure: { pixels: { width: side, height: side, data }, anchor: 0 }, x: 0, y: 0 }],
    freePlace,
  };
}

/**
 * `count` starts, and moves of `length` pixels. With `walking` there are 120 frames of moves, which turn through
 * a full circle, and answers count after 20 of them.
 */
export function level({ random, terrain, count, length, walking }) {
  const { bodies, freePlace } = (terrain ? caves : obstacles)(random);
  const starts = Float64Array.from(Array.from({ length: count }, freePlace).flat());
  const headings = Array.from({ length: count }, () => random() * TURN);
  const frames = Array.from({ length: walking ? 120 : 1 }, (_, frame) =>
    Float32Array.from({ length: 2 * count }, (_, k) => {
      const heading = headings[k >> 1] + (TURN * frame) / 120;
      return length * (k % 2 ? Math.sin(heading) : Math.cos(heading));
    }),
  );
  const movesAt = (tick) => frames[tick % frames.length];
  return { bodies, capsule: CAPSULE, count, starts, movesAt, checkTicks: [walking ? 19 : 0] };
}
