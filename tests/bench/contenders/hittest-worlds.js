// hittest's World on the crowds and levels. A body's `data` is its index in the scene.
import { capsule, grid, World } from "../../../js/index.js";
import { filling, MISS, PairList, pairKeys } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

const [MOVERS, SCENERY] = [1, 2];
const MEETS_ONLY_SCENERY = { layer: MOVERS, collidesWith: SCENERY };

function populate({ figures, start, moving }, moverOptions) {
  const world = new World();
  const bodies = shapesOf(figures).map((shape, i) => {
    const options = i < moving ? moverOptions : { static: true, layer: SCENERY };
    return world.add(shape, { x: start[2 * i], y: start[2 * i + 1] }, { data: i, ...options });
  });
  return { world, bodies };
}

/** Positions go in by one call, turning bodies by `setPose`, and pairs come out as ids. */
function stepping({ count, firstTurning, moving, frames, positionsAt, anglesAt }, { world, bodies }) {
  const ids = Uint32Array.from(bodies.slice(0, firstTurning), (body) => body.id);
  const upright = new Map(frames.map((frame) => [frame, frame.subarray(0, 2 * firstTurning)]));
  const pose = { x: 0.5, y: 0.5, rotation: 0.5 };
  const out = new Uint32Array(16 * count);
  let found = 0;
  return {
    run(tick) {
      const xy = positionsAt(tick);
      const angles = anglesAt(tick);
      world.setPositions(ids, upright.get(xy));
      for (let i = firstTurning; i < moving; i++) {
        pose.x = xy[2 * i];
        pose.y = xy[2 * i + 1];
        pose.rotation = angles[i];
        bodies[i].setPose(pose);
      }
      found = world.step();
      world.pairIds(out);
    },
    read() {
      const indexes = out.subarray(0, 2 * found).map((id) => world.body(id).data);
      return { pairs: pairKeys(indexes, found) };
    },
  };
}

export const bulk = (scene) => stepping(scene, populate(scene));

export const bullets = (scene) => stepping(scene, populate(scene, { fast: true, ...MEETS_ONLY_SCENERY }));

export const allFast = (scene) => stepping(scene, populate(scene, { fast: true }));

/** The bullets meet the targets, and not each other. */
export function swarm(scene) {
  const crowd = populate(scene);
  for (const body of crowd.bodies)
    Object.assign(body, body.data < scene.bullets ? MEETS_ONLY_SCENERY : { layer: SCENERY });
  return stepping(scene, crowd);
}

export function separate(scene) {
  const { world, bodies } = populate(scene);
  const ids = Uint32Array.from(bodies, (body) => body.id);
  return filling(2 * scene.count, (values, tick) => {
    world.setPositions(ids, scene.positionsAt(tick));
    world.separate();
    world.getPositions(ids, values);
  });
}

export function onTiles(scene) {
  const { columns, cellSide, cells } = scene.map;
  const crowd = populate(scene, MEETS_ONLY_SCENERY);
  const map = grid({ columns, rows: columns, cellWidth: cellSide, cells });
  crowd.world.add(map, { x: 0, y: 0 }, { data: scene.count, static: true, layer: SCENERY });
  return stepping(scene, crowd);
}

/**
 * A loop with nothing before it. V8 has no feedback for what precedes a long loop in a function's first call, and
 * may then leave the function to start unoptimized for good, boxing the numbers of the loop's first turn.
 */
function placeEach(bodies, xy) {
  for (let i = 0; i < bodies.length; i++) bodies[i].setPosition(xy[2 * i], xy[2 * i + 1]);
}

/** A call for each body, and visitors for begins, ends and, unless `eventsOnly`, every pair. */
export function visitors(scene, { eventsOnly }) {
  const { world, bodies } = populate(scene);
  const lists = [0, 1, 2].map(() => new PairList(scene.count));
  const [pairs, begins, ends] = lists;
  const onPair = (a, b) => pairs.push(a.data, b.data);
  const onBegin = (a, b) => begins.push(a.data, b.data);
  const onEnd = (a, b) => ends.push(a.data, b.data);
  return {
    run(tick) {
      placeEach(bodies, scene.positionsAt(tick));
      world.step();
      pairs.count = begins.count = ends.count = 0;
      world.eachBegin(onBegin);
      world.eachEnd(onEnd);
      if (!eventsOnly) world.eachPair(onPair);
    },
    read: () => ({
      begins: begins.keys(),
      ends: ends.keys(),
      ...(eventsOnly ? {} : { pairs: pairs.keys() }),
    }),
  };
}

export function countPairs(scene) {
  const { world, bodies } = populate(scene);
  const ids = Uint32Array.from(bodies, (body) => body.id);
  return filling(1, (values, tick) => {
    world.setPositions(ids, scene.positionsAt(tick));
    values[0] = world.step();
  });
}

export function moveAndQuery(scene, { movers = scene.count }) {
  const { world, bodies } = populate(scene);
  const options = { ignore: bodies[0], out: [] };
  return filling(movers, (values, tick) => {
    const xy = scene.positionsAt(tick);
    for (let i = 0; i < movers; i++) {
      const body = bodies[i];
      body.setPosition(xy[2 * i], xy[2 * i + 1]);
      options.ignore = body;
      values[i] = world.query(body.shape, body, options).length;
    }
  });
}

function build({ bodies, capsule: { halfLength, radius } }) {
  const world = new World();
  for (const [i, shape] of shapesOf(bodies.map((body) => body.figure)).entries()) {
    world.add(shape, bodies[i], { static: true, layer: SCENERY });
  }
  world.step();
  return { world, shape: capsule({ x: 0, y: -halfLength }, { x: 0, y: halfLength }, radius) };
}

const reusedHit = () => ({ out: { time: 0.5, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 } } });

/** Rays, or with `swept` capsules. */
export function casts(scene, { swept }) {
  const { world, shape } = build(scene);
  const { count, starts } = scene;
  const moves = scene.movesAt(0);
  const [from, to, options] = [{ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 }, reusedHit()];
  return filling(count, (values) => {
    for (let i = 0; i < count; i++) {
      from.x = starts[2 * i];
      from.y = starts[2 * i + 1];
      to.x = moves[2 * i] + (swept ? 0 : from.x);
      to.y = moves[2 * i + 1] + (swept ? 0 : from.y);
      const hit = swept ? world.sweep(shape, from, to, options) : world.raycast(from, to, options);
      values[i] = hit ? hit.time : MISS;
    }
  });
}

export function characters(scene) {
  const { world, shape } = build(scene);
  const { count, starts } = scene;
  const bodies = Array.from({ length: count }, (_, i) =>
    world.add(shape, { x: starts[2 * i], y: starts[2 * i + 1] }, MEETS_ONLY_SCENERY),
  );
  const options = { up: null, out: world.moveAndCollide(bodies[0], 0, 0) };
  return filling(2 * count, (values, tick) => {
    const moves = scene.movesAt(tick);
    for (let i = 0; i < count; i++) {
      world.moveAndCollide(bodies[i], moves[2 * i], moves[2 * i + 1], options);
      values[2 * i] = bodies[i].x;
      values[2 * i + 1] = bodies[i].y;
    }
  });
}
