// Bodies that move as a game's do: walkers among slopes and crates, circles seen from above, and jammed heaps.
import { TURN } from "./figures.js";

const SIDE = 16;
export const [BLOCK, RISE, FALL, LEDGE] = [1, 2, 3, 4];

/** Walkers go back to their starts after this many frames, so that every contender meets the same level. */
const PERIOD = 240;

/** For each frame, each walker's pace along x and whether it tries to jump. It turns round every two seconds. */
function walking(random, count) {
  const phases = Array.from({ length: count }, () => random.int(0, PERIOD - 1));
  const each = (value) =>
    Array.from({ length: PERIOD }, (_, frame) => Int8Array.from(phases, (phase) => value(frame + phase)));
  return {
    count,
    period: PERIOD,
    paces: each((time) => (time % PERIOD < PERIOD / 2 ? 2 : -2)),
    jumps: each((time) => time % 80 === 0),
    calls: count,
    checkTicks: [9],
  };
}

/** Walled storeys of 16 px tiles. Their floors rise and fall by steps and, with `slopes`, by ramps under ledges. */
export function storeys({ random, count, slopes }) {
  const [columns, levels, tall] = [256, 16, 8];
  const cells = new Uint8Array(columns * (levels * tall + 1)).fill(BLOCK, 0, columns);
  const flats = [];
  for (let floor = tall; floor <= levels * tall; floor += tall) {
    let height = 0;
    for (let column = 0; column < columns; column++) {
      const put = (above, value) => {
        cells[(floor - above) * columns + column] = value;
      };
      const change = random.chance(0.2) ? random.pick([-1, 1]) : 0;
      const next = Math.max(0, Math.min(2, height + change));
      const isWall = column === 0 || column === columns - 1;
      const solid = isWall ? tall - 1 : Math.min(height, next);
      for (let above = 0; above <= solid; above++) put(above, BLOCK);
      if (isWall) continue;
      if (next === height) flats.push({ x: SIDE * (column + 0.5), y: SIDE * (floor - height) });
      else put(solid + 1, slopes && random.chance(0.7) ? (next > height ? RISE : FALL) : BLOCK);
      if (slopes && column % 24 >= 20) put(5, LEDGE);
      height = next;
    }
  }
  const freePlace = () => flats.splice(random.int(0, flats.length - 1), 1)[0];
  const places = (length) => Array.from({ length }, freePlace);
  return {
    map: { columns, side: SIDE, cells },
    starts: places(count),
    crates: places(count / 20),
    ...walking(random, count),
  };
}

/** Rolling hills of pixels, from flat to steeper than a walker can climb, between two walls. */
export function hills({ random, count }) {
  const [width, height] = [4096, 256];
  const phase = random() * TURN;
  const surface = (x) =>
    x < 8 || x >= width - 8 ? 0 : Math.round(170 + 45 * Math.sin(x / 90 + phase) + 12 * Math.sin(x / 23));
  const data = new Uint8Array(width * height);
  for (let x = 0; x < width; x++) for (let y = surface(x); y < height; y++) data[y * width + x] = 255;
  const starts = Array.from({ length: count }, () => {
    const x = random.int(20, width - 20);
    return { x, y: Math.min(...Array.from({ length: 12 }, (_, i) => surface(x - 6 + i))) };
  });
  return { pixels: { width, height, data }, starts, crates: [], ...walking(random, count) };
}

/** A walled floor of 16 px tiles, a tenth of them solid, and circles that go 2 to 4 pixels a frame. */
export function floorFromAbove({ random, count }) {
  const columns = 128;
  const isEdge = (index) => index === 0 || index === columns - 1;
  const cells = Uint8Array.from({ length: columns * columns }, (_, i) =>
    isEdge(i % columns) || isEdge(Math.floor(i / columns)) || random.chance(0.1) ? BLOCK : 0,
  );
  const open = [...cells.keys()].filter((i) => !cells[i]);
  const within = (index) => SIDE * (index + 0.5) + random.range(-1, 1);
  const starts = Array.from({ length: count }, () => random.pick(open)).map((i) => ({
    x: within(i % columns),
    y: within(Math.floor(i / columns)),
  }));
  const courses = starts.map(() => ({ heading: random() * TURN, speed: random.range(2, 4) }));
  const moves = Array.from({ length: PERIOD }, (_, frame) =>
    Float64Array.from({ length: 2 * count }, (_, k) => {
      const { heading, speed } = courses[k >> 1];
      return speed * (k % 2 ? Math.sin : Math.cos)(heading + (TURN * frame) / PERIOD);
    }),
  );
  return {
    map: { columns, side: SIDE, cells },
    starts,
    moves,
    count,
    period: PERIOD,
    calls: count,
    checkTicks: [9],
  };
}

/**
 * Dead ends that each hold 12 to 40 crates of 10 to 16 pixels in loose rows. A piston closes each in `strokes`
 * pushes, until the space left is less than the crates' area. One frame is one push.
 */
export function jams({ random }) {
  const [pitch, strokes] = [18, 30];
  const heaps = [12, 20, 30, 40].map((count) => {
    const across = Math.round(Math.sqrt(count));
    const crates = Array.from({ length: count }, (_, i) => ({
      side: random.int(10, 16),
      x: pitch * Math.floor(i / across) + random.range(0, 2),
      y: pitch * (i % across) + random.range(0, 2),
    }));
    const [length, breadth] = [pitch * Math.ceil(count / across), pitch * across];
    const area = crates.reduce((sum, { side }) => sum + side * side, 0);
    return { crates, length, breadth, stroke: (length - (0.95 * area) / breadth) / strokes };
  });
  return { heaps, strokes, gameFrames: heaps.length * strokes, checkTicks: [heaps.length * strokes - 1] };
}

/** Circles of radius 8, or sprites, all on one spot. */
export function oneSpot({ random, sprites, count, ofSprites }) {
  const kinds = ofSprites ? sprites.map((pixels) => ({ pixels, anchor: 0.5 })) : [{ radius: 8 }];
  return { figures: Array.from({ length: count }, () => random.pick(kinds)), count, checkTicks: [0] };
}
