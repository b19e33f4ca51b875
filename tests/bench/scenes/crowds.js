// Crowds of moving bodies: 120 precomputed frames, played back and forth.
// The first `moving` bodies move, those from `firstTurning` on turn too, and the rest are static.
import { randomBox, regularPolygon, spriteFigure, TURN } from "./figures.js";

const FRAMES = 120;

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function backAndForth(frames) {
  const period = 2 * frames.length - 2;
  return (tick) => frames[Math.min(tick % period, period - (tick % period))];
}

/** `roam(i)` gives the square `[left, top, side]` in which body i starts and bounces. */
function crowd(
  random,
  figures,
  { side, moving = figures.length, speed = [0, 2], roam, firstTurning = moving },
) {
  const count = figures.length;
  const start = new Float32Array(2 * count);
  const [position, velocity, low, high] = times(4, () => new Float64Array(2 * count));
  for (let i = 0; i < count; i++) {
    const square = roam?.(i) ?? [0, 0, side];
    const heading = random() * TURN;
    const pace = random.range(...speed);
    velocity.set([pace * Math.cos(heading), pace * Math.sin(heading)], 2 * i);
    for (const axis of [0, 1]) {
      low[2 * i + axis] = square[axis];
      high[2 * i + axis] = square[axis] + square[2];
      position[2 * i + axis] = square[axis] + random() * square[2];
    }
  }
  start.set(position);
  const frames = times(FRAMES, () => {
    const frame = new Float32Array(position.subarray(0, 2 * moving));
    for (let k = 0; k < frame.length; k++) {
      const next = position[k] + velocity[k];
      if (next < low[k] || next > high[k]) velocity[k] = -velocity[k];
      else position[k] = next;
    }
    return frame;
  });
  const spins = times(moving - firstTurning, () => [random() * TURN, random.range(-0.1, 0.1)]);
  const angles = times(FRAMES, (frame) => {
    const turned = new Float32Array(spins.length ? moving : 0);
    for (const [i, [angle, spin]] of spins.entries()) turned[firstTurning + i] = angle + spin * frame;
    return turned;
  });
  return {
    figures,
    count,
    moving,
    firstTurning,
    side,
    start,
    frames,
    positionsAt: backAndForth(frames),
    anglesAt: backAndForth(angles),
    checkTicks: [18, 19],
  };
}

/** The side of the square in which these circles make half a pair each: sqrt(333 N) for radii of 2 to 8. */
function sideForHalfAPairEach(figures) {
  const mean = (power) => figures.reduce((sum, { radius }) => sum + radius ** power, 0) / figures.length;
  return Math.sqrt(figures.length * Math.PI * 2 * (mean(2) + mean(1) ** 2));
}

const smallCircles = (random, count) => times(count, () => ({ radius: Math.fround(random.range(2, 8)) }));

/** `only` keeps just the first bodies, in the same square and on the same paths. */
export function circles({ random, count, moving, only }) {
  const figures = smallCircles(random, count);
  return crowd(random, figures.slice(0, only), { side: Math.sqrt(333 * count), moving });
}

export function equalCircles({ random, count }) {
  return crowd(random, Array(count).fill({ radius: 5 }), { side: Math.sqrt(333 * count) });
}

/** Diameters from 1 to 1,000, with as many in each decade. */
export function circlesOfAllSizes({ random, count }) {
  const figures = times(count, () => ({ radius: Math.fround(1000 ** random() / 2) }));
  return crowd(random, figures, { side: sideForHalfAPairEach(figures) });
}

export function circlesWithAGiant({ random, count }) {
  const figures = smallCircles(random, count);
  figures[0] = { radius: 200 };
  return crowd(random, figures, { side: Math.sqrt(333 * count) });
}

export function circlesWithAStray({ random, count }) {
  const side = Math.sqrt(333 * count);
  return crowd(random, smallCircles(random, count), { roam: (i) => (i ? [0, 0, side] : [1e8, 1e8, side]) });
}

/** Twenty bell-shaped clusters, in a square 30 times as wide as the even one, that make as many pairs. */
export function circlesInClusters({ random, count }) {
  const centres = times(20, () => times(2, () => random() * 30 * Math.sqrt(333 * count)));
  const deviation = Math.sqrt((333 * count) / centres.length / (2 * TURN));
  const bell = () => deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(TURN * random());
  const roam = (i) => [...centres[i % centres.length].map((centre) => centre + bell()), 40];
  return crowd(random, smallCircles(random, count), { roam });
}

/** The even circles' density, in a band 20 pixels wide along `axis`. */
export function circlesInALine({ random, count, axis }) {
  const length = (333 * count) / 20;
  const roam = () => (axis === "x" ? [random() * length, 0, 20] : [0, random() * length, 20]);
  return crowd(random, smallCircles(random, count), { roam });
}

/** The even circles, all `fast`, around (`origin`, `origin`). Every other frame they shift by `scroll` as well. */
export function fastCircles({ random, count, origin = 0, scroll = 0 }) {
  const scene = circles({ random, count });
  const frames = scene.frames.map((frame, index) =>
    Float64Array.from(frame, (value, k) => value + origin + (k % 2 ? 0 : (index % 2) * scroll)),
  );
  return { ...scene, start: frames[0], frames, positionsAt: backAndForth(frames) };
}

/** Circles of radius 8, dense enough for one and a half pairs each. */
export function throng({ random, count }) {
  return crowd(random, Array(count).fill({ radius: 8 }), { side: Math.sqrt(268 * count) });
}

/** Bullets, in one heap or spread out, and then a tenth as many moving targets. The first of those is on the heap. */
export function swarm({ random, count, heaped }) {
  const side = Math.sqrt(3000 * count);
  const figures = [...Array(count).fill({ radius: 2 }), ...smallCircles(random, count / 10)];
  const roam = (i) => (heaped && i <= count ? [side / 2, side / 2, 30] : [0, 0, side]);
  return { ...crowd(random, figures, { roam }), bullets: count };
}

/** Every circle overlaps every other. */
export function pile({ random, count }) {
  return { ...crowd(random, smallCircles(random, count), { side: 2, speed: [0, 0.5] }), checkTicks: [1] };
}

/** Half upright boxes, half turning polygons of 3 to 8 sides. */
export function boxesAndPolygons({ random, count }) {
  const figures = times(count, (i) =>
    i < count / 2 ? randomBox(random, 4, 16) : regularPolygon(random.int(3, 8), random.range(3, 9)),
  );
  return crowd(random, figures, { side: Math.sqrt(333 * count), firstTurning: count / 2 });
}

/** Bullets of radius 1, at 50 to 200 pixels a frame, among static targets. */
export function bullets({ random, count, targets }) {
  const figures = [...Array(count).fill({ radius: 1 }), ...smallCircles(random, targets)];
  return crowd(random, figures, { side: Math.sqrt(3000 * targets), moving: count, speed: [50, 200] });
}

/** Centred sprites whose rectangles make about half a pair each. Those that do not turn keep to whole pixels. */
export function sprites({ random, sprites, count, turning, method }) {
  const kinds = sprites.map((pixels) => spriteFigure(pixels, 0.5, method));
  const picks = times(count, () => random.int(0, sprites.length - 1));
  const mean = (side) => sprites.reduce((sum, pixels) => sum + pixels[side], 0) / sprites.length;
  const scene = crowd(
    random,
    picks.map((pick) => kinds[pick]),
    { side: Math.sqrt(4 * mean("width") * mean("height") * count), firstTurning: turning ? 0 : count },
  );
  if (!turning) {
    const halves = picks.flatMap((pick) => [(sprites[pick].width % 2) / 2, (sprites[pick].height % 2) / 2]);
    for (const frame of scene.frames) {
      for (let k = 0; k < frame.length; k++) frame[k] = Math.round(frame[k]) + halves[k];
    }
  }
  return scene;
}

/** Boxes spread over a map of `columns` by `columns` tiles, a twentieth of them solid. The map is the last body. */
export function boxesOnTiles({ random, count, columns }) {
  const cellSide = 16;
  const cells = new Uint8Array(columns * columns);
  for (let i = 0; i < cells.length / 20; i++) cells[Math.floor(random() * cells.length)] = 1;
  const figures = times(count, () => randomBox(random, 16, 48));
  return { ...crowd(random, figures, { side: columns * cellSide }), map: { columns, cellSide, cells } };
}
