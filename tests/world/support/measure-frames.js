// Plays steady frames of several sorts, and prints what each sort allocates as JSON.

import { box, circle, memoryUsage, World } from "hittest";
import { garbagePerFrame } from "../../bench/harness/garbage.js";
import { random } from "../../support/random.js";
import { everyKind, ORIGIN, P, STATIC, tileMap, times } from "./scenery.js";

const COUNT = 500;
const PERIOD = 4;

/** A level with a crowd that sways back and forth, so that every period is like the last. */
function crowd() {
  const rng = random("steady");
  const world = new World();
  const kinds = Object.values(everyKind());
  world.add(tileMap(times(40, (row) => (row % 5 ? "." : "#").repeat(40))), ORIGIN, STATIC);
  const homes = Float64Array.from(times(2 * COUNT, () => rng.range(0, 640)));
  const bodies = times(COUNT, (i) => world.add(rng.pick(kinds), P(homes[2 * i], homes[2 * i + 1])));
  return { world, bodies, homes };
}

/** Each takes a crowd and returns a frame, which makes about COUNT calls or visits. */
const FRAMES = {
  "bulk positions and pair ids": ({ world, bodies, homes }) => {
    const ids = Uint32Array.from(bodies, (body) => body.id);
    const places = times(PERIOD, (phase) => homes.map((value, index) => value + phase * (index % 5)));
    const pairs = new Uint32Array(20 * COUNT);
    return (phase) => {
      world.setPositions(ids, places[phase]);
      world.step();
      world.pairIds(pairs);
    };
  },
  "single moves, fast bodies and events": ({ world, bodies, homes }) => {
    for (const body of bodies) body.fast = body.id % 10 === 0;
    const between = [1, 1];
    const visit = () => {};
    return (phase) => {
      for (let i = 0; i < COUNT; i++)
        bodies[i].setPosition((homes[2 * i] | 0) + phase * (i % 5), homes[2 * i + 1] | 0);
      world.step();
      world.eachPair(visit);
      world.eachBegin(visit, between);
      world.eachEnd(visit);
    };
  },
  "poses, animation frames and pooling": ({ world, bodies, homes }) => {
    const shapes = [circle(4), box(6, 6)];
    const pose = { x: 0.5, y: 0.5, rotation: 0.5 };
    return (phase) => {
      for (let i = 0; i < COUNT; i++) {
        pose.x = homes[2 * i];
        pose.y = homes[2 * i + 1];
        pose.rotation = phase + 0.5;
        bodies[i].setPose(pose);
        bodies[i].shape = shapes[(i + phase) % 2];
        bodies[i].enabled = (i + phase) % 4 > 0;
      }
      world.step();
    };
  },
  "rays and sweeps into `out`": ({ world, homes }) => {
    const [from, to, probe] = [P(0.5, 0.5), P(320.5, 700.5), circle(2)];
    const options = { out: world.raycast(from, to) };
    return () => {
      for (let i = 0; i < COUNT; i += 2) {
        from.x = homes[i];
        from.y = homes[i + 1];
        world.raycast(from, to, options);
        world.sweep(probe, from, to, options);
      }
    };
  },
  "rays in bulk": ({ world, homes }) => {
    const when = new Float32Array(COUNT / 2);
    const options = { ids: new Uint32Array(when.length), normals: new Float64Array(COUNT) };
    return () => world.raycastMany(homes, when, options);
  },
  "moves in bulk": ({ world, bodies }) => {
    for (const body of bodies) Object.assign(body, { layer: 2, collidesWith: 1 });
    const [ids, moves] = [Uint32Array.from(bodies, (body) => body.id), new Float32Array(2 * COUNT)];
    const options = { flags: new Uint8Array(COUNT) };
    return (phase) => world.moveMany(ids, moves.fill(phase % 2 ? 2 : -2), options);
  },
  "queries into `out`": ({ world, homes }) => {
    const [point, probe] = [P(0.5, 0.5), circle(9)];
    const options = { out: [] };
    return () => {
      for (let i = 0; i < COUNT; i += 2) {
        point.x = homes[i];
        point.y = homes[i + 1];
        world.pick(point, options);
        world.query(probe, point, options);
      }
    };
  },
  "contacts into `out`": ({ world, bodies }) => {
    const options = { out: world.contact(bodies[0], world.add(bodies[0].shape, bodies[0])) ?? undefined };
    const visit = (a, b) => void world.contact(a, b, options);
    world.step();
    return () => world.eachPair(visit);
  },
  "separation and bulk contacts": ({ world, bodies, homes }) => {
    const ids = Uint32Array.from(bodies, (body) => body.id);
    for (const body of bodies) Object.assign(body, { shape: circle(9), layer: 2, collidesWith: 2 });
    const [options, out] = [{ between: [2, 2], passes: 2 }, new Float64Array(30 * COUNT)];
    return () => {
      world.setPositions(ids, homes);
      world.step();
      world.contacts(out);
      world.separate(options);
    };
  },
  "character moves into `out`": ({ world, bodies }) => {
    for (const body of bodies) Object.assign(body, { layer: 2, collidesWith: 1 });
    const options = { stepHeight: 2, snap: 2, out: world.moveAndCollide(bodies[0], 0, 0) };
    return (phase) => {
      for (let i = 0; i < COUNT; i++)
        world.moveAndCollide(bodies[i], phase % 2 ? 2 : -2, phase ? 5 : -3, options);
    };
  },
};

const FRAME_COUNTS = { warmUp: 120, measured: 160 };

function measure(prepare) {
  const scene = crowd();
  const frame = prepare(scene);
  let before;
  const bytesPerFrame = garbagePerFrame((index) => {
    if (index === FRAME_COUNTS.warmUp / 2) before = memoryUsage().allocations;
    frame(index % PERIOD, index);
  }, FRAME_COUNTS);
  const allocations = memoryUsage().allocations - before;
  scene.world.dispose();
  return { allocations, bytesPerFrame };
}

const kept = [];

/** A frame that is clean but for one time in fifty. */
const nowAndThen = (waste) => () => (_phase, index) => index % 50 === 49 && waste();

const frames = Object.entries(FRAMES).map(([name, prepare]) => [name, measure(prepare)]);
const leaks = {
  objects: measure(
    nowAndThen(() => {
      for (let call = 0; call < COUNT; call++) kept[call % 2] = { call };
    }),
  ),
  shapes: measure(nowAndThen(() => circle(1).dispose())),
};
console.log(JSON.stringify({ frames, leaks }));
