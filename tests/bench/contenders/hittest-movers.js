// hittest moving bodies as games do. Walkers and circles report where they are.
import { box, capsule, circle, grid, mask, polygon, World } from "../../../js/index.js";
import { FALL, LEDGE, RISE } from "../scenes/movers.js";
import { shapesOf } from "./support/shapes.js";

const [LEVEL, MOVERS, CRATES] = [1, 2, 4];
const [GRAVITY, JUMP] = [0.4, -6];
const [GROUND, CEILING] = [1, 4];
const ORIGIN = { x: 0, y: 0 };
const AT_FEET = { anchor: { x: 0.5, y: 1 } };

const SHAPES = {
  box: () => box(10, 15, AT_FEET),
  capsule: () => capsule({ x: 0, y: -10 }, { x: 0, y: -5 }, 5),
  circle: () => circle(6),
};

const OPTIONS = {
  none: {},
  hills: { stepHeight: 4, snap: 4 },
  platformer: { stepHeight: 3, snap: 3, keepSpeed: true, nudge: 3, pushes: CRATES },
};

function tileMap({ columns, side, cells }) {
  const tiles = cells.includes(RISE) && {
    [RISE]: polygon([0, side, side, 0, side, side]),
    [FALL]: polygon([0, 0, side, side, 0, side]),
    [LEDGE]: { shape: box(side, 4), oneWay: { x: 0, y: -1 } },
  };
  return grid({ columns, rows: cells.length / columns, cellWidth: side, cells, tiles: tiles || {} });
}

function populate({ map, pixels, starts, count }, shape, crates = []) {
  const world = new World();
  world.add(map ? tileMap(map) : mask(pixels), ORIGIN, { static: true, layer: LEVEL });
  const crate = box(14, 14, AT_FEET);
  const bodies = starts.map((start) =>
    world.add(shape, start, { layer: MOVERS, collidesWith: LEVEL | CRATES }),
  );
  const everyBody = [...bodies, ...crates.map((start) => world.add(crate, start, { layer: CRATES }))];
  const ids = Uint32Array.from(bodies, (body) => body.id);
  const values = new Float64Array(2 * count);
  return {
    world,
    bodies,
    ids,
    restart() {
      for (const [i, start] of [...starts, ...crates].entries()) everyBody[i].teleport(start);
    },
    read() {
      world.getPositions(ids, values);
      return { values };
    },
  };
}

/** What `moveMany` does, by a call for each body. */
function oneByOne(world, bodies, moves, flags, options) {
  const reusing = { ...options, out: world.moveAndCollide(bodies[0], 0, 0) };
  return () => {
    for (let i = 0; i < bodies.length; i++) {
      const moved = world.moveAndCollide(bodies[i], moves[2 * i], moves[2 * i + 1], reusing);
      moves[2 * i + 1] = moved.velocity.y;
      flags[i] = (moved.ground ? GROUND : 0) | (moved.ceiling ? CEILING : 0);
    }
  };
}

/** Walkers that fall and jump. Crates are in the level only for walkers that push them. */
export function walk(scene, { shape, options, each }) {
  const { count, period, paces, jumps } = scene;
  const crates = OPTIONS[options].pushes ? scene.crates : [];
  const { world, bodies, ids, restart, read } = populate(scene, SHAPES[shape](), crates);
  const [moves, flags] = [new Float64Array(2 * count), new Uint8Array(count)];
  const inBulk = { ...OPTIONS[options], flags };
  const move = each
    ? oneByOne(world, bodies, moves, flags, OPTIONS[options])
    : () => world.moveMany(ids, moves, inBulk);
  return {
    reset(tick) {
      if (tick % period === 0) {
        restart();
        moves.fill(0);
      }
      const [pace, jump] = [paces[tick % period], jumps[tick % period]];
      for (let i = 0; i < count; i++) {
        const fall = flags[i] & (GROUND | CEILING) ? 0 : moves[2 * i + 1];
        moves[2 * i] = pace[i];
        moves[2 * i + 1] = jump[i] && flags[i] & GROUND ? JUMP : fall + GRAVITY;
      }
    },
    run: move,
    read,
  };
}

/** Circles seen from above. One that slides is steered, and one that bounces keeps the velocity that it is given back. */
export function roam(scene, { response }) {
  const { world, ids, restart, read } = populate(scene, SHAPES.circle());
  const moves = new Float64Array(2 * scene.count);
  const options = { up: null, response };
  return {
    reset(tick) {
      const frame = tick % scene.period;
      if (frame === 0) restart();
      if (frame === 0 || response === "slide") moves.set(scene.moves[frame]);
    },
    run: () => world.moveMany(ids, moves, options),
    read,
  };
}

function deadEnd({ crates, length, breadth, stroke }, round) {
  const world = new World();
  world.add(box(length + 64, 16), { x: -32, y: -16 }, { static: true });
  world.add(box(length + 64, 16), { x: -32, y: breadth }, { static: true });
  world.add(box(16, breadth), { x: length, y: 0 }, { static: true });
  const bodies = crates.map(({ side, x, y }) =>
    round
      ? world.add(circle(side / 2), { x: x + side / 2, y: y + side / 2 })
      : world.add(box(side, side), { x, y }),
  );
  const piston = world.add(box(16, breadth), { x: -16, y: 0 });
  const isInside = ({ x, y }) => x < length && y > -1e-6 && y < breadth;
  return {
    world,
    piston,
    stroke: round ? 1.2 * stroke : stroke,
    inside: () => bodies.filter(isInside).length,
  };
}

/** The answer is how many crates are still between the walls of each dead end. `round` makes them barrels. */
export function jam({ heaps, strokes }, { round }) {
  const options = { response: "push" };
  let deadEnds = [];
  return {
    reset(tick) {
      if (tick > 0) return;
      for (const { world } of deadEnds) world.dispose();
      deadEnds = heaps.map((heap) => deadEnd(heap, round));
    },
    run(tick) {
      const { world, piston, stroke } = deadEnds[Math.floor(tick / strokes)];
      world.moveAndCollide(piston, stroke, 0, options);
    },
    read: () => ({ values: deadEnds.map(({ inside }) => inside()) }),
  };
}

/** The first `separate` of a new world. The answer is which bodies have left the spot. */
export function spawn({ figures }) {
  const shapes = shapesOf(figures);
  let world;
  return {
    reset() {
      world?.dispose();
      world = new World();
      for (const shape of shapes) world.add(shape, ORIGIN);
    },
    run: () => world.separate(),
    read: () => ({ values: Array.from(world, ({ x, y }) => +(x !== 0 || y !== 0)) }),
  };
}
